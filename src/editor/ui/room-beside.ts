import type { RefObject } from 'preact';
import { useEffect } from 'preact/hooks';
import { boxOfVertices } from '../../../systems/kinematics/box.ts';
import type { Puppet } from '../../stage/puppet.ts';
import type { Editor } from '../editor.ts';
import { boxDuring } from '../room.ts';

/** Room for limbs to swing, as a share of the creature's size. */
const SWING = 0.15;
/** With less than this beside the card, the creature goes above it. */
const LEAST_PIXELS = 200;

interface Shown {
  readonly puppet: Puppet;
  /** When it plays something that leaves its place. */
  readonly journey?: { start: number; seconds: number } | undefined;
  /** Whether it plays something other than its tracks. */
  readonly trying: boolean;
}

/** If the card has come up over the creature or its path, slides the paper out from under it, and back when it closes. */
export function useRoomBeside({ stage, viewport }: Editor, card: RefObject<HTMLElement | null>, shown: Shown): void {
  const { puppet, journey, trying } = shown;
  const size = viewport.size.value;
  useEffect(() => {
    const [own, chrome, panels] = ['.card', '.chrome', '.panels'].map((name) =>
      card.current?.closest(name)?.getBoundingClientRect(),
    );
    if (!stage.puppets.includes(puppet) || !own || !chrome || !panels) return;
    const box = journey
      ? boxDuring(stage, [puppet], journey.start, journey.seconds)
      : boxOfVertices(puppet.mesh().positions);
    const [[left, top], [right, bottom]] = [
      viewport.toScreen([box.left, box.top]),
      viewport.toScreen([box.right, box.bottom]),
    ];
    const edge = own.left - chrome.left;
    const isOnPaper = left > 0 && top > 0 && bottom < chrome.height;
    if (!journey && isOnPaper && right + SWING * (right - left) < edge) return;
    const ceiling = panels.top - chrome.top;
    const [width, height] = edge < LEAST_PIXELS ? [chrome.width, own.top - panels.top] : [edge, panels.height];
    const [x, y] = [(left + right) / 2, (top + bottom) / 2];
    const loan = viewport.borrow();
    loan.move(() => {
      viewport.zoomBy(Math.min(1, Math.min(width / (right - left), height / (bottom - top)) / (1 + SWING)), [x, y]);
      viewport.panBy([width / 2 - x, ceiling + height / 2 - y]);
    });
    return loan.giveBack;
  }, [puppet, journey, trying, size]);
}
