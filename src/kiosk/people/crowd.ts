// Which of the webcam's frames is whose, and who of them is present.
import type { Source, SourceFrame } from '../../../components/values/source.ts';
import type { Box } from '../../../components/values/space.ts';
import type { Webcam } from '../../sources/webcam/webcam.ts';
import type { View } from './figure.ts';
import type { Person } from './people-api.ts';
import { createVisitor, type Visitor } from './visitor.ts';

/** Out of sight for longer, they have gone. Someone who has not yet arrived is forgotten sooner. */
const GONE_SECONDS = { present: 2, seen: 0.5 };
/** The webcam knows best who is who, and changes someone's slot only as a friend comes or goes. This counts as so many metres. */
const OTHER_SLOT = 0.25;
const MOST_PRESENT = 2;

export function createCrowd() {
  const view: View = { width: 1, height: 1, mirror: true };
  const present: Person[] = [];
  const frames: (SourceFrame | null)[] = [null, null];
  let visitors: Visitor[] = [];

  function forget(leaver: Visitor): void {
    leaver.see(null);
    visitors = visitors.filter((visitor) => visitor !== leaver);
    if (present.includes(leaver.person)) present.splice(present.indexOf(leaver.person), 1);
  }

  /** The nearest match goes first. */
  function deal(description: Source): void {
    const owners: (Visitor | undefined)[] = [undefined, undefined];
    const matches = visitors.flatMap((visitor) =>
      frames.map((frame, slot) => {
        const cost = (frame ? visitor.gapTo(frame) : Infinity) + (slot === visitor.slot ? 0 : OTHER_SLOT);
        return { visitor, slot, cost };
      }),
    );
    for (const { visitor, slot } of matches.filter(({ cost }) => cost < Infinity).sort((a, b) => a.cost - b.cost))
      if (!owners.includes(visitor)) owners[slot] ??= visitor;
    for (const visitor of visitors) if (!owners.includes(visitor)) visitor.see(null);
    for (const [slot, frame] of frames.entries()) {
      if (!frame) continue;
      const owner = owners[slot] ?? createVisitor(description, frame, view);
      if (!owners[slot]) visitors.push(owner);
      owner.slot = slot;
      owner.see(frame);
    }
  }

  function look(webcam: Webcam | undefined): void {
    const body = webcam?.body.latest() ?? null;
    const partner = webcam?.partner.latest() ?? null;
    if (body === frames[0] && partner === frames[1]) return;
    frames.splice(0, 2, body, partner);
    if (webcam?.video.videoWidth) [view.width, view.height] = [webcam.video.videoWidth, webcam.video.videoHeight];
    if (webcam) deal(webcam.body);
    else for (const visitor of visitors) visitor.see(null);
  }

  function clear(): void {
    for (const visitor of visitors) forget(visitor);
  }

  return {
    present: present as readonly Person[],
    /** Not even a passer-by is in view. */
    isEmpty: () => visitors.length === 0,
    step(seconds: number, webcam: Webcam | undefined, { mirror, zone }: { mirror: boolean; zone: Box }) {
      // A source's skeleton is mirrored or not for life.
      if (mirror !== view.mirror) clear();
      view.mirror = mirror;
      look(webcam);
      for (const visitor of visitors) {
        visitor.step(seconds, zone);
        if (visitor.lostSeconds > GONE_SECONDS[visitor.arrived ? 'present' : 'seen']) forget(visitor);
        else if (visitor.arrived && present.length < MOST_PRESENT && !present.includes(visitor.person))
          present.push(visitor.person);
      }
    },
    clear,
  };
}
