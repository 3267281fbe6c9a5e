// The gallery of starter motions, without its pictures: trying one on the selected puppet, and keeping it.

import { computed } from '@preact/signals';
import type { TrackState } from '../../components/values/puppet-state.ts';
import { isStarterName, type StarterName, starterMotion } from '../motion/starters/starter-motion.ts';
import { commit } from '../stage/core.ts';
import { newTrack } from '../stage/new-track.ts';
import { editingOf, type Puppet, stateOf } from '../stage/puppet.ts';
import { jointsMovedBy } from '../stage/takes.ts';
import type { Context } from './context.ts';
import { pickBone } from './picking.ts';
import type { Takes } from './takes.ts';
import type { Tool } from './tools/tool.ts';
import { showTracks } from './try-on.ts';

/** The others stay in their place anyway, and need no switch for it in the list of motions. */
const TRAVELLERS: readonly StarterName[] = ['walk', 'run', 'slither'];

export const playOptionsOf = (name: StarterName) => (TRAVELLERS.includes(name) ? { travel: false } : {});

const isBelow = ({ clip, take, request, binding }: TrackState): boolean =>
  !clip.keyed && (Boolean(clip.idle) || binding.twins.length > 0 || (!take && !request.mapping));

export function createGallery(context: Context, takes: Takes) {
  const { stage } = context;
  let trial: { puppet: Puppet; end(): void } | undefined;

  /** The tracks that a puppet would have with this motion, which lies over those of its whole body, and under keys, takes and single limbs. */
  function tracksWith(puppet: Puppet, name: StarterName): TrackState[] {
    const { model, tracks } = stateOf(puppet);
    const clip = starterMotion(name, puppet);

    const id = ++editingOf(puppet).core.lastId;
    const track = { ...newTrack(clip, model.skeleton, { start: stage.time, ...playOptionsOf(name) }), id };
    const others = tracks.filter((other) => !other.clip.starter && !(clip.idle && other.clip.idle));
    return others.toSpliced(others.findLastIndex(isBelow) + 1, 0, track);
  }

  function endTrial(): void {
    const ended = trial;
    trial = undefined;
    ended?.end();
  }

  const tool: Tool = {
    down({ at }) {
      endTrial();
      const hit = pickBone(context, at);
      if (hit) context.select(hit.puppet);
    },
    move() {},
    up() {},
    cancel() {},
    marks: (hover) => ({ cursor: hover && pickBone(context, hover.at) ? 'pointer' : 'default' }),
    step() {
      if (trial && (trial.puppet !== context.selected.value || takes.state.value.phase !== 'off')) endTrial();
    },
  };

  /** The selected puppet's motion from the gallery. */
  const chosen = computed((): StarterName | undefined => {
    const puppet = context.puppets.value.find((other) => other === context.selected.value);
    const clips = puppet?.tracks.map(({ clip }) => clip) ?? [];
    const name = (clips.findLast((clip) => clip.starter) ?? clips.find(({ idle }) => idle))?.name ?? '';
    return isStarterName(name) ? name : undefined;
  });

  return {
    ...tool,
    chosen,
    endTrial,
    /** Shows a motion on the selected puppet until `endTrial`, any edit or undo, another selection, or a take. */
    tryOn(name: StarterName): void {
      endTrial();
      const puppet = context.selected.value;
      if (!puppet || name === chosen.value || takes.state.value.phase !== 'off') return;
      showTracks(puppet, tracksWith(puppet, name));
      const stopListening = stage.onChange(endTrial);
      trial = {
        puppet,
        end() {
          stopListening();
          if (stage.puppets.includes(puppet)) showTracks(puppet);
        },
      };
    },
    /** One undo step. */
    choose(name: StarterName): void {
      endTrial();
      takes.stop();
      const puppet = context.selected.value;
      if (!puppet) {
        context.say('Draw a creature first, then choose its motion.');
        return;
      }

      context.notice.value = undefined;
      context.playing.value = true;
      const tracks = tracksWith(puppet, name);
      commit(editingOf(puppet).core, puppet.id, { ...stateOf(puppet), tracks });
      if (tracks.some((track) => !track.clip.starter && !isBelow(track) && jointsMovedBy(track).length > 0))
        context.say('Some limbs keep their own motion. Remove that under Motions to see this one on all of them.');
    },
  };
}
