export type ErrorCode =
  /** An argument is of the wrong kind, not finite, or out of range. */
  | 'bad-argument'
  /** The strokes hold too little to make a puppet from. The message is a hint for the person who drew them. */
  | 'empty-drawing'
  /** The puppet, track or joint is not on the stage. */
  | 'gone'
  /** The call is well formed, but the puppet can't take it. */
  | 'impossible'
  /** A file can't be read. The message names the file, the place and the cause. */
  | 'bad-file'
  /** The input is past a stated limit. */
  | 'too-large'
  /** The browser lacks what the call needs, such as WebGL 2 or a codec. */
  | 'unsupported'
  /** A tracker on a socket does not answer, or describes no usable skeleton. */
  | 'socket'
  /** The microphone can't be used. The message is for the person at it. */
  | 'microphone'
  /** The camera or its tracker can't be used. The message is for the person at the camera. */
  | 'camera';

/** Every error that the library throws on purpose. The call that threw it has changed nothing. */
export class AniMeshError extends Error {
  override readonly name = 'AniMeshError';
  readonly code: ErrorCode;
  /** The argument at fault, such as `strokes[2][14]`. */
  readonly argument: string | undefined;

  constructor(code: ErrorCode, message: string, details: { argument?: string; cause?: unknown } = {}) {
    super(message, 'cause' in details ? { cause: details.cause } : undefined);
    this.code = code;
    this.argument = details.argument;
  }
}

export const badArgument = (argument: string, complaint: string): AniMeshError =>
  new AniMeshError('bad-argument', `${argument} ${complaint}`, { argument });

export const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));
