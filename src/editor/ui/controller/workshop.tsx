// The panel's body once there is a controller: the diagram, the controls to try, and the form of what is picked.
import { Layers2, Plus, WandSparkles, ZoomIn } from 'lucide-preact';
import { useRef, useState } from 'preact/hooks';
import { freshName } from '../../../wording.ts';
import { addLayer } from '../../controller/layers.ts';
import { addState, allStates, namesIn, pathTo, pinStates, withoutPositions } from '../../controller/states.ts';
import { clipTree } from '../../controller/trees.ts';
import { fitted } from '../../controller/words.ts';
import type { Parts } from '../../controller/workbench.ts';
import { Button } from '../button.tsx';
import { Diagram, type DiagramProps } from './diagram.tsx';
import { LayerForm } from './layer-form.tsx';
import { ParametersForm } from './parameters-form.tsx';
import { StateForm } from './state-form.tsx';
import { TransitionForm } from './transition-form.tsx';
import { TryOut } from './try-out.tsx';

/** Undo may have taken away what was picked. */
function Form(props: Parts) {
  const { bench, layer } = props;
  const choice = bench.choice.value;
  const state = choice.kind === 'state' && pathTo(layer.states, choice.name).at(-1);
  const transition = choice.kind === 'transition' && layer.transitions?.[choice.index];
  if (state) return <StateForm {...props} state={state} />;
  if (transition) return <TransitionForm {...props} index={choice.index} transition={transition} />;
  return choice.kind === 'parameters' ? <ParametersForm {...props} /> : <LayerForm {...props} />;
}

function Bar({ bench, controller, layer, enlarged, drawnAt, onEnlarge }: DiagramProps & { onEnlarge(): void }) {
  const choice = bench.choice.value;
  /** In the group that is picked, or beside the state that is. */
  function add(): void {
    const name = freshName('new state', namesIn(layer.states));
    const group = pathTo(layer.states, choice.kind === 'state' ? choice.name : undefined).findLast(
      (each) => each.states,
    );
    const state = { name, motion: clipTree('wave') };
    bench.editLayer((now) => addState(pinStates(now, drawnAt.current), state, group?.name), { kind: 'state', name });
  }
  return (
    <div class="above">
      <div class="chips ways" role="toolbar" aria-label="Layers">
        {controller.layers.map(({ name }, index) => (
          <button
            key={index}
            type="button"
            class="button"
            aria-label={`Layer ${name}`}
            aria-pressed={index === bench.layerIndex.value}
            onClick={() => bench.showLayer(index)}
          >
            {fitted(name)}
          </button>
        ))}
        <Button
          icon={Layers2}
          label="Add a layer"
          about="Add a layer, to move some parts by themselves"
          onClick={() => bench.edit(addLayer) && bench.showLayer(controller.layers.length)}
        />
      </div>
      <Button icon={ZoomIn} label="Enlarge the diagram" pressed={enlarged} onClick={onEnlarge} />
      <Button
        icon={WandSparkles}
        label="Tidy"
        about="Arrange the boxes afresh"
        size="wide"
        disabled={!allStates(layer.states).some(({ position }) => position)}
        onClick={() => bench.editLayer((now) => ({ ...now, states: withoutPositions(now.states) }))}
      />
      <Button icon={Plus} label="Add a state" size="wide" onClick={add} />
    </div>
  );
}

export function Workshop(props: Parts) {
  const [enlarged, setEnlarged] = useState(false);
  const drawnAt: DiagramProps['drawnAt'] = useRef(new Map());
  const shown = { ...props, enlarged, drawnAt };
  return (
    <div class="workshop">
      <div class="machine">
        <Bar {...shown} onEnlarge={() => setEnlarged(!enlarged)} />
        <Diagram {...shown} />
        <TryOut {...props} />
      </div>
      <div class="form">
        <Form {...props} />
      </div>
    </div>
  );
}
