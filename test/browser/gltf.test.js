import { KHRDracoMeshCompression } from '@gltf-transform/extensions';
import draco from 'draco3dgltf';
import { expect, test } from 'vitest';
import { figureDocument, io } from '../support/gltf.js';
import { BLANK, openPage } from './harness/index.js';

test('a Draco file opens in a page, and its texture and its morph are drawn', async () => {
  const document = figureDocument();
  document.createExtension(KHRDracoMeshCompression).setRequired(true);
  const bytes = await new io.constructor()
    .registerExtensions([KHRDracoMeshCompression])
    .registerDependencies({ 'draco3d.encoder': await draco.createEncoderModule() })
    .writeBinary(document);
  const { page, close, faults } = await openPage({ path: BLANK });
  try {
    const [still, puffed, again] = await page.evaluate(`(async () => {
      const source = await (await fetch('/src/views/puppets-view.ts')).text();
      const { WebGLRenderer, Container } = await import(source.match(/from "([^"]*pixi[^"]*)"/)[1]);
      const { StageView } = await import('/src/pixi.ts');
      const { createStage } = await import('/src/index.ts');
      const { readAsset } = await import('/src/formats/index.ts');
      const { model, clips: [clip] } = await readAsset(new Uint8Array([${bytes}]), 'figure.glb');
      const stage = createStage();
      stage.add(model).play({ ...clip, channels: clip.channels.map(() => ({})) });
      const renderer = new WebGLRenderer();
      await renderer.init({ width: 400, height: 420, depth: true });
      const scene = new Container();
      scene.addChild(new StageView(stage)).position.set(200, 410);
      const pen = new OffscreenCanvas(400, 420).getContext('2d');
      return [0, 0.5, 0].map((seconds) => {
        stage.seek(seconds);
        renderer.render(scene);
        pen.drawImage(renderer.canvas, 0, 0);
        const { data } = pen.getImageData(0, 0, 400, 420);
        const count = (test) => data.filter((red, i) => i % 4 === 0 && test(red, data[i + 1], data[i + 2])).length;
        return { head: count((r, g, b) => r > 200 && g > b + 50), red: count((r, g) => r > 2.5 * g + 20) };
      });
    })()`);
    expect(still.red).toBeGreaterThan(500);
    expect(still.head).toBeGreaterThan(1000);
    expect(puffed.head).toBeGreaterThan(1.4 * still.head);
    expect(again).toEqual(still);
    expect(faults).toEqual([]);
  } finally {
    await close();
  }
});
