// What a host may ask of the mini-editor, and the checks of it.
import { checkOptions } from '../../check-values.ts';
import { checkList, checkNumber } from '../../checks.ts';
import { badArgument } from '../../errors.ts';
import { type EditorTexts, TEXTS } from '../texts.ts';
import { MODELING_TOOLS } from '../ui/modeling-faces.ts';
import type { EditorLimits, EditorOptions, EditorTool } from './api.ts';

const DEFAULT_TOOLS: readonly EditorTool[] = ['draw', 'paint', 'eyes', 'erase', 'cut', 'move', 'bend', 'undo'];
const ALL_TOOLS = [...Object.keys(MODELING_TOOLS), 'undo', 'zoom'];
/** One row on a phone, each large enough for a finger. */
const DEFAULT_PALETTE = [0xe8503f, 0xffc61a, 0x4cae5c, 0x4a8be0, 0x9a68d1, 0xa9744c, 0xfffdf7];
/** Several times what a child draws, and little enough that a stranger's file can't stall a game. */
const DEFAULT_LIMITS: EditorLimits = { puppets: 12, joints: 400, vertices: 60_000, strokes: 1000, bytes: 4_000_000 };
/** More would cover the stage. */
const MOST_COLOURS = 32;

export interface Settings {
  readonly tools: readonly EditorTool[];
  /** Undefined leaves new creatures their own crayons. */
  readonly crayons: readonly number[] | undefined;
  readonly palette: readonly number[];
  readonly texts: EditorTexts;
  readonly limits: EditorLimits;
}

/** The defaults, with the entries that are given in their place. */
function overlaid<T extends object>(argument: string, defaults: T, given: Partial<T>): T {
  if (typeof given !== 'object' || given === null) throw badArgument(argument, 'must be an object');
  const entries = Object.entries(given).filter(([, value]) => value !== undefined);
  for (const [name] of entries)
    if (!Object.hasOwn(defaults, name)) throw badArgument(`${argument}.${name}`, `is none of the editor's ${argument}`);
  return { ...defaults, ...Object.fromEntries(entries) };
}

function checkTools(tools: readonly EditorTool[]): EditorTool[] {
  checkList('tools', tools);
  for (const [i, tool] of tools.entries())
    if (!ALL_TOOLS.includes(tool))
      throw badArgument(`tools[${i}]`, `must be one of ${ALL_TOOLS.join(', ')}, but is ${JSON.stringify(tool)}`);
  return [...new Set(tools)];
}

function checkPalette(palette: readonly number[]): number[] {
  checkList('palette', palette, 1);
  if (palette.length > MOST_COLOURS) throw badArgument('palette', `must have at most ${MOST_COLOURS} colours`);
  for (const [i, colour] of palette.entries())
    if (!Number.isInteger(colour) || colour < 0 || colour > 0xffffff)
      throw badArgument(`palette[${i}]`, `must be a colour from 0x000000 to 0xffffff, but is ${String(colour)}`);
  return [...new Set(palette)];
}

export function settingsOf(options: EditorOptions): Settings {
  checkOptions(options);
  for (const name of ['onChange', 'onCommit', 'onCancel'] as const)
    if (options[name] !== undefined && typeof options[name] !== 'function')
      throw badArgument(name, 'must be a function');
  const tools = checkTools(options.tools ?? DEFAULT_TOOLS);
  const crayons = options.palette === undefined ? undefined : checkPalette(options.palette);
  const limits = overlaid('limits', DEFAULT_LIMITS, options.limits ?? {});
  for (const [name, limit] of Object.entries(limits)) if (limit !== Infinity) checkNumber(`limits.${name}`, limit, 1);
  const texts = overlaid<typeof TEXTS>('texts', TEXTS, options.texts ?? {});
  for (const [name, text] of Object.entries(texts))
    if (typeof text !== 'string') throw badArgument(`texts.${name}`, 'must be a string');
  if (!tools.includes('draw')) texts.tryDraw = texts.drawFirst = '';
  if (!tools.includes('paint')) texts.tryPaint = '';
  if (!tools.includes('move')) texts.tryMove = '';
  return { tools, crayons, palette: crayons ?? DEFAULT_PALETTE, texts, limits };
}
