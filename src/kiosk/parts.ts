import type { Webcam, WebcamOptions } from '../sources/webcam/webcam.ts';
import type { Keeper } from './keep/keeper-api.ts';
import { createPeople } from './people/people.ts';
import { createShow } from './show/show.ts';
import { mountVisitorUi } from './ui/visitor-ui.tsx';
import { createVisits } from './visit/visits.ts';

export type OpenWebcam = (options: WebcamOptions) => Promise<Webcam>;
export type Parts = Awaited<ReturnType<typeof buildParts>>;

/** All that can be thrown away and built anew from what the keeper has. If it fails halfway, nothing is left. */
export async function buildParts(host: HTMLElement, keeper: Keeper, openWebcam: OpenWebcam) {
  const made: (() => void)[] = [];
  function dispose(): void {
    for (const undo of made.splice(0).reverse()) {
      try {
        undo();
      } catch (error) {
        keeper.log(error);
      }
    }
  }
  function own<Part extends { dispose(): void }>(part: Part): Part {
    made.push(() => part.dispose());
    return part;
  }
  function layer(): HTMLElement {
    const element = host.appendChild(document.createElement('div'));
    made.push(() => element.remove());
    return element;
  }

  try {
    const show = own(await createShow(host, keeper));
    const people = own(createPeople(keeper, openWebcam));
    const visits = own(createVisits({ show, people, keeper }));
    made.push(mountVisitorUi(layer(), { visits, show, people, keeper }));
    return { show, people, visits, dispose };
  } catch (error) {
    dispose();
    throw error;
  }
}
