import type { Keeper } from '../../keep/keeper-api.ts';

/** One of the venue's pictures, decoded. It is undefined until then, and if it can't be. */
export function followPicture(keeper: Keeper, name: 'backdrop' | 'logo') {
  let blob: Blob | undefined;
  let bitmap: ImageBitmap | undefined;
  const show = (next: ImageBitmap | undefined) => {
    bitmap?.close();
    bitmap = next;
  };
  const stop = keeper.settings.subscribe(({ [name]: wanted }) => {
    if (wanted === blob) return;
    blob = wanted;
    show(undefined);
    if (wanted)
      createImageBitmap(wanted).then((decoded) => (blob === wanted ? show(decoded) : decoded.close()), keeper.log);
  });
  return {
    get bitmap() {
      return bitmap;
    },
    dispose() {
      stop();
      blob = undefined;
      show(undefined);
    },
  };
}
