// Landmarks that MediaPipe found in real videos, played as sources.
import { existsSync, readFileSync } from 'node:fs';
import { bodyFrame } from '../../src/sources/webcam/body-frame.ts';
import { bodyDescription } from '../../src/sources/webcam/body-skeleton.ts';
import { handsDescription } from '../../src/sources/webcam/hand-skeleton.ts';
import { handsFrame } from '../../src/sources/webcam/hands-frame.ts';
import { captureHeadings } from '../support/steadiness.js';
import { dataPath } from './data.js';

const pointsOf = (list) => list.map(([x, y, z, visibility]) => ({ x, y, z, visibility }));

const body = {
  description: bodyDescription(false),
  frameOf: ({ landmarks, worldLandmarks }, { width, height }) =>
    bodyFrame({ image: pointsOf(landmarks), world: pointsOf(worldLandmarks) }, { width, height, mirror: false }),
};

const hand = {
  description: handsDescription(false),
  frameOf: ({ landmarks }, { width, height }) =>
    handsFrame([{ image: pointsOf(landmarks) }, undefined], { width, height, mirror: false }),
};

export const RECORDINGS = {
  body: { file: 'pose_1', ...body },
  'upper body': { file: 'upper_want', ...body },
  hand: { file: 'asl_hand', ...hand },
};

const pathOf = (name) => dataPath(`video/${RECORDINGS[name].file}.landmarks.json`);

export const hasRecording = (name) => existsSync(pathOf(name));

/**
 * The recording as a performer who goes on for ever: forward, then backward, and so on. They slowly grow
 * wider and deeper, or a compressor would find the repeats.
 */
export function endlessRecording(name) {
  const { description, frameOf } = RECORDINGS[name];
  const video = JSON.parse(readFileSync(pathOf(name), 'utf8'));
  const frames = video.frames.map((frame) => frameOf(frame, video));
  const last = frames.length - 1;
  function frameAt(index) {
    const frame = frames[last - Math.abs((index % (2 * last)) - last)];
    const drifted = ([x, y, z]) => [x * (1 + 2e-4 * index), y, z * (1 + 3e-4 * index)];
    return { ...frame, positions: frame.positions.map(drifted) };
  }
  return { description, fps: video.fps, frameAt };
}

/** A slower tracker than the video sees the newest picture each time that it is free. */
export function captureRecording(name, mostFps) {
  const { description, frameOf } = RECORDINGS[name];
  const video = JSON.parse(readFileSync(pathOf(name), 'utf8'));
  const frameAt = (seconds) => frameOf(video.frames[Math.floor(seconds * video.fps + 1e-6)], video);
  const fps = Math.min(mostFps, video.fps);
  const bones = captureHeadings(description, frameAt, { fps, seconds: video.frames.length / video.fps });
  // The bone to a lone hand's wrist has no length, and would flatter the figures.
  return bones.filter(({ raw }) => raw.some((heading) => heading !== raw[0]));
}
