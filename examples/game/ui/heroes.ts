// The heroes to choose from: the ready ones, and each one that the player has made.
import type { Model, Puppet } from 'animesh';
import { HEROES, modelOf } from '../art/creatures.ts';
import { all } from './page.ts';

type Body = Model | Puppet;

const buttonsOf = (name: string) => all(`.heroes button[value="${name}"]`);

function addButtons(name: string): void {
  for (const row of all('.heroes')) {
    const button = Object.assign(document.createElement('button'), { type: 'button', value: name });
    button.dataset.do = row.dataset.each;
    row.prepend(button);
  }
}

export function createHeroes(portraitOf: (body: Body) => HTMLCanvasElement) {
  const bodies = new Map<string, Body>(Object.entries(HEROES).map(([name, drawing]) => [name, modelOf(drawing)]));
  let made = 0;
  return {
    bodyOf: (name: string) => bodies.get(name) as Body,
    /** Keeps a body in the place of the player's own that it was made from, or else as a new one. Returns its name. */
    keep(body: Body, madeFrom?: string): string {
      const isNew = madeFrom === undefined || madeFrom in HEROES;
      const name = isNew ? (++made > 1 ? `Mine ${made}` : 'Mine') : madeFrom;
      if (isNew) addButtons(name);
      bodies.set(name, body);
      for (const button of buttonsOf(name)) button.replaceChildren(portraitOf(body), name);
      return name;
    },
    markWorn(name: string) {
      for (const button of all('.heroes :is([data-do="pick"], [data-do="swap"])'))
        button.ariaCurrent = String(button.getAttribute('value') === name);
    },
  };
}
