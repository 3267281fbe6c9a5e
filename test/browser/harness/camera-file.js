import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

/**
 * Turns a video or a picture into a file for `openPage({ camera })`, with ffmpeg. `filter` is an ffmpeg filter chain
 * to apply first, such as `hflip`. Returns `{ path, remove }`.
 */
export function cameraFile(video, filter = 'null') {
  const folder = mkdtempSync(join(tmpdir(), 'animesh-camera-'));
  const path = join(folder, 'camera.mjpeg');
  const remove = () => rmSync(folder, { recursive: true, force: true });
  try {
    // Chromium plays an mjpeg file at 30 frames a second.
    execFileSync('ffmpeg', ['-v', 'error', '-i', video, '-vf', `${filter},fps=30:eof_action=pass`, '-q:v', '3', path]);
  } catch (error) {
    remove();
    throw error.code === 'ENOENT' ? new Error('This test needs ffmpeg on the PATH.') : error;
  }
  return { path, remove };
}
