// What a monkey does to the studio, with a real mouse and real keys. Each move returns a line for the log.
import { doodles } from '../../../assets/doodles.ts';
import { range } from '../../../systems/kinematics/scalar.ts';
import { controlsOnScreen, jointsOnScreen } from '../on-screen.js';
import { placed } from '../studio.js';

const LETTERS = [...'abcdefghijklmnopqrstuvwxyz0189+-,.[]'];
const NAMED = ['Escape', 'Enter', 'Space', 'Tab', 'Delete', 'Home', 'End', 'ArrowLeft', 'ArrowRight', 'ArrowUp'];
const CHORDS = ['Control+z', 'Control+Shift+z', 'Control+c', 'Control+v', 'Control+d', 'Shift+ArrowDown'];
const TYPED = ['', '0', '-1', '2.5', '1e9', '0,5', 'walk', '<b>&"bear"', '🐻'.repeat(40)];

export function createMoves(studio, dice, files) {
  const { page, devtools } = studio;
  const { width, height } = page.viewportSize();
  const anywhere = () => [dice.between(0.1, 0.75) * width, dice.between(0.15, 0.65) * height];
  const near = (point, reach) => point.map((value) => value + dice.between(-reach, reach));
  const anyKey = () => dice.pick(dice.pick([LETTERS, LETTERS, NAMED, CHORDS]));
  const line = (from, to, steps = 6) =>
    range(steps + 1).map((i) => from.map((value, axis) => value + ((to[axis] - value) * i) / steps));

  async function onCreature() {
    const joint = dice.pick(dice.pick(await page.evaluate(jointsOnScreen)) ?? []);
    return joint && joint[0] > 0 && joint[0] < width && joint[1] > 0 && joint[1] < height ? near(joint, 3) : anywhere();
  }

  async function drop() {
    const [[x, y], file] = [await onCreature(), dice.pick(files)];
    const data = { items: [], files: [file], dragOperationsMask: 1 };
    for (const type of ['dragEnter', 'dragOver', 'drop'])
      await devtools.send('Input.dispatchDragEvent', { type, x, y, data });
    return `drop ${file.split(/[\\/]/).at(-1)}`;
  }

  async function key() {
    const name = anyKey();
    await page.keyboard.press(name);
    return `key ${name}`;
  }

  /** Now and then something else happens halfway. */
  async function drag(points) {
    const interruption = dice.chance(0.2) && dice.pick([key, key, key, drop]);
    if (!interruption) return studio.stroke(points).then(() => '');
    await page.mouse.move(...points[0]);
    await page.mouse.down();
    await page.mouse.move(...points[points.length >> 1], { steps: 2 });
    const between = await interruption();
    await page.mouse.move(...points.at(-1), { steps: 2 });
    await page.mouse.up();
    return `, with ${between}`;
  }

  return {
    drop,
    key,
    async doodle() {
      const name = dice.pick(Object.keys(doodles));
      const thinned = doodles[name]().map((stroke) => stroke.filter((_, i) => i % 3 === 0 || i === stroke.length - 1));
      await page.keyboard.press('d');
      await studio.draw(placed(thinned, anywhere(), dice.between(0.3, 0.6)).slice(0, 5));
      return `doodle ${name}`;
    },
    async pull() {
      const from = await onCreature();
      return `pull${await drag(line(from, dice.chance(0.3) ? await onCreature() : near(from, 120)))}`;
    },
    async slash() {
      const middle = await onCreature();
      const from = near(middle, 90);
      return `slash${await drag(
        line(
          from,
          middle.map((value, axis) => 2 * value - from[axis]),
        ),
      )}`;
    },
    async scribble() {
      const middle = anywhere();
      return `scribble${await drag(range(10).map(() => near(middle, 70)))}`;
    },
    async poke() {
      await page.mouse.click(...(await onCreature()), { clickCount: dice.pick([1, 1, 2]) });
      return 'poke';
    },
    async wheel() {
      await page.mouse.move(...near([width / 2, height / 2], height / 2));
      await page.mouse.wheel(dice.between(-60, 60), dice.between(-60, 60));
      return 'wheel';
    },
    async pinch() {
      const touch = (type, points) =>
        devtools.send('Input.dispatchTouchEvent', { type, touchPoints: points.map(([x, y], id) => ({ x, y, id })) });
      const [one, other] = [await onCreature(), anywhere()];
      await touch('touchStart', [one]);
      await touch('touchMove', [near(one, 40)]);
      if (dice.chance(0.5)) await touch('touchStart', [one, other]);
      await touch('touchMove', [near(one, 40)]);
      await touch(dice.pick(['touchEnd', 'touchCancel']), []);
      return 'fingers';
    },
    async control() {
      const all = await page.evaluate(controlsOnScreen);
      // The bars are always there, and would leave the panels few turns.
      const control = dice.pick(all.filter(({ isChrome }) => !isChrome || dice.chance(0.3)));
      if (!control) return 'no control';
      const { x, y, kind, name } = control;
      const at = [x + dice.between(0.2, 0.8) * control.width, y + dice.between(0.3, 0.7) * control.height];
      const isButton = ['button', 'submit', 'checkbox', 'radio'].includes(kind);
      if (kind === 'color') return 'no colour picker, which is a window of its own';
      if (kind === 'select-one') {
        await page.evaluate((point) => document.elementFromPoint(...point).focus(), at);
        await page.keyboard.press(dice.pick(['ArrowDown', 'ArrowUp', 'End']));
      } else if (kind === 'text' || kind === 'number') {
        await page.mouse.click(...at, { clickCount: 3 });
        await page.keyboard.insertText(dice.pick(TYPED));
        await page.keyboard.press(dice.pick(['Enter', 'Tab', 'Escape']));
      } else if (dice.chance(isButton ? 0.05 : 0.6)) return `drag "${name}"${await drag(line(at, near(at, 80), 3))}`;
      else await page.mouse.click(...at);
      return `${kind} "${name}"`;
    },
    async wait() {
      await studio.frames(10);
      return 'wait';
    },
  };
}
