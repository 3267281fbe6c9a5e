import { Route, X } from 'lucide-preact';
import { useState } from 'preact/hooks';
import type { ControllerState } from '../../../../components/values/controller.ts';
import { counted } from '../../../wording.ts';
import { changeState } from '../../controller/states.ts';
import type { Parts } from '../../controller/workbench.ts';
import { shortened } from '../../mix/graph-words.ts';
import { Button } from '../button.tsx';
import { Row } from './inputs.tsx';
import { MotionMenu, TreeForm } from './tree-form.tsx';

type Props = Parts & { state: ControllerState };

function Wander({ bench, controller, state: { name, motion } }: Props) {
  const graph = motion?.kind === 'graph' ? controller.graphs?.[motion.graph] : undefined;
  const motions = [...bench.own.value, ...bench.starters];
  const [wanted, want] = useState(graph?.clips.map((clip) => clip.name) ?? ['walk', 'jump', 'wave']);
  const chosen = motions.filter(({ label }) => wanted.includes(label));
  const share = bench.search.share.value;
  return (
    <div class="branch">
      <div class="chips" role="toolbar" aria-label="Motions to wander among">
        {motions.map(({ label }) => (
          <button
            key={label}
            type="button"
            class="button"
            aria-label={`Use ${label}`}
            aria-pressed={wanted.includes(label)}
            onClick={() => want(wanted.includes(label) ? wanted.filter((each) => each !== label) : [...wanted, label])}
          >
            {shortened(label, 24)}
          </button>
        ))}
      </div>
      {share === undefined ? (
        <Button
          icon={Route}
          label="Link these motions"
          about="Find where one can run into another"
          size="wide"
          disabled={chosen.length === 0}
          onClick={() => bench.wander(name, chosen)}
        />
      ) : (
        <p class="searching">
          <progress aria-label="Searching" value={share} />
          <Button icon={X} label="Cancel" about="Stop the search" size="wide" onClick={bench.search.cancel} />
        </p>
      )}
      {graph && (
        <p class="note">
          It wanders among {counted(graph.clips.length, 'motion')}, by {counted(graph.transitions.length, 'link')}.
        </p>
      )}
    </div>
  );
}

export function MotionForm(props: Props) {
  const { bench, state } = props;
  const { motion } = state;
  // The state keeps its motion until a graph has been built.
  const [asked, ask] = useState<{ at: typeof motion } | undefined>(undefined);
  const wanders = motion?.kind === 'graph' || (asked !== undefined && asked.at === motion);
  const put = (next: typeof motion) => bench.onLayer((layer) => changeState(layer, state.name, { motion: next }));
  const tree = wanders ? undefined : motion;
  const extras = [
    { words: 'Nothing', chosen: !motion, choose: () => bench.edit(put(undefined)) && ask(undefined) },
    { words: 'Wandering among motions', chosen: wanders, choose: () => ask({ at: motion }) },
  ];
  return (
    <>
      <Row label="Plays">
        <MotionMenu {...props} {...{ tree, put, extras }} label="Motion" />
      </Row>
      {wanders && <Wander {...props} />}
      {tree && <TreeForm {...props} {...{ tree, put }} label="Motion" />}
    </>
  );
}
