// A drawing as JSON, in stage space. See docs/reference/formats.md for the four shapes that it may have.
import type { Vec2 } from '../../components/values/space.ts';
import { AniMeshError } from '../errors.ts';
import { modelFromStrokes } from '../sketch/model-from-strokes.ts';
import { type Asset, badFile, type Format } from './asset.ts';
import { checkLimit, MOST_JSON_BYTES } from './limits.ts';
import { decodeText, lineAt } from './text.ts';

export const strokesFormat: Format = {
  title: 'a drawing as JSON strokes',
  recognises: (_, opening) => /^[[{]/.test(opening),
  read: readStrokes,
};

function readStrokes(bytes: Uint8Array, fileName: string): Asset {
  checkLimit(fileName, bytes.length, MOST_JSON_BYTES, 'bytes of JSON');
  const warnings: string[] = [];
  const strokes = strokesIn(parseJson(decodeText(bytes).trimEnd(), fileName, warnings), fileName);
  try {
    return { model: modelFromStrokes(strokes), clips: [], warnings };
  } catch (error) {
    if (!(error instanceof AniMeshError)) throw error;
    const code = error.code === 'bad-argument' ? 'bad-file' : error.code;
    throw new AniMeshError(code, `${fileName}: ${error.message}`, { cause: error });
  }
}

function parseJson(text: string, fileName: string, warnings: string[]): unknown {
  // Quick, Draw! publishes one record a line.
  const firstRecord = /^\s*(\{.*\})[ \t]*[\r\n]\s*\{/.exec(text)?.[1];
  if (firstRecord) warnings.push(`${fileName}: it holds several drawings, and only the first is read`);
  try {
    return JSON.parse(firstRecord ?? text);
  } catch (error) {
    // Engines word this differently, and some quote the file, so only the position is taken over.
    const message = String(error);
    const position = /end of/i.test(message) ? text.length : Number(/position (\d+)/.exec(message)?.[1]);
    if (position >= text.length) throw badFile(fileName, 'the JSON is cut short', lineAt(text, position));
    if (position >= 0) throw badFile(fileName, 'this is not valid JSON', lineAt(text, position));
    // Python writes these, and V8 doesn't say where they are.
    const word = /\b(NaN|Infinity)\b/.exec(text);
    if (word) throw badFile(fileName, `${word[0]} is not a number in JSON`, lineAt(text, word.index));
    throw badFile(fileName, 'this is not valid JSON');
  }
}

/** Points are left for `modelFromStrokes` to check, which names the one at fault. */
function strokesIn(json: unknown, fileName: string): Vec2[][] {
  if (Array.isArray(json)) return json;
  const { strokes, points, drawing } = json as Record<string, unknown>;
  if (Array.isArray(strokes)) return strokes;
  if (Array.isArray(points)) return [[...points, ...points.slice(0, 1)]];
  if (!Array.isArray(drawing)) throw badFile(fileName, 'this JSON has no list named "strokes", "points" or "drawing"');
  return drawing.map((stroke, i) => {
    const [xs, ys] = Array.isArray(stroke) ? stroke : [];
    if (!Array.isArray(xs) || !Array.isArray(ys) || xs.length !== ys.length) {
      throw badFile(fileName, `drawing[${i}] must hold a list of x and an equally long list of y`);
    }
    return xs.map((x, j) => [x, ys[j]]);
  });
}
