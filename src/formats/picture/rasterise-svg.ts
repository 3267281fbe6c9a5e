// A browser draws an SVG as an image, and Node with resvg. Neither runs its scripts or fetches what it links to.
import type { Pixels } from '../../../systems/render/pixels.ts';
import { messageOf } from '../../errors.ts';
import { badFile } from '../asset.ts';
import { checkLimit } from '../limits.ts';
import { decodeText } from '../text.ts';
import { pixelsOf } from './decode-in-browser.ts';

const LONGER_SIDE = 1400;
/** Its tree takes tens of times the size of its text. */
const MOST_SVG_BYTES = 32_000_000;
const NAMESPACE = 'http://www.w3.org/2000/svg';

export async function rasteriseSvg(bytes: Uint8Array, fileName: string): Promise<Pixels> {
  checkLimit(fileName, bytes.length, MOST_SVG_BYTES, 'bytes of SVG');
  // The text is decoded already, whatever its declaration says. An SVG that was copied out of a page has no namespace.
  const text = decodeText(bytes)
    .replace(/^\s*<\?xml\s[^>]*>/, (declaration) => declaration.replace(/[^\n]/g, ''))
    .replace(/<svg\s[^<>]*|<svg(?=>)/, (tag) =>
      /\sxmlns\s*=/.test(tag) ? tag : `<svg xmlns="${NAMESPACE}"${tag.slice(4)}`,
    );
  try {
    return await (globalThis.document ? drawInPage(text) : drawWithResvg(text));
  } catch (error) {
    const message = messageOf(error).replace(/\p{C}+/gu, ' ');
    const line = /(?:on line | at )(\d+)/.exec(message)?.[1];
    throw badFile(fileName, `this SVG can't be drawn (${message.slice(0, 160).trim()})`, Number(line));
  }
}

async function drawInPage(text: string): Promise<Pixels> {
  // A parsed document is inert: it loads nothing and runs nothing.
  const parsed = new DOMParser().parseFromString(text, 'image/svg+xml');
  const fault = parsed.querySelector('parsererror');
  if (fault) throw new Error((fault.querySelector('div') ?? fault).textContent);
  const root = parsed.documentElement;
  if (!(root instanceof SVGSVGElement)) throw new Error('its first element is no svg');
  const stated = ({ baseVal }: SVGAnimatedLength) =>
    (baseVal.unitType !== baseVal.SVG_LENGTHTYPE_PERCENTAGE && baseVal.value) || LONGER_SIDE;
  if (!root.viewBox.baseVal?.width) root.setAttribute('viewBox', `0 0 ${stated(root.width)} ${stated(root.height)}`);
  const view = root.viewBox.baseVal;
  const [width, height] = [view.width, view.height].map((side) =>
    Math.ceil((LONGER_SIDE * side) / Math.max(view.width, view.height)),
  );
  root.setAttribute('width', String(width));
  root.setAttribute('height', String(height));
  const image = new Image();
  image.src = URL.createObjectURL(new Blob([new XMLSerializer().serializeToString(parsed)], { type: 'image/svg+xml' }));
  try {
    await image.decode();
    return pixelsOf(image, width, height);
  } finally {
    URL.revokeObjectURL(image.src);
  }
}

/** resvg refuses to be started twice. */
let started: Promise<void> | undefined;

async function drawWithResvg(text: string): Promise<Pixels> {
  // Asked for in this way, resvg and Node's modules stay out of a page's bundle.
  const load = process.getBuiltinModule('node:module').createRequire(import.meta.url);
  const { initWasm, Resvg }: typeof import('@resvg/resvg-wasm') = load('@resvg/resvg-wasm');
  const { readFile } = process.getBuiltinModule('node:fs/promises');
  started ??= initWasm(readFile(load.resolve('@resvg/resvg-wasm/index_bg.wasm')));
  await started;

  const measured = new Resvg(text);
  const mode = measured.width > measured.height ? 'width' : 'height';
  measured.free();
  const fitted = new Resvg(text, { fitTo: { mode, value: LONGER_SIDE } });
  try {
    const image = fitted.render();
    const { width, height, pixels: data } = image;
    image.free();
    for (let at = 0; at < data.length; at += 4) {
      const alpha = data[at + 3];
      if (alpha > 0 && alpha < 255)
        for (let channel = 0; channel < 3; channel++) data[at + channel] = (255 * data[at + channel]) / alpha;
    }
    return { width, height, data };
  } finally {
    fitted.free();
  }
}
