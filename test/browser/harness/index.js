export { cameraFile } from './camera-file.js';
export { BLANK, FAKE_CAMERA, openPage } from './open-page.js';
export { listen, ROOT } from './server.js';
