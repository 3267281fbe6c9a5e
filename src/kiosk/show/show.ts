import { Container } from 'pixi.js';
import { clamp, mix } from '../../../systems/kinematics/scalar.ts';
import type { Stage } from '../../stage/stage.ts';
import type { Keeper } from '../keep/keeper-api.ts';
import type { Effects } from './effects.ts';
import { layOut, SHORTER_SIDE } from './layout.ts';
import { isGrounded } from './parade/entrance.ts';
import { createParade } from './parade/parade.ts';
import { createAtlas } from './picture/atlas.ts';
import { createConfetti } from './picture/confetti.ts';
import { createPicture } from './picture/picture.ts';
import { createProjector } from './picture/projector.ts';
import type { Show } from './show-api.ts';
import { createBand } from './sound/band.ts';
import { listenToParade, listenToVisitor } from './sound/listen.ts';
import { CHIMES } from './sound/sounds.ts';

/** How long the parade takes to step back, and night to fall. */
const [ASIDE_SECONDS, DUSK_SECONDS] = [0.7, 3];
const LEAST_QUALITY = 0.2;
/** With reduced motion the scenery stands still, and the parade goes at this pace. */
const CALM_PACE = 0.7;
const NIGHT_PACE = 0.2;

const toward = (value: number, on: boolean, step: number) => clamp(value + (on ? step : -step), 0, 1);

export async function createShow(host: HTMLElement, keeper: Keeper): Promise<Show> {
  const root = new Container();
  const projector = await createProjector(host, root, keeper.log);
  const sizeOfHost = () => [host.clientWidth || innerWidth || 1, host.clientHeight || innerHeight || 1] as const;
  let size = sizeOfHost();
  const sharpness = () => (devicePixelRatio * Math.min(...size)) / SHORTER_SIDE;
  const calm = matchMedia('(prefers-reduced-motion: reduce)');
  let [now, breeze] = [0, 0];

  const atlas = createAtlas(clamp(sharpness(), 1, 2));
  const confetti = createConfetti(atlas);
  const band = createBand(() => company.layout.screen.right);
  const effects: Effects = { sound: band.sound, burst: (kind, x, y) => confetti.burst(kind, x, y, now, calm.matches) };
  const parade = createParade(layOut(...size), keeper, effects, Math.random());
  const { company } = parade;
  const picture = createPicture(atlas, parade, keeper);
  root.addChild(picture.container, confetti.container);
  listenToParade(company, band);

  const resizing = new ResizeObserver(() => {
    const [width, height] = sizeOfHost();
    if (width === size[0] && height === size[1]) return;
    size = [width, height];
    company.layout = layOut(...size);
    parade.step(0);
  });
  resizing.observe(host);

  /** `hasLeft` once its creature has leapt into the parade. */
  let guest: { stage: Stage; hasLeft: boolean; stop(): void } | undefined;
  let disposed = false;

  const show: Show = {
    parade: company.stage,
    mood: 'attract',
    quality: 1,
    get screen() {
      return company.layout.screen;
    },
    get spotlight() {
      return company.layout.spotlight;
    },
    get visitor() {
      return guest?.stage;
    },
    set visitor(stage) {
      if (stage === guest?.stage) return;
      guest?.stop();
      guest = stage && { stage, hasLeft: false, stop: listenToVisitor(stage, band) };
    },
    fromClient(x, y) {
      const { left, top } = host.getBoundingClientRect();
      const scale = SHORTER_SIDE / Math.min(...size);
      return [scale * (x - left), scale * (y - top)];
    },
    async welcome(kept) {
      const maker = guest;
      const bytes = await keeper.load(kept.id);
      if (disposed || !bytes) return;
      if (parade.welcome(kept, bytes, maker?.stage.time) && maker) maker.hasLeft = true;
    },
    poke: (at) => show.mood !== 'closed' && parade.poke(at),
    greet(x) {
      if (show.mood !== 'closed') parade.greet(x);
    },
    sparkle: ([x, y]) => effects.burst('confetti', x, y),
    chime: (chime) => band.sound(CHIMES[chime][0], show.screen.right / 2, 1, CHIMES[chime][1]),
    step(seconds) {
      const { mood } = show;
      now += seconds;
      if (!calm.matches) breeze += seconds;
      const onTheatre =
        mood === 'visit' || company.entrances.some((entrance) => isGrounded(entrance, company.stage.time));
      company.aside = toward(company.aside, onTheatre, seconds / ASIDE_SECONDS);
      company.asleep = toward(company.asleep, mood === 'closed', seconds / DUSK_SECONDS);
      company.stage.pace = mix(calm.matches ? CALM_PACE : 1, NIGHT_PACE, company.asleep);
      band.step(seconds, mood === 'closed' ? 0 : keeper.settings.peek().volume);
      projector.step(seconds);
      parade.step(seconds);
      guest?.stage.advance(seconds);
    },
    draw() {
      picture.update({
        breeze,
        visitor: guest?.hasLeft ? undefined : guest?.stage,
        sharpness: sharpness(),
        plain: show.quality < 1,
      });
      confetti.update(now, calm.matches);
      projector.draw(show.screen.right, show.screen.bottom, sharpness() * clamp(show.quality, LEAST_QUALITY, 1));
    },
    dispose() {
      if (disposed) return;
      disposed = true;
      show.visitor = undefined;
      resizing.disconnect();
      band.dispose();
      projector.dispose();
      picture.dispose();
      root.destroy({ children: true });
      atlas.dispose();
    },
  };
  return show;
}
