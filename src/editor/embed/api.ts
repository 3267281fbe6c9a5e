import type { Model } from '../../../components/values/model.ts';
import type { Puppet } from '../../stage/puppet.ts';
import type { Stage } from '../../stage/stage.ts';
import type { EditorTexts } from '../texts.ts';

export type EditorTool =
  | 'draw'
  | 'paint'
  | 'ink'
  | 'eyes'
  | 'erase'
  | 'cut'
  /** Also merges, copies, mirrors and deletes. */
  | 'move'
  | 'grow'
  | 'redraw'
  | 'bend'
  | 'joints'
  | 'moveJoint'
  | 'lengthen'
  | 'thicken'
  /** Buttons and keys for undo and redo. */
  | 'undo'
  /** Buttons and keys for the view. Two fingers and the wheel work without it. */
  | 'zoom';

/** Each counts over the whole stage. `Infinity` lifts one. */
export interface EditorLimits {
  /** A piece that has been cut off is a puppet too. Default 12. */
  readonly puppets: number;
  /** Default 400. */
  readonly joints: number;
  /** Default 60,000. */
  readonly vertices: number;
  /** Lines of ink. Default 1,000. */
  readonly strokes: number;
  /** Of the file that `save` gives, and of one that is opened. Default 4,000,000. */
  readonly bytes: number;
}

/** A puppet is copied, with its tracks. Bytes are an `.animesh` file, which is checked like any other. */
export type Openable = Model | Puppet | Uint8Array;

export interface EditorResult {
  readonly stage: Stage;
  /** The largest creature, if there is one. It stays usable when the editor is gone. */
  readonly puppet: Puppet | undefined;
  /** The stage as it was at this event, as an `.animesh` file. */
  save(): Promise<Uint8Array>;
}

export interface EditorOptions {
  readonly open?: Openable;
  /** A stage of the host's to edit in place, instead of a new one. */
  readonly stage?: Stage;
  /** In the order of their buttons. Default: draw, paint, eyes, erase, cut, move, bend, undo. */
  readonly tools?: readonly EditorTool[];
  /** Up to 32 colours, as 0xRRGGBB. New creatures take theirs from it too. */
  readonly palette?: readonly number[];
  readonly texts?: Partial<EditorTexts>;
  /** An edit that goes past one is taken back. */
  readonly limits?: Partial<EditorLimits>;
  /** After each whole edit, undo and redo. */
  onChange?(result: EditorResult): void;
  /** On Done. The editor stays until it is disposed of. */
  onCommit?(result: EditorResult): void;
  /** On Cancel, when the stage is back as it was opened or last committed. */
  onCancel?(): void;
}

export interface MountedEditor {
  readonly stage: Stage;
  /** Resolves when the stage is shown. Rejects if WebGL 2 is missing, or if `open` is refused. */
  readonly ready: Promise<void>;
  /** While it is false the editor leaves the stage's clock alone, and draws only when something has changed. */
  playing: boolean;
  /** Replaces all that is on the stage, and starts the history over. If it rejects, nothing has changed. */
  open(creature: Openable): Promise<void>;
  /** As the Done button. */
  commit(): void;
  /** As the Cancel button. */
  cancel(): void;
  /** Gives it the keyboard. */
  focus(): void;
  /** Takes it off the page. It may be called again, but anything else then throws `gone`. */
  dispose(): void;
}
