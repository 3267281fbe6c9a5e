// The large pieces: the landscape, which is the one layer that fills the screen, the theatre and the venue's logo. They
// are painted anew only when they change.
import { COLOURS, lay } from '../../../../assets/parade/paper.ts';
import type { Keeper } from '../../keep/keeper-api.ts';
import type { Layout } from '../layout.ts';
import { createFlat, type Flat } from './flat.ts';
import { paintLandscape } from './landscape.ts';
import { boxOfTheatre, paintTheatre } from './theatre.ts';
import { followPicture } from './venue.ts';

/** It hangs in the top left corner, on a card. */
const LOGO = { width: 230, height: 120, margin: 16, corner: 30 };

function paintLogo(card: Flat, logo: ImageBitmap, sharpness: number): void {
  const { margin, corner } = LOGO;
  const scale = Math.min(LOGO.width / logo.width, LOGO.height / logo.height);
  const [width, height] = [scale * logo.width, scale * logo.height];
  const edge = corner + margin;
  card.paint({ left: 0, top: 0, right: width + 2 * edge, bottom: height + 2 * edge }, sharpness, (pen) => {
    const shape = new Path2D();
    shape.roundRect(corner, corner, width + 2 * margin, height + 2 * margin, margin);
    lay(pen, shape, COLOURS.cream, 5);
    pen.imageSmoothingQuality = 'high';
    pen.drawImage(logo, edge, edge, width, height);
  });
}

export function createBackcloth(keeper: Keeper) {
  const pictures = { backdrop: followPicture(keeper, 'backdrop'), logo: followPicture(keeper, 'logo') };
  const [land, theatre, card] = [createFlat(), createFlat(), createFlat()];
  land.mesh.blendMode = 'none';
  card.mesh.visible = false;
  let shown: { layout?: Layout; backdrop?: ImageBitmap; logo?: ImageBitmap } = {};
  return {
    land: land.mesh,
    theatre: theatre.mesh,
    card: card.mesh,
    get isVenues() {
      return shown.backdrop !== undefined;
    },
    update(layout: Layout, sharpness: number): void {
      const [backdrop, logo] = [pictures.backdrop.bitmap, pictures.logo.bitmap];
      if (layout === shown.layout && backdrop === shown.backdrop && logo === shown.logo) return;
      land.paint(layout.screen, sharpness, (pen) => paintLandscape(pen, layout, backdrop));
      theatre.paint(boxOfTheatre(layout), sharpness, (pen) => paintTheatre(pen, layout));
      if (logo) paintLogo(card, logo, sharpness);
      card.mesh.visible = logo !== undefined;
      shown = { layout, backdrop, logo };
    },
    dispose() {
      for (const own of [...Object.values(pictures), land, theatre, card]) own.dispose();
    },
  };
}
