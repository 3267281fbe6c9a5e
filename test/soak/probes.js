// Counts at the browser's own doors, so that nothing depends on what the kiosk or PixiJS believe they hold.
const GL_KINDS = 'Buffer Texture Framebuffer Renderbuffer VertexArray Program Shader Sampler Query TransformFeedback';
/** Longer than any note. One that goes on after that counts as a sound that is held. */
const SILENCE_MILLISECONDS = 8000;

function after(prototype, name, listener) {
  const original = prototype[name];
  prototype[name] = function (...args) {
    const result = original.apply(this, args);
    listener(result, this, args);
    return result;
  };
}

/** Objects that were made and not deleted. Leaving one to the garbage collector counts as holding it. */
export function watchGl() {
  const live = new WeakSet();
  let count = 0;
  for (const { prototype } of [WebGLRenderingContext, WebGL2RenderingContext])
    for (const kind of GL_KINDS.split(' ').filter((name) => `create${name}` in prototype)) {
      after(prototype, `create${kind}`, (object) => object && live.add(object) && count++);
      after(prototype, `delete${kind}`, (_, __, [object]) => live.delete(object) && count--);
    }
  return { count: () => count };
}

export function watchSounds() {
  const ended = new WeakSet();
  let [played, playing] = [0, 0];
  function end({ target }) {
    ended.add(target);
    playing--;
  }
  for (const { prototype } of [AudioScheduledSourceNode, AudioBufferSourceNode])
    after(prototype, 'start', (_, source) => {
      [played, playing] = [played + 1, playing + 1];
      source.addEventListener('ended', end, { once: true });
    });
  return {
    played: () => played,
    hasEnded: (source) => ended.has(source),
    async silence() {
      const limit = performance.now() + SILENCE_MILLISECONDS;
      while (playing > 0 && performance.now() < limit) await new Promise((resolve) => setTimeout(resolve, 50));
    },
  };
}

/** Runs in the tracker's worker before its own code, and gives it `wasmBytes()`. */
export function watchWasm() {
  const memories = [];
  for (const name of ['instantiate', 'instantiateStreaming']) {
    const original = WebAssembly[name];
    WebAssembly[name] = async (...args) => {
      const made = await original(...args);
      for (const value of Object.values((made.instance ?? made).exports))
        if (value instanceof WebAssembly.Memory) memories.push(new WeakRef(value));
      return made;
    };
  }
  self.wasmBytes = () => memories.reduce((sum, memory) => sum + (memory.deref()?.buffer.byteLength ?? 0), 0);
}
