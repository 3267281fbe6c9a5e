// `<animesh-editor>`: `mountEditor` for those who would rather write a tag.
import { AniMeshError } from '../../errors.ts';
import type { Stage } from '../../stage/stage.ts';
import type { EditorOptions, EditorResult, EditorTool, MountedEditor, Openable } from './api.ts';
import { mountRemembering } from './mount-editor.tsx';
import type { Memory } from './session.ts';

const TAG = 'animesh-editor';
const LIMITS = ['puppets', 'joints', 'vertices', 'strokes', 'bytes'];
const SETTINGS = ['tools', 'palette', 'texts', 'limits'] as const;
const SIZE = ':host { display: block; height: 480px } :host([hidden]) { display: none }';

export interface EditorEvents {
  change: CustomEvent<EditorResult>;
  commit: CustomEvent<EditorResult>;
  cancel: CustomEvent<null>;
  /** Settings or a creature were refused, or WebGL 2 is missing. */
  problem: CustomEvent<Error>;
}

/** A property wins over its attribute. Each may be set at any time, and what has been drawn stays. */
export interface EditorElement extends HTMLElement {
  tools: EditorOptions['tools'];
  palette: EditorOptions['palette'];
  texts: EditorOptions['texts'];
  limits: EditorOptions['limits'];
  /** Setting it opens that creature. */
  creature: Openable | undefined;
  /** While the element is in the page, from just after it was put there. */
  readonly editor: MountedEditor | undefined;
  addEventListener<K extends keyof EditorEvents>(
    type: K,
    listener: (event: EditorEvents[K]) => void,
    options?: boolean | AddEventListenerOptions,
  ): void;
  addEventListener(...given: Parameters<HTMLElement['addEventListener']>): void;
}

declare global {
  interface HTMLElementTagNameMap {
    [TAG]: EditorElement;
  }
}

/** What can't be read goes on as it is, to be refused by name. */
function optionsInAttributes(element: HTMLElement): EditorOptions {
  const words = (name: string) => element.getAttribute(name)?.match(/[^\s,]+/g) ?? undefined;
  const colourOf = (word: string) => (/^#[\da-f]{6}$/i.test(word) ? Number.parseInt(word.slice(1), 16) : word);
  return {
    tools: words('tools') as EditorTool[] | undefined,
    palette: words('palette')?.map(colourOf) as number[] | undefined,
    limits: Object.fromEntries(LIMITS.map((limit) => [limit, words(`max-${limit}`)?.map(Number)[0]])),
  };
}

/** A function, since a server that renders the host's page has no `HTMLElement` to extend. */
const elementClass = () =>
  class extends HTMLElement {
    static observedAttributes = ['tools', 'palette', ...LIMITS.map((limit) => `max-${limit}`)];
    readonly #root = this.attachShadow({ mode: 'open' });
    readonly #given: Record<string, unknown> = {};
    #editor: MountedEditor | undefined;
    /** It outlasts each editor, so that new settings or a move in the page lose nothing. */
    #stage: Stage | undefined;
    readonly #memory: Memory = {};
    #toOpen: Openable | undefined;
    /** The settings that were last mounted, as text. A framework sets equal ones anew each time that it renders. */
    #settings: string | undefined;

    constructor() {
      super();
      const sheet = new CSSStyleSheet();
      sheet.replaceSync(SIZE);
      this.#root.adoptedStyleSheets = [sheet];
      for (const name of [...SETTINGS, 'creature']) {
        // It may have been set before the element was defined.
        const early = Reflect.get(this, name);
        const set = (value: unknown) => {
          if (name === 'creature' && value !== this.#given[name]) this.#toOpen = value as Openable | undefined;
          this.#given[name] = value ?? undefined;
          this.#schedule();
        };
        Object.defineProperty(this, name, { get: () => this.#given[name], set });
        if (early !== undefined) set(early);
      }
    }

    get editor() {
      return this.#editor;
    }
    connectedCallback() {
      this.#schedule();
    }
    disconnectedCallback() {
      this.#schedule();
    }
    attributeChangedCallback() {
      this.#schedule();
    }

    /** All that is set in one go takes one mount. */
    #schedule(): void {
      queueMicrotask(() => this.#update().catch((error) => this.#refuse(error)));
    }

    async #update(): Promise<void> {
      if (!this.isConnected) {
        this.#editor?.dispose();
        this.#editor = this.#settings = undefined;
        return;
      }
      const mounted = this.#mountIfNew();
      const creature = this.#editor && this.#toOpen;
      if (creature) this.#toOpen = undefined;
      await Promise.all([mounted?.ready, creature && this.#editor?.open(creature)]);
    }

    /** Settings that are refused leave the old editor in place. */
    #mountIfNew(): MountedEditor | undefined {
      const set = SETTINGS.filter((name) => this.#given[name] !== undefined).map((name) => [name, this.#given[name]]);
      const settings = { ...optionsInAttributes(this), ...Object.fromEntries(set) };
      const text = JSON.stringify(settings);
      if (text === this.#settings) return undefined;
      this.#settings = text;
      const options: EditorOptions = {
        ...settings,
        stage: this.#stage,
        onChange: (result) => this.#emit('change', result),
        onCommit: (result) => this.#emit('commit', result),
        onCancel: () => this.#emit('cancel', null),
      };
      const mounted = mountRemembering(this.#root, options, this.#memory);
      this.#editor?.dispose();
      [this.#editor, this.#stage] = [mounted, mounted.stage];
      return mounted;
    }

    #emit(type: keyof EditorEvents, detail: unknown): boolean {
      return this.dispatchEvent(new CustomEvent(type, { detail, bubbles: true, cancelable: type === 'problem' }));
    }

    #refuse(error: unknown): void {
      if (!(error instanceof AniMeshError) || this.#emit('problem', error)) reportError(error);
    }
  };

export function defineElement(): void {
  if (typeof customElements !== 'undefined' && !customElements.get(TAG)) customElements.define(TAG, elementClass());
}
