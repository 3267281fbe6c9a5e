import type { LucideIcon } from 'lucide-preact';
import type { FunctionComponent } from 'preact';
import type { Editor, ToolName } from '../editor.ts';

export interface ToolFace {
  readonly name: ToolName;
  readonly label: string;
  readonly icon: LucideIcon;
  /** What to do with it: its tooltip, and the line above the tools while it is in hand. */
  readonly hint: string;
  /** One capital letter, a digit or a sign. */
  readonly key?: string;
  /** Shown beside its group's tools while it is in hand. */
  readonly Options?: FunctionComponent<{ editor: Editor }>;
}

/** What lies behind the toolbar's button of this label. While that is pressed, a row above shows its tools, if it has several, and its options. */
export interface ToolGroup {
  readonly label: string;
  readonly tools: readonly ToolFace[];
  readonly Options?: FunctionComponent<{ editor: Editor }>;
}

export const alone = (tool: ToolFace, Options?: ToolGroup['Options']): ToolGroup => ({
  label: tool.label,
  tools: [tool],
  Options,
});
