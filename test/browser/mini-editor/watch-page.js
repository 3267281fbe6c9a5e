/** Runs in the page before its scripts. It keeps nothing alive, and counts what a leak or a trespass would leave. */
export function watchPage() {
  const contexts = [];
  const counts = { draws: 0, trespasses: [] };
  const gl = WebGL2RenderingContext.prototype;
  const wrap = (owner, name, after) => {
    const original = owner[name];
    owner[name] = function (...given) {
      const result = original.apply(this, given);
      after(this, result, given);
      return result;
    };
  };
  const objects = new WeakMap();
  wrap(HTMLCanvasElement.prototype, 'getContext', (_, context) => {
    if (!(context instanceof WebGL2RenderingContext) || objects.has(context)) return;
    objects.set(context, new Set());
    contexts.push(new WeakRef(context));
  });
  for (const kind of ['Buffer', 'Texture', 'Program', 'Shader', 'VertexArray', 'Framebuffer', 'Renderbuffer']) {
    wrap(gl, `create${kind}`, (context, object) => objects.get(context)?.add(object));
    wrap(gl, `delete${kind}`, (context, _, [object]) => objects.get(context)?.delete(object));
  }
  wrap(gl, 'clear', () => counts.draws++);
  for (const [owner, names] of [
    [Storage.prototype, ['getItem', 'setItem']],
    [IDBFactory.prototype, ['open']],
    [MediaDevices.prototype, ['getUserMedia']],
    [WebAssembly, ['instantiate', 'instantiateStreaming', 'compile']],
  ])
    for (const name of names) wrap(owner, name, () => counts.trespasses.push(name));

  /** Without a GPU, each new context takes most of a second over its first pixels. All else is still made and bound. */
  window.skipPixels = () => {
    const { drawElements } = gl;
    gl.drawElements = () => {};
    return () => Object.assign(gl, { drawElements });
  };
  window.watched = () => {
    const held = contexts.flatMap((context) => context.deref() ?? []);
    const live = held.filter((context) => !context.isContextLost());
    const glObjects = live.reduce((sum, context) => sum + objects.get(context).size, 0);
    return { ...counts, heldContexts: held.length, liveContexts: live.length, glObjects };
  };
}
