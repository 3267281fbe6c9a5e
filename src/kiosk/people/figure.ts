// Measures a tracked body. Lengths are in metres as if it were an adult's, so a child's reach is the same as anyone's.
import type { SourceFrame } from '../../../components/values/source.ts';
import { jointNamed, METRES } from '../../sources/webcam/body-skeleton.ts';

/** The camera's picture, in pixels. */
export interface View {
  width: number;
  height: number;
  mirror: boolean;
}

export const [NECK, HEAD] = [jointNamed('neck'), jointNamed('head')];
const HIPS = jointNamed('hips');
/** `outwards` is the way to that side of a screen that the person faces. */
export const ARMS = (['left', 'right'] as const).map((side) => ({
  shoulder: jointNamed(`${side}Shoulder`),
  elbow: jointNamed(`${side}Elbow`),
  wrist: jointNamed(`${side}Wrist`),
  outwards: side === 'left' ? -1 : 1,
}));
export type Arm = (typeof ARMS)[number];

export const sees = ({ presence }: SourceFrame, joint: number): boolean => (presence?.[joint] ?? 1) > 0.5;

/** In pixels from the left of the screen that they face, as in a mirror. */
export const xOf = ({ positions }: SourceFrame, joint: number, { width, mirror }: View): number =>
  mirror ? positions[joint][0] : width - positions[joint][0];
export const yOf = ({ positions }: SourceFrame, joint: number): number => positions[joint][1];

const span = ({ positions }: SourceFrame, a: number, b: number) =>
  Math.hypot(positions[a][0] - positions[b][0], positions[a][1] - positions[b][1]);

/** Pixels to a metre. A turn shortens the shoulders and a bow the trunk, but seldom both. */
export const scaleOf = (frame: SourceFrame): number =>
  Math.max(
    span(frame, NECK, HIPS) / METRES.torso,
    span(frame, ARMS[0].shoulder, ARMS[1].shoulder) / (2 * METRES.shoulder),
    1,
  );

/** How much of the way a value goes to its goal in `seconds`, if it takes `settling` to get most of the way. */
export const easing = (seconds: number, settling: number): number => 1 - Math.exp(-seconds / settling);
