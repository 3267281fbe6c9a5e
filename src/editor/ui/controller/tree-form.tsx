import { Plus, X } from 'lucide-preact';
import type { BlendTree, Controller, LineTree, PlaneTree } from '../../../../components/values/controller.ts';
import { numbersOf, withNumbers } from '../../controller/parameters.ts';
import { blendFrom, clipTree, READY_MADE, withChildAdded, withClip } from '../../controller/trees.ts';
import { patched } from '../../controller/values.ts';
import type { Change, Parts } from '../../controller/workbench.ts';
import { Button } from '../button.tsx';
import { AmountRow, Check, Menu, NumberInput, named, Row } from './inputs.tsx';

const BLENDS = [
  ['blend1d', 'A blend along a line', 1],
  ['blend2d', 'A blend on a pad', 2],
  ['additive', 'One added to another', 0],
] as const;

interface Props<Tree = BlendTree> extends Parts {
  label: string;
  tree: Tree;
  /** The change that puts another tree in its place. */
  put(tree: BlendTree): Change;
}

/** Something more that the menu offers. */
export interface Extra {
  readonly words: string;
  readonly chosen: boolean;
  choose(): void;
}

export function MotionMenu(props: Props<BlendTree | undefined> & { extras?: readonly Extra[] }) {
  const { bench, controller, label, tree, put, extras = [] } = props;
  const option = (words: string, chosen: boolean, make: (whole: Controller) => [Controller, BlendTree]): Extra => ({
    words,
    chosen,
    choose: () =>
      bench.edit((whole) => {
        const [next, made] = make(whole);
        return put(made)(next);
      }),
  });
  const kept = Object.keys(controller.clips ?? {});
  const current = tree?.kind === 'clip' ? tree : undefined;
  const playing = (clip: string): BlendTree => (current ? { kind: 'clip', clip, ...flagsOf(current) } : clipTree(clip));
  const options = [
    ...[...new Set([...kept, ...READY_MADE])].map((name) =>
      option(name, current?.clip === name, (whole) => [whole, playing(name)]),
    ),
    ...bench.own.value.map((motion) =>
      option(`${motion.label} (from the timeline)`, false, (whole) => {
        const [next, name] = withClip(whole, motion.label, motion.clip());
        return [next, playing(name)];
      }),
    ),
    ...BLENDS.map(([kind, words, numbers]) =>
      option(words, tree?.kind === kind, (whole) => {
        const next = withNumbers(whole, numbers);
        return [next, blendFrom(kind, tree, numbersOf(next))];
      }),
    ),
    ...extras,
  ];
  return (
    <Menu
      label={label}
      value={options.findLast(({ chosen }) => chosen)}
      options={options.map((each) => [each, each.words] as const)}
      onChange={(each) => each?.choose()}
    />
  );
}

/** Another clip keeps these, but plays whole. */
const flagsOf = ({ loop, rises }: { loop?: boolean; rises?: boolean }) =>
  patched<{ loop?: boolean; rises?: boolean }>({}, { loop, rises });

function Children(props: Props<LineTree | PlaneTree>) {
  const { bench, controller, label, tree, put } = props;
  const by = tree.kind === 'blend1d' ? [tree.parameter] : tree.parameters;
  const children: readonly { at: number | readonly number[]; tree: BlendTree }[] = tree.children;
  const withChildren = (next: typeof children) => put({ ...tree, children: next } as BlendTree);
  // A pad needs two different numbers, so choosing the other one swaps them.
  const steeredBy = (axis: number, name: string): BlendTree => {
    if (tree.kind === 'blend1d') return { ...tree, parameter: name };
    const other = by[1 - axis] === name ? by[axis] : by[1 - axis];
    return { ...tree, parameters: axis === 0 ? [name, other] : [other, name] };
  };
  const moved = (index: number, axis: number, to: number) => {
    const { at } = children[index];
    const next = children.with(index, { ...children[index], at: typeof at === 'number' ? to : at.with(axis, to) });
    return tree.kind === 'blend1d' ? next.toSorted((a, b) => Number(a.at) - Number(b.at)) : next;
  };
  return (
    <>
      <Row label="Steered by">
        {by.map((name, axis) => (
          <Menu
            key={axis}
            label={`${label}: steered by${axis ? ', second' : ''}`}
            value={name}
            options={named(numbersOf(controller))}
            onChange={(chosen) => bench.edit(put(steeredBy(axis, chosen)))}
          />
        ))}
      </Row>
      {children.map((child, index) => {
        const own = {
          ...props,
          label: `${label} ${index + 1}`,
          tree: child.tree,
          put: (next: BlendTree) => withChildren(children.with(index, { ...child, tree: next })),
        };
        return (
          <div key={index}>
            <div class="row">
              at
              {[child.at].flat().map((at, axis) => (
                <NumberInput
                  key={axis}
                  label={`${own.label}: ${by[axis]}`}
                  value={at}
                  onChange={(to) => bench.edit(withChildren(moved(index, axis, to)))}
                />
              ))}
              <MotionMenu {...own} />
              <Button
                icon={X}
                label={`Remove ${own.label}`}
                disabled={children.length <= 2}
                onClick={() => bench.edit(withChildren(children.toSpliced(index, 1)))}
              />
            </div>
            {child.tree.kind !== 'clip' && <TreeForm {...own} />}
          </div>
        );
      })}
      <Button icon={Plus} label="Add to the blend" size="wide" onClick={() => bench.edit(put(withChildAdded(tree)))} />
    </>
  );
}

/** What there is to set about a tree, below the menu that chose it. */
export function TreeForm(props: Props) {
  const { bench, label, tree, put } = props;
  if (tree.kind === 'clip') {
    const flag = (key: 'loop' | 'rises') => ({
      checked: tree[key] !== false,
      onChange: (on: boolean) => bench.edit(put(patched(tree, { [key]: on ? undefined : false }))),
    });
    return (
      <div class="row">
        <Check label="Repeats" about="If not, it holds its last pose" {...flag('loop')} />
        <Check label="Rises and falls" about="If not, the game sets how high it is" {...flag('rises')} />
      </div>
    );
  }
  if (tree.kind !== 'additive')
    return (
      <div class="branch">
        <Children {...props} tree={tree} />
      </div>
    );
  const half = (key: 'base' | 'added', words: string) => {
    const own = {
      ...props,
      label: `${label}: ${words}`,
      tree: tree[key],
      put: (next: BlendTree) => put({ ...tree, [key]: next }),
    };
    return (
      <>
        <Row label={words}>
          <MotionMenu {...own} />
        </Row>
        {own.tree.kind !== 'clip' && <TreeForm {...own} />}
      </>
    );
  };
  return (
    <div class="branch">
      {half('base', 'Start with')}
      {half('added', 'Add')}
      <AmountRow
        {...props}
        label="How much"
        value={tree.weight}
        max={1}
        change={(weight) => put({ ...tree, weight })}
      />
    </div>
  );
}
