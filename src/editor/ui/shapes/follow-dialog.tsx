import { ArrowLeftRight, Check } from 'lucide-preact';
import { useMemo } from 'preact/hooks';
import type { MorphDriver } from '../../../../components/values/driver.ts';
import { buildSkeleton } from '../../../../systems/kinematics/build-skeleton.ts';
import { type Puppet, stateOf } from '../../../stage/puppet.ts';
import type { Editor } from '../../editor.ts';
import { CAMERA_MOVES, GROUPS, type Move, moveOf, movesIn, movesOfSkeleton } from '../../shapes/moves.ts';
import { Button } from '../button.tsx';
import { Dialog } from '../dialog.tsx';

interface RowProps {
  label: string;
  moves(): readonly Move[];
  driver: MorphDriver | undefined;
  follow(driver: Move | MorphDriver | null): void;
}

function FollowRow({ label, moves: list, driver, follow }: RowProps) {
  const moves = useMemo(list, []);
  const { index, flipped } = driver ? moveOf(moves, driver) : { index: -1, flipped: false };
  return (
    <div class="follow">
      <span>{label}</span>
      <select
        aria-label={label}
        value={driver && index < 0 ? 'own' : index}
        onChange={({ currentTarget }) => follow(moves[Number(currentTarget.value)] ?? null)}
      >
        <option value={-1}>Nothing</option>
        {driver && index < 0 && <option value="own">A move of its own</option>}
        {[...new Set(moves.map(({ group }) => group))].map((group) => (
          <optgroup key={group} label={group}>
            {moves.map(
              (move, i) =>
                move.group === group && (
                  <option key={i} value={i}>
                    {move.words}
                  </option>
                ),
            )}
          </optgroup>
        ))}
      </select>
      <Button
        icon={ArrowLeftRight}
        label={`${label}: other way round`}
        about="The other way round: it shows until the move is made"
        pressed={flipped}
        disabled={!driver}
        onClick={() => driver && follow({ measure: driver.measure, from: driver.to, to: driver.from })}
      />
    </div>
  );
}

export function FollowDialog({ editor, puppet }: { editor: Editor; puppet: Puppet }) {
  const { camera } = editor;
  const { choice } = editor.tools.sculpt;
  const morph = choice.morph.value;
  const close = () => {
    editor.dialog.value = undefined;
  };
  if (!morph) return null;
  const socket = camera.socket.value;
  const liveMoves = () => [
    ...(socket ? movesOfSkeleton(buildSkeleton(socket.joints), 'The other tracker') : CAMERA_MOVES),
    ...movesOfSkeleton(puppet.model.skeleton, 'Dragging the creature with Perform'),
  ];
  const followLive = (driver: Move | MorphDriver | null) => {
    choice.edit((own, name) => own.driveMorph(name, driver));
    const group = driver && 'group' in driver ? driver.group : undefined;
    if (group === GROUPS.hands) camera.setSubject('hands');
    if (group === GROUPS.body && camera.subject.value === 'hands') camera.setSubject('body');
  };
  const tracks = stateOf(puppet).tracks.filter(({ clip, mix, muted }) => !clip.keyed && !mix && !muted);
  return (
    <Dialog title={`What does “${morph.name}” follow?`} onClose={close}>
      <div class="shape-form">
        <FollowRow label="When I perform" moves={liveMoves} driver={morph.driver} follow={followLive} />
        <p>Turn on the camera or drag a limb, and try it. A recording keeps it.</p>
        {tracks.map((track) => (
          <FollowRow
            key={track.id}
            label={`In ${track.clip.name}`}
            moves={() => movesIn(track.clip)}
            driver={morph.trackDrivers.get(track.id)}
            follow={(driver) => choice.edit((own, name) => own.driveMorph(name, driver, { track }))}
          />
        ))}
      </div>
      <footer>
        <Button icon={Check} label="Done" size="wide" onClick={close} />
      </footer>
    </Dialog>
  );
}
