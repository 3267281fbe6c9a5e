// The visitor's stage: a creature for each of one or two people, with the pieces that were snipped off it.

import type { ReadonlySignal } from '@preact/signals';
import type { Model } from '../../../components/values/model.ts';
import type { Box } from '../../../components/values/space.ts';
import { createContext } from '../../editor/context.ts';
import type { LivePerformance } from '../../stage/performance.ts';
import type { Puppet } from '../../stage/puppet.ts';
import { coreOf, createStage } from '../../stage/stage.ts';
import type { People, Person } from '../people/people-api.ts';
import type { Show } from '../show/show-api.ts';
import { giveEyes } from './creature/googly-eyes.ts';
import { inBox } from './layout.ts';
import { fit, lineUp, playOnly, popUp } from './placing.ts';
import type { Layout } from './visit-api.ts';

/** The editor's tools reach so many pixels beside a limb. At this zoom that is enough for a child's finger. */
const BLUNT = 0.35;
/** Shares of the floor for two. They overlap, since each leaves room for its arms, which may cross. */
const SIDES = [
  [-0.04, 0.54],
  [0.46, 1.04],
];
const BOUNCE = { spring: 0.5, squash: 0.3 };

interface Member {
  /** Of the creature, and then of its pieces. */
  readonly ids: number[];
  person?: Person | undefined;
  performances: LivePerformance[];
}

interface Surroundings {
  readonly show: Show;
  readonly people: People;
  readonly layout: ReadonlySignal<Layout>;
}

interface Casting {
  readonly first: Model;
  /** For a friend. */
  second(): Model;
  /** Whether the visitor made it. */
  readonly own: boolean;
}

export function createTroupe({ people, layout, show }: Surroundings, casting: Casting) {
  const stage = createStage();
  const context = createContext(stage);
  context.viewport.zoom.value = BLUNT;
  let members: Member[] = [];
  let floor: Box | undefined;
  const puppetsOf = ({ ids }: Member) => stage.puppets.filter(({ id }) => ids.includes(id));
  const isHere = (person: Person | undefined) => person !== undefined && people.present.includes(person);
  const keepHistory = (steps: number) => {
    const { done, undone } = coreOf(stage).history;
    done.splice(0, done.length - steps);
    undone.length = 0;
  };

  function release(member: Member): void {
    for (const performance of member.performances) performance.end();
    member.performances = [];
    member.person = undefined;
  }

  /** Every puppet follows its person, also one that an undo has brought back. */
  function follow(): void {
    for (const member of members) {
      const { person } = member;
      member.performances = member.performances.filter(({ active }) => active);
      for (const puppet of puppetsOf(member))
        if (person && !member.performances.some(({ drives }) => drives(puppet)))
          member.performances.push(puppet.perform(person.source, { travel: false }));
    }
  }

  /** Gives a creature that has lost its person to whoever has none. */
  function seat(): void {
    for (const member of members) {
      if (member.person && !isHere(member.person)) release(member);
      if (member.person) continue;
      member.person = people.present.find((person) => members.every((other) => other.person !== person));
      if (member.person) follow();
    }
  }

  /** Each stands on the side where its person does. */
  function arrange(): void {
    const whole = layout.value.floor;
    const row = members.toSorted((a, b) => (a.person?.across ?? 0.5) - (b.person?.across ?? 0.5));
    for (const [i, member] of row.entries()) {
      const [[left], [right]] = (row.length === 1 ? [0, 1] : SIDES[i]).map((edge) => inBox(whole, edge, 0));
      fit(puppetsOf(member), { ...whole, left, right });
    }
    floor = whole;
    keepHistory(0);
  }

  function enter(model: Model): void {
    const puppet = stage.add(model);
    members.push({ ids: [puppet.id], performances: [] });
    puppet.setDynamics(BOUNCE);
    puppet.setMotionEvents({ steps: true, whooshes: true });
    seat();
    arrange();
    playOnly(puppet, casting.own && people.present.length === 0 ? 'dance' : 'idle');
    const [x, y] = puppet.model.skeleton[0].translation;
    popUp(puppet, stage.time);
    show.sparkle([x, y]);
    show.chime(casting.own ? 'alive' : 'hello');
  }

  /** The creature that a visitor made stays, whoever has left. */
  function dismissOne(): void {
    const leaver = members[casting.own || members[0].person ? 1 : 0];
    release(leaver);
    for (const puppet of puppetsOf(leaver)) puppet.remove();
    members = members.filter((member) => member !== leaver);
    seat();
    arrange();
  }

  enter(casting.first);
  return {
    stage,
    context,
    own: casting.own,
    follow,
    seat,
    /** A piece that was not stuck on again would hang in the air, so it becomes a little creature beside its own. */
    standPieces() {
      for (const member of members) {
        const family = puppetsOf(member);
        if (family.length < 2) continue;
        lineUp(family);
        family.forEach(giveEyes);
      }
      arrange();
    },
    keepHistory,
    /** Also brings a creature on for a friend, and takes it off when they go. */
    host() {
      seat();
      if (people.present.length > members.length) enter(casting.second());
      else if (members.length > 1 && people.present.length === 1) dismissOne();
      else if (floor !== layout.value.floor) arrange();
    },
    performances: () => members.flatMap(({ performances }) => performances),
    pieces: () => stage.puppets.filter(({ id }) => members.every(({ ids }) => ids[0] !== id)),
    adopt(pieces: readonly Puppet[], from: Puppet) {
      members.find(({ ids }) => ids.includes(from.id))?.ids.push(...pieces.map(({ id }) => id));
    },
    /** From now on they move by their tracks alone. */
    letGo() {
      members.forEach(release);
    },
  };
}

export type Troupe = ReturnType<typeof createTroupe>;
