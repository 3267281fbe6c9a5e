// A module of its own, so that the editor is up before its letters have come.
import url from '@fontsource/patrick-hand/files/patrick-hand-latin-400-normal.woff2?inline';

/** From its bytes, which no content security policy has to allow. */
export const createFont = (): FontFace =>
  new FontFace(
    'AniMesh Hand',
    Uint8Array.from(atob(url.slice(url.indexOf(',') + 1)), (letter) => letter.charCodeAt(0)),
  );
