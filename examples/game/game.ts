// Joins the rules, the scene and the page, and goes from screen to screen.
import type { Application } from 'pixi.js';
import { createRace, stepRace, type Tell } from './rules/race.ts';
import { createRuns } from './runs.ts';
import { SHOTS } from './scene/camera.ts';
import { portraitOf } from './scene/hero.ts';
import { createScene } from './scene/scene.ts';
import { createHeroes } from './ui/heroes.ts';
import { type Action, createInput } from './ui/input.ts';
import { attempt, element, onCommands, onHeroFocused, type Screen, showScreen, steerMenu } from './ui/page.ts';
import { createScore, showTalents } from './ui/score.ts';
import { createSounds } from './ui/sounds.ts';
import { createWorkshop } from './ui/workshop.ts';

/** The recording goes on for this long after the finish, so that it ends with the dance. */
const DANCE_SECONDS = 2.5;

export function createGame(app: Application) {
  const heroes = createHeroes((body) => portraitOf(body, app.renderer));
  let worn = 'Tail';
  const scene = createScene(app, heroes.bodyOf(worn));
  const { hero } = scene;
  const runs = createRuns(hero.player, scene.actors, scene.camera);
  const sounds = createSounds(hero.player);
  const score = createScore();
  const workshop = createWorkshop(element('editor'));
  const input = createInput(element('touch-pad'), onPress);
  let race = createRace();
  let screen: Screen = 'title';

  const tell: Tell = (happening, thing) => {
    scene.show(happening, thing);
    sounds.play(happening);
    if (happening === 'start') runs.record();
    if (happening === 'finish') score.finish(race);
  };

  // The rules run in the hero's own fixed tick, so a run is the same at any frame rate.
  hero.player.addSystem(() => {
    const wishes = input.takeWishes();
    if (screen !== 'title') stepRace(race, wishes, hero, tell);
    hero.act(race);
  });

  function go(next: Screen): void {
    screen = next;
    showScreen(next);
    showTalents(hero.talents);

    app.stage.visible = next !== 'workshop';
  }

  function toStart(next: 'title' | 'run'): void {
    race = createRace();
    hero.placeAt(race.runner);
    if (next === 'run') runs.raceGhost();
    else runs.dismissGhost();
    go(next);
  }

  function wear(name: string): void {
    worn = name;
    heroes.markWorn(name);
    if (hero.body === heroes.bodyOf(name)) return;
    hero.setBody(heroes.bodyOf(name));
    showTalents(hero.talents);
    sounds.speaker.play('squeak');
  }

  /** The hero is not advanced meanwhile, so the run, its clock and its recording all wait. */
  async function edit(name?: string): Promise<void> {
    const before = screen;
    go('workshop');
    const outcome = await attempt('Opening the editor', () => workshop.open(name ? heroes.bodyOf(name) : undefined));
    if (outcome?.made) wear(heroes.keep(outcome.made, name));
    go(outcome?.runs ? 'run' : before);
    if (outcome?.runs && before === 'title') toStart('run');
  }

  const commands = {
    pick(name: string) {
      wear(name);
      toStart('run');
    },
    swap: wear,
    draw: () => edit(),
    remodel: () => edit(worn),
    pause: () => screen === 'run' && race.phase !== 'finished' && go('pause'),
    resume: () => go('run'),
    restart: () => toStart('run'),
    title: () => toStart('title'),
    replay(name: string) {
      runs.replay(heroes.bodyOf(name));
      if (screen !== 'replay') go('replay');
    },
    finish() {
      runs.dismissGhost();
      go('finish');
    },
    save: (type: string) =>
      attempt('Saving', async () => {
        const { saveRun } = await import('./ui/save-run.ts');
        if (runs.last) await saveRun(runs.last.recording, type, scene);
      }),
    mute: sounds.toggle,
  };

  function onPress(action: Action, byGamepad: boolean): boolean {
    if (screen === 'workshop') {
      if (action === 'pause') workshop.leave();
    } else if (screen === 'run') {
      const isCommand = action === 'pause' || action === 'remodel' || action === 'restart';
      if (isCommand && race.phase !== 'finished') commands[action]();
      return false;
    } else if (action === 'pause' && screen === 'pause') commands.resume();
    else if (action === 'pause' && screen === 'replay') commands.finish();
    else steerMenu(action, byGamepad);
    return true;
  }

  function advance(seconds: number): void {
    input.poll();
    if (screen === 'workshop') return;
    const step = screen === 'pause' ? 0 : seconds;
    hero.player.advance(step);
    if (race.phase !== 'ready') runs.ghost?.advance(step);
    if (screen === 'run' && race.clock > race.seconds + DANCE_SECONDS) {
      runs.keep(race.seconds);
      commands.finish();
    }
    const followed = (screen === 'replay' && runs.ghost?.view) || hero.player.view;
    const shot = screen === 'run' && race.phase === 'finished' ? 'finish' : screen;
    scene.camera.follow(followed, SHOTS[shot], seconds);
    scene.draw(race, step);
    score.show(race);
  }

  onCommands(commands);
  onHeroFocused(wear);
  heroes.markWorn(worn);
  addEventListener('blur', commands.pause);
  go('title');
  return {
    advance,
    hero,
    runs,
    get race() {
      return race;
    },
  };
}
