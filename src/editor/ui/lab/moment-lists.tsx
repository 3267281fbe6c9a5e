// The poses of a motion warp and the targets of a reach, as numbers, so that the keyboard can do what a drag does.
import { Plus, X } from 'lucide-preact';
import type { ComponentChildren } from 'preact';
import type { ConstrainEffect, MotionWarpEffect } from '../../../../components/values/effect.ts';
import { DEGREE } from '../../../../systems/kinematics/scalar.ts';
import { stageTime } from '../../../stage/track-time.ts';
import type { Editor } from '../../editor.ts';
import { namedJoints } from '../../timeline/curve-names.ts';
import { Button } from '../button.tsx';
import { NumberField } from '../fields.tsx';
import { JointSelect } from '../posing/joint-select.tsx';
import type { SettingsProps } from './faces.ts';

interface MomentProps {
  editor: Editor;
  joint: string;
  time: number;
  remove(): void;
  children: ComponentChildren;
}

function Moment({ editor, joint, time, remove, children }: MomentProps) {
  const subject = editor.tools.polish.lab.subject.value;
  if (!subject) return null;
  const words = namedJoints(subject.puppet).find(({ name }) => name === joint)?.words ?? joint;
  const onTimeline = stageTime(subject.state, time);
  const label = `${words} at ${onTimeline.toFixed(2)} s`;
  return (
    <fieldset class="moment" aria-label={label}>
      <button
        type="button"
        class="fold name"
        title="Go to this moment"
        onClick={() => editor.timeline.seek(onTimeline)}
      >
        {label}
      </button>
      <Button icon={X} label={`Remove ${label}`} onClick={remove} />
      <div>{children}</div>
    </fieldset>
  );
}

function AddHere({ editor }: { editor: Editor }) {
  const { lab, addHere } = editor.tools.polish;
  return (
    <div class="row">
      <JointSelect editor={editor} joint={lab.joint} root={false} />
      <Button
        icon={Plus}
        label="Add here"
        about="Hold this joint as it is at the playhead, then change the numbers"
        size="wide"
        disabled={lab.joint.name.value === undefined}
        onClick={addHere}
      />
    </div>
  );
}

export function Poses({ editor, effect: { poses }, index }: SettingsProps<MotionWarpEffect>) {
  const set = (changed: typeof poses) => editor.tools.polish.lab.set(index, { poses: changed });
  return (
    <>
      {poses.map((pose, i) => (
        <Moment key={i} editor={editor} {...pose} remove={() => set(poses.toSpliced(i, 1))}>
          <NumberField
            label="Turn"
            unit="°"
            value={pose.angle / DEGREE}
            onChange={(degrees) => set(poses.with(i, { ...pose, angle: degrees * DEGREE }))}
          />
        </Moment>
      ))}
      <AddHere editor={editor} />
    </>
  );
}

export function Targets({ editor, effect: { targets }, index }: SettingsProps<ConstrainEffect>) {
  const set = (changed: readonly object[]) => editor.tools.polish.lab.set(index, { targets: changed });
  return (
    <>
      {targets.map(({ joint, from, to, position }, i) => {
        const change = (patch: object) => set(targets.with(i, { ...targets[i], ...patch }));
        return (
          <Moment key={i} {...{ editor, joint }} time={from} remove={() => set(targets.toSpliced(i, 1))}>
            {['x', 'y'].map((label, axis) => (
              <NumberField
                key={label}
                {...{ label, unit: '', value: position[axis] }}
                onChange={(value) => change({ position: position.with(axis, value) })}
              />
            ))}
            <NumberField
              label="Hold"
              unit="s"
              value={to - from}
              onChange={(seconds) => change({ to: from + Math.max(0, seconds) })}
            />
          </Moment>
        );
      })}
      <AddHere editor={editor} />
    </>
  );
}
