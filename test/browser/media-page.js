// Runs in the page. It decodes exported files with the browser's own decoders, and sums up each frame.
import { unzipSync } from 'fflate';
import { ALL_FORMATS, BufferSource, CanvasSink, Input } from 'mediabunny';
import { AnimatedSprite, Assets, Container, EventsTicker, WebGLRenderer } from 'pixi.js';
import { biped } from '../../assets/doodles.ts';
import { createStage, modelFromStrokes } from '../../src/index.ts';
import { starterMotion } from '../../src/motion/index.ts';

export * from '../../src/formats/index.ts';
export { createSource } from '../../src/index.ts';

export function jumper() {
  const stage = createStage();
  const puppet = stage.add(modelFromStrokes(biped()));
  const clip = starterMotion('jump', puppet);
  puppet.play(clip, { start: 7 });
  return { stage, puppet, seconds: (clip.frameCount - 1) / clip.fps };
}

/** `box` is around all that differs from the top left pixel by more than `tolerance`, and `ink` counts dark pixels. */
function summary(image, width, height, tolerance = 0) {
  const pen = new OffscreenCanvas(width, height).getContext('2d', { willReadFrequently: true });
  pen.drawImage(image, 0, 0);
  const { data } = pen.getImageData(0, 0, width, height);
  const corner = [...data.subarray(0, 4)];
  const box = { left: width, top: height, right: 0, bottom: 0 };
  let [ink, solid, soft] = [0, 0, 0];
  for (let at = 0; at < data.length; at += 4) {
    const channels = corner[3] < 128 ? [3] : [0, 1, 2];
    if (channels.every((channel) => Math.abs(data[at + channel] - corner[channel]) <= tolerance)) continue;
    const [x, y] = [(at / 4) % width, Math.floor(at / 4 / width)];
    Object.assign(box, {
      left: Math.min(box.left, x),
      top: Math.min(box.top, y),
      right: Math.max(box.right, x + 1),
      bottom: y + 1,
    });
    if (data[at + 3] < 240) soft++;
    else if (solid++ && Math.max(data[at], data[at + 1], data[at + 2]) < 110) ink++;
  }
  return { width, height, corner, box, ink, solid, soft };
}

export async function readGif(data, tolerance) {
  const decoder = new ImageDecoder({ data, type: 'image/gif' });
  await Promise.all([decoder.completed, decoder.tracks.ready]);
  const { frameCount, repetitionCount } = decoder.tracks.selectedTrack;
  const frames = [];
  for (let frameIndex = 0; frameIndex < frameCount; frameIndex++) {
    const { image } = await decoder.decode({ frameIndex });
    const seconds = image.duration / 1e6;
    frames.push({ ...summary(image, image.displayWidth, image.displayHeight, tolerance), seconds });
    image.close();
  }
  decoder.close();
  return { frames, loops: repetitionCount === Infinity };
}

export async function readVideo(bytes) {
  const input = new Input({ source: new BufferSource(bytes), formats: ALL_FORMATS });
  const track = await input.getPrimaryVideoTrack();
  const frames = [];
  for await (const { canvas, timestamp } of new CanvasSink(track, { alpha: true }).canvases())
    frames.push({ ...summary(canvas, canvas.width, canvas.height, 60), timestamp });
  const type = await input.getMimeType();
  input.dispose();
  // The player is a second opinion, with a demuxer that is not the library which wrote the file.
  const player = Object.assign(document.createElement('video'), { src: URL.createObjectURL(new Blob([bytes])) });
  await new Promise((onloadeddata, onerror) => Object.assign(player, { onloadeddata, onerror }));
  return { frames, type, seconds: player.duration };
}

export async function readPngs(zip) {
  const files = unzipSync(zip);
  const frames = [];
  for (const bytes of Object.values(files)) {
    const image = await createImageBitmap(new Blob([bytes]));
    frames.push(summary(image, image.width, image.height));
  }
  return { names: Object.keys(files), frames };
}

/** Plays a sheet as a game would, with the sprite at the middle of a square picture. */
export async function playSheet(url, animation, side) {
  const sheet = await Assets.load(url);
  const renderer = new WebGLRenderer();
  await renderer.init({ width: side, height: side, backgroundAlpha: 0 });
  const scene = new Container();
  const sprite = scene.addChild(new AnimatedSprite({ textures: sheet.animations[animation], updateAnchor: true }));
  sprite.position.set(side / 2);
  const frames = sprite.textures.map((_, index) => {
    sprite.gotoAndStop(index);
    renderer.render(scene);
    return { ...summary(renderer.canvas, side, side, 60), anchor: [sprite.anchor.x, sprite.anchor.y] };
  });
  renderer.destroy();
  return frames;
}

/** Whether a game's renderer still gets PixiJS's hover events, in its own default mode, after `work`. */
export async function gameEventsAfter(work) {
  const renderer = new WebGLRenderer();
  await renderer.init({ width: 1, height: 1, eventMode: 'static' });
  await work();
  const found = { hovers: EventsTicker.domElement === renderer.canvas, mode: new Container().eventMode };
  renderer.destroy();
  return found;
}

/** Notes each WebGL context and video encoder that is made from now on. Returns how many are still open. */
export function watchResources() {
  const made = [];
  const { getContext } = HTMLCanvasElement.prototype;
  HTMLCanvasElement.prototype.getContext = function (kind, options) {
    const context = getContext.call(this, kind, options);
    if (kind === 'webgl2') made.push(() => !context.isContextLost());
    return context;
  };
  const { configure } = VideoEncoder.prototype;
  VideoEncoder.prototype.configure = function (config) {
    made.push(() => this.state !== 'closed');
    configure.call(this, config);
  };
  return () => made.filter((isOpen) => isOpen()).length;
}

/** Tells of each WebGL draw call. Returns what stops it, and counts them. */
export function watchDraws(onDraw) {
  const { prototype } = WebGL2RenderingContext;
  const { drawElements } = prototype;
  let count = 0;
  prototype.drawElements = function (...given) {
    count++;
    onDraw?.(this);
    drawElements.apply(this, given);
  };
  return () => {
    prototype.drawElements = drawElements;
    return count;
  };
}

/** Acts out a browser that has no H.264 encoder. */
export function removeH264() {
  const { isConfigSupported } = VideoEncoder;
  VideoEncoder.isConfigSupported = async (config) =>
    config.codec.startsWith('avc') ? { supported: false } : isConfigSupported.call(VideoEncoder, config);
}
