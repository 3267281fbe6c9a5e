import { useSignal } from '@preact/signals';
import {
  CheckCheck,
  ChevronLeft,
  ChevronRight,
  ChevronsLeft,
  ChevronsRight,
  Eye,
  Hourglass,
  PartyPopper,
} from 'lucide-preact';
import { useRef } from 'preact/hooks';
import { Button } from '../../editor/ui/button.tsx';
import { CreatureCard } from './creature-card.tsx';
import type { Desk } from './desk.ts';
import { GalleryCare } from './gallery-care.tsx';

/** Whole rows of three, four or six. */
const PAGE = 12;
const NOTES = {
  lately: ['The last to come on screen are first.', "No visitor's creature has been on screen lately."],
  joined: ['The newest come first.', "No visitor's creature has joined yet."],
  waiting: ['The newest come first.', "No visitor's creature is waiting."],
};
type List = keyof typeof NOTES;

export function GalleryTab(desk: Desk) {
  const { keeper, say, attempt } = desk;
  const all = keeper.gallery.value;
  const [joined, waiting] = [all.filter(({ approved }) => approved), all.filter(({ approved }) => !approved)];
  // The parade draws on the whole gallery, so a rude one on the screen may be on any of its pages.
  const isLarge = joined.length > PAGE;
  const list = useSignal<List>(waiting.length > 0 ? 'waiting' : isLarge ? 'lately' : 'joined');
  // As it was when the tab opened, so that no card moves from under a finger.
  const seen = useRef(keeper.office.lately()).current;
  const wantedPage = useSignal(0);
  const chosen = useSignal('');
  const turn = useRef(Promise.resolve());

  const lately = seen.flatMap((id) => joined.find((kept) => kept.id === id) ?? []);
  const listed = { lately, joined: joined.toReversed(), waiting: waiting.toReversed() }[list.value];
  const [order, none] = NOTES[list.value];
  const last = Math.max(0, Math.ceil(listed.length / PAGE) - 1);
  const page = Math.min(wantedPage.value, last);
  const shown = listed.slice(page * PAGE, (page + 1) * PAGE);
  const goTo = (to: number) => () => {
    wantedPage.value = to;
  };
  const filter = (name: List) => ({
    size: 'wide' as const,
    pressed: list.value === name,
    onClick() {
      list.value = name;
      wantedPage.value = 0;
    },
  });
  const remove = (id: string) =>
    attempt(async () => {
      chosen.value = '';
      say({ text: 'The creature is removed.', undo: await keeper.office.remove(id) });
    });

  return (
    <>
      <section class="card section" aria-label="Creatures">
        <div class="actions">
          {(isLarge || list.value === 'lately') && <Button icon={Eye} label="Seen lately" {...filter('lately')} />}
          <Button icon={PartyPopper} label={`Joined (${joined.length})`} {...filter('joined')} />
          <Button icon={Hourglass} label={`Waiting (${waiting.length})`} {...filter('waiting')} />
          {last > 0 && (
            <span class="pages">
              <Button icon={ChevronsLeft} label="Newest" disabled={page === 0} onClick={goTo(0)} />
              <Button icon={ChevronLeft} label="Newer" disabled={page === 0} onClick={goTo(page - 1)} />
              <output>{`${page + 1} of ${last + 1}`}</output>
              <Button icon={ChevronRight} label="Older" disabled={page === last} onClick={goTo(page + 1)} />
              <Button icon={ChevronsRight} label="Oldest" disabled={page === last} onClick={goTo(last)} />
            </span>
          )}
        </div>
        <p class="note">{shown.length > 0 ? `${order} Tap one, and then Remove.` : none}</p>
        <ul class="creatures">
          {shown.map((kept) => (
            <CreatureCard
              key={kept.id}
              {...{ keeper, kept }}
              isChosen={chosen.value === kept.id}
              inTurn={(work) => {
                turn.current = turn.current.then(work);
              }}
              onChoose={() => {
                chosen.value = chosen.value === kept.id ? '' : kept.id;
              }}
              onRemove={() => remove(kept.id)}
            />
          ))}
        </ul>
        {list.value === 'waiting' && shown.length > 1 && (
          <div class="actions for-all">
            <Button
              icon={CheckCheck}
              label={`Approve these ${shown.length}`}
              size="wide"
              tone="done"
              onClick={() => keeper.office.approve(shown.map(({ id }) => id))}
            />
          </div>
        )}
      </section>
      <GalleryCare {...desk} />
    </>
  );
}
