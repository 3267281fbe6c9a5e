// From what the tracker found in each picture to a frame for each of its subject's sources.
import type { SourceFrame } from '../../../components/values/source.ts';
import type { Box } from '../../../components/values/space.ts';
import { onPage, scale, subtract } from '../../../systems/kinematics/vector.ts';
import { bodyFrame, pixelsPerMetre } from './body-frame.ts';
import { jointNamed, METRES } from './body-skeleton.ts';
import { createCast } from './cast-performers.ts';
import type { Figure } from './follow.ts';
import { handPoints, handsFrame, palmSize } from './hands-frame.ts';
import type { Picture } from './picture.ts';
import { createPlayZone, overlap, type Placed, WHOLE_PICTURE } from './play-zone.ts';
import type { Area, BodyLandmarks, HandLandmarks, Sighting, WebcamSubject } from './protocol.ts';
import { createHandSorter, type HandFigure } from './sort-hands.ts';

export interface Reading {
  /** Two under `pair`, and otherwise one. */
  readonly frames: readonly (SourceFrame | null)[];
  /** What to cover in the next picture. */
  readonly ignore: readonly Area[];
}

/** Ordinary changes: of a colour channel as someone turns under a lamp, and of a wrist's place in shoulder widths. */
const CHANGE = { colour: 0.09, wrist: 1.5 };
/** The middle finger's knuckle, which moves least as a hand turns. */
const HAND_CENTRE = 9;
/** A hand turns and flickers, so MediaPipe's guess at its side counts for little beside where it is. */
const SIDE_WEIGHT = 0.8;
/** How far a person reaches beyond their landmarks, as a share of those. */
const FLESH = 0.15;
/** From the neck to the fingertips, in shoulder widths. */
const REACH = 2.7;
const NECK = jointNamed('neck');
const WRISTS = [jointNamed('leftWrist'), jointNamed('rightWrist')];

type Person = Figure & Placed & { readonly frame: SourceFrame };
type Hand = HandFigure & { readonly landmarks: HandLandmarks };

function areaOf({ image }: BodyLandmarks): Area {
  const [xs, ys] = [image.map(({ x }) => x), image.map(({ y }) => y)];
  const [left, top, right, bottom] = [Math.min(...xs), Math.min(...ys), Math.max(...xs), Math.max(...ys)];
  const [across, down] = [FLESH * (right - left), FLESH * (bottom - top)];
  return [left - across, top - down, right + across, bottom + down];
}

function personIn(body: BodyLandmarks, picture: Picture): Person[] {
  const frame = bodyFrame(body, picture);
  if (!frame) return [];
  const centre = onPage(frame.positions[NECK]);
  const size = 2 * METRES.shoulder * pixelsPerMetre(body, picture);
  const pose = WRISTS.flatMap((wrist) =>
    scale(subtract(onPage(frame.positions[wrist]), centre), 1 / (size * CHANGE.wrist)),
  );
  const across = centre[0] / picture.width;
  const placed = {
    area: areaOf(body),
    middle: picture.mirror ? 1 - across : across,
    reach: (REACH * size) / picture.width,
  };
  return [{ frame, ...placed, centre, size, looks: scale(body.colour, 1 / CHANGE.colour), pose }];
}

function handIn(landmarks: HandLandmarks, picture: Picture): Hand {
  const points = handPoints(landmarks, picture);
  const { side } = landmarks;
  const centre = onPage(points[HAND_CENTRE]);
  return { landmarks, side, centre, size: palmSize(points), looks: [], pose: [SIDE_WEIGHT * side] };
}

/** It remembers who is who, so give it the pictures in order. Hands have no zone. */
export function frameReader(subject: WebcamSubject, mirror: boolean): (sighting: Sighting, zone?: Box) => Reading {
  if (subject === 'hands') {
    const sort = createHandSorter<Hand>();
    return ({ hands, seconds, width, height }) => {
      const picture = { seconds, width, height, mirror };
      const figures = hands.map((hand) => handIn(hand, picture));
      const sorted = sort(figures, seconds).map((hand) => hand?.landmarks);
      return { frames: [handsFrame(sorted, picture)], ignore: [] };
    };
  }
  const cast = createCast<Person>(subject === 'pair' ? 2 : 1);
  const playZone = createPlayZone();
  return ({ bodies, seconds, width, height }, zone = WHOLE_PICTURE) => {
    const people = bodies.flatMap((body) => personIn(body, { seconds, width, height, mirror }));
    const { performers, inTheWay } = cast(playZone.admit(zone, people, seconds), seconds);
    const sparesPerformers = (other: Person) =>
      performers.every((person) => !person || person === other || !overlap(other.area, person.area));
    return {
      frames: performers.map((person) => person?.frame ?? null),
      ignore: [
        ...inTheWay.filter(sparesPerformers).map(({ area }) => area),
        ...playZone.covers(
          zone,
          performers.filter((person) => person !== undefined),
        ),
      ],
    };
  };
}
