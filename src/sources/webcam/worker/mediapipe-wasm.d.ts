declare module '@mediapipe/tasks-vision/vision_wasm_module_internal.js' {
  const createModule: (settings: object) => Promise<unknown>;
  export default createModule;
}
