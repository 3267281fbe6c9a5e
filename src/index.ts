// The `animesh` entry point. Whatever an entry point exports must keep working, and `npm run api` reports it.

export type { Clip } from '../components/values/clip.ts';
export type {
  BlendTree,
  Controller,
  ControllerAmount,
  ControllerLayer,
  ControllerState,
  StateTransition,
  TransitionCondition,
} from '../components/values/controller.ts';
export type { Interpolation, Key, KeyProperty, PuppetProperty, SceneProperty } from '../components/values/curve.ts';
export type { MorphDriver, PoseMeasure } from '../components/values/driver.ts';
export type { Dynamics } from '../components/values/dynamics.ts';
export type { Effect, EffectTarget, PosedBone, WarpKey } from '../components/values/effect.ts';
export type { ChainTuning, Mapping } from '../components/values/mapping.ts';
export type { Model, Part, Picture, PropLayer } from '../components/values/model.ts';
export type { Path } from '../components/values/path.ts';
export type { MappingOptions } from '../components/values/puppet-state.ts';
export type { Backdrop, Ground } from '../components/values/scene.ts';
export type { JointLimits, JointPose, RestJoint, Role, Skeleton } from '../components/values/skeleton.ts';
export type { CueEvent, MotionEvent, MotionEventSettings, Sound, StageEvent } from '../components/values/sound.ts';
export type { PerformerLimb, Source, SourceDescription, SourceFrame } from '../components/values/source.ts';
export type { Box, Quat, Vec2, Vec3 } from '../components/values/space.ts';
export type { Components, System, SystemSlot, World } from '../components/world.ts';
export { AniMeshError, type ErrorCode } from './errors.ts';
// Also here, since `animesh/formats` can draw with PixiJS 8, which a bundler then misses in a game on PixiJS 7.
export { openPuppet } from './formats/project/open-puppet.ts';
export type { MergeLayer } from './modeling/merge/merge.ts';
export type { SculptBrush } from './modeling/morphs/brushes.ts';
export { clipFromPositions, type PositionRecording } from './motion/clip-from-positions.ts';
export { modelFromSkeleton } from './sketch/model-from-skeleton.ts';
export { modelFromStrokes, type SketchOptions } from './sketch/model-from-strokes.ts';
export { createSource, type PushedSource } from './sources/create-source.ts';
export { createRecorder, type Recorder, type RecorderOptions } from './sources/gameplay/recorder.ts';
export type { RecordedBody, RecordedEvent, RecordedSubject, Recording } from './sources/gameplay/recording.ts';
export { stageFromRecording } from './sources/gameplay/stage-from-recording.ts';
export type { Recordable } from './sources/gameplay/subject.ts';
export { openSocketSource, type SocketOptions, type SocketSource } from './sources/socket.ts';
export type { MergePlace } from './stage/body-edits.ts';
export type { Controls } from './stage/control/controls.ts';
export { platformerController } from './stage/control/platformer.ts';
export type { CopiedMotion } from './stage/copy-motion.ts';
export type { EffectResult } from './stage/effects/body-effects.ts';
export type { EffectOptions } from './stage/effects/check-effect.ts';
export type { KeyCurve, KeyOptions } from './stage/keys/key-curve.ts';
export type { LayerOptions } from './stage/layer-edits.ts';
export type { PlayOptions, TrackTiming } from './stage/new-track.ts';
export type { PasteOptions } from './stage/paste-motion.ts';
export type { PathOptions } from './stage/paths.ts';
export type { KeepOptions, LivePerformance } from './stage/performance.ts';
export type { LimbOptions } from './stage/place-edits.ts';
export type { Collision, CollisionReport } from './stage/posing/avoid-collisions.ts';
export type { PinOptions, PinSpan } from './stage/posing/pin-edits.ts';
export type { PoseOptions, ReachOptions } from './stage/posing/pose-edits.ts';
export type { Puppet } from './stage/puppet.ts';
export type { PosedMesh } from './stage/read-pose.ts';
export type { SavedPuppet } from './stage/saved-puppet.ts';
export type { Scene } from './stage/scene.ts';
export type { CameraFrame, SceneCamera } from './stage/scene-camera.ts';
export type { Light } from './stage/scenery.ts';
export type { MorphDriverOptions } from './stage/shapes/check-driver.ts';
export type { MorphInfo } from './stage/shapes/morph-edits.ts';
export type { SculptOptions } from './stage/shapes/sculpting.ts';
export type { ResizeOptions } from './stage/skeleton-edits.ts';
export type { Cue, CueOptions } from './stage/sound/cue.ts';
export type { SoundTrack } from './stage/sound/sound-track.ts';
export type { StageSound } from './stage/sound/stage-sound.ts';
export { createStage, type Gesture, type Stage } from './stage/stage.ts';
export type { Track } from './stage/track.ts';
export type { TimeSpan } from './stage/track-time.ts';
