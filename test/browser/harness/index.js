export { cameraFile } from './camera-file.js';
export { findFirefox, openInFirefox } from './firefox.js';
export { BLANK, COARSE, FAKE_CAMERA, openPage } from './open-page.js';
export { listen, ROOT } from './server.js';
