import type { RefObject } from 'preact';
import { useEffect } from 'preact/hooks';
import type { Box } from '../../../components/values/space.ts';
import { boxOfVertices } from '../../../systems/kinematics/box.ts';
import type { Editor } from '../editor.ts';

/** Room for limbs to swing, as a share of a creature's size. */
const SWING = 0.15;
/** Panels that take less of the screen's width stand beside the stage, as on a phone that lies on its side. */
const BESIDE = 0.8;

function roomsBy({ viewport }: Editor, card: Box, panels: Box): Box[] {
  const [[width, height], [above, below]] = [viewport.size.value, viewport.covered.value];
  const [top, bottom] = below ? [above, height - below] : [panels.top, panels.bottom];
  if (panels.right - panels.left < BESIDE * width) return [{ left: 0, top, right: panels.left, bottom }];
  return [
    { left: 0, top, right: card.left, bottom },
    { left: 0, top: card.bottom, right: width, bottom },
  ];
}

function clearOf({ stage, viewport }: Editor, card: Box): void {
  const meshes = stage.puppets.filter(({ model }) => !model.prop).map((puppet) => puppet.mesh().positions);
  const isCovered = (positions: Float32Array) => {
    const { left, top, right, bottom } = boxOfVertices(positions);
    const [x, y] = viewport.toScreen([right + SWING * (right - left), top - SWING * (bottom - top)]);
    return x > card.left && y < card.bottom && viewport.toScreen([left, 0])[0] < card.right;
  };
  if (meshes.some(isCovered)) viewport.fit(boxOfVertices(...meshes), viewport.zoom.value);
}

/**
 * For a card in the studio's top right corner. If it opens or grows over a creature, the paper slides out from under it,
 * and whatever is fitted to the screen later keeps clear of it too.
 */
export function useRoomByCorner(editor: Editor, card: RefObject<HTMLElement | null>): void {
  useEffect(() => {
    const { viewport } = editor;
    const [element, panels] = [card.current, card.current?.closest('.panels')];
    if (!element || !panels) return;
    const loan = viewport.borrow();
    const measure = () => {
      viewport.rooms.value = roomsBy(editor, element.getBoundingClientRect(), panels.getBoundingClientRect());
    };
    const observer = new ResizeObserver((changes) => {
      measure();
      // The paper must not slide under a pen, or in the middle of a take.
      const busy = editor.take.value.phase === 'recording' || document.querySelector('.surface:active');
      if (!busy && changes.some(({ target }) => target === element))
        loan.move(() => clearOf(editor, element.getBoundingClientRect()));
    });
    for (const each of [element, panels]) observer.observe(each);
    const unsubscribe = viewport.covered.subscribe(measure);
    return () => {
      observer.disconnect();
      unsubscribe();
      viewport.rooms.value = [];
      loan.giveBack();
    };
  }, [editor]);
}
