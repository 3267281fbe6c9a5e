// Projects in IndexedDB. A save is one transaction, so one that fails or is cut off leaves the last good one.
import { type DBSchema, type IDBPDatabase, openDB } from 'idb';
import type { Vec2 } from '../../../components/values/space.ts';
import { written } from '../../written.ts';
import { DATABASE } from './database.ts';

/** How the editor looked at a project. */
export interface ProjectView {
  readonly pan: Vec2;
  readonly zoom: number;
  readonly tilt: number;
  /** The selected puppet's place among them. */
  readonly selected: number;
}

/** All that the gallery shows of a project. */
export interface ProjectCard {
  readonly id: string;
  readonly name: string;
  /** Milliseconds since 1970. */
  readonly modified: number;
  /** Counts the saves, so that a tab can tell that another has saved since. */
  readonly revision: number;
  readonly view: ProjectView;
  /** A data URL. */
  readonly thumbnail?: string | undefined;
}

/** They are kept apart from the saves, so that a tab which has not seen one can't undo it. */
type Amendments = Partial<Pick<ProjectCard, 'name' | 'view' | 'thumbnail'>>;

export interface ProjectStore {
  /** The newest first. */
  list(): Promise<ProjectCard[]>;
  read(id: string): Promise<{ card: ProjectCard; bytes: Uint8Array } | undefined>;
  /** False, and nothing is written, if this revision has been written before. */
  write(card: ProjectCard, bytes: Uint8Array): Promise<boolean>;
  /** Changes a card, if it is still there. Its revision stays. */
  amend(id: string, change: Amendments): Promise<void>;
  remove(id: string): Promise<void>;
}

interface Schema extends DBSchema {
  cards: { key: string; value: ProjectCard };
  files: { key: string; value: Uint8Array };
  amendments: { key: string; value: Amendments };
  /** By id and revision. Adding one twice fails, so a save needs no read first, and is complete before a page unloads. */
  revisions: { key: [string, number]; value: true };
}

const STORES = ['cards', 'files', 'amendments', 'revisions'] as const;

export function openProjectStore(name = DATABASE): ProjectStore {
  let opening: Promise<IDBPDatabase<Schema>> | undefined;
  const forget = () => {
    opening = undefined;
  };
  /** The browser may close it, as when the site's data is cleared. The next call then opens it anew. */
  function database(): Promise<IDBPDatabase<Schema>> {
    opening ??= openDB<Schema>(name, 1, {
      upgrade(db) {
        for (const store of STORES) db.createObjectStore(store);
      },
      blocking(_old, _new, { target }) {
        (target as IDBDatabase).close();
        forget();
      },
      terminated: forget,
    });
    opening.catch(forget);
    return opening;
  }
  async function begin<Mode extends IDBTransactionMode>(mode: Mode) {
    const transaction = (await database()).transaction(STORES, mode);
    // A failed request rejects this too, and only one of the two is awaited.
    transaction.done.catch(() => undefined);
    return {
      transaction,
      cards: transaction.objectStore('cards'),
      files: transaction.objectStore('files'),
      amendments: transaction.objectStore('amendments'),
      revisions: transaction.objectStore('revisions'),
    };
  }

  return {
    async list() {
      const { cards, amendments } = await begin('readonly');
      const amended = (await cards.getAll()).map(async (card) => ({ ...card, ...(await amendments.get(card.id)) }));
      return (await Promise.all(amended)).sort((a, b) => b.modified - a.modified);
    },
    async read(id) {
      const { cards, files, amendments } = await begin('readonly');
      const [card, bytes, changes] = await Promise.all([cards.get(id), files.get(id), amendments.get(id)]);
      return card && bytes && { card: { ...card, ...changes }, bytes };
    },
    async write(card, bytes) {
      const { transaction, cards, files, revisions } = await begin('readwrite');
      // After `commit`, Firefox undoes the others only if the last request fails, so the one that may is last.
      const requests = [
        cards.put(card, card.id),
        files.put(bytes, card.id),
        revisions.add(true, [card.id, card.revision]),
      ];
      transaction.commit();
      return written(transaction.done, requests).then(
        () => true,
        (error) => (error?.name === 'ConstraintError' ? false : Promise.reject(error)),
      );
    },
    async amend(id, change) {
      const { transaction, cards, amendments } = await begin('readwrite');
      const [count, before] = await Promise.all([cards.count(id), amendments.get(id)]);
      await Promise.all([count > 0 && amendments.put({ ...before, ...change }, id), transaction.done]);
    },
    async remove(id) {
      const { transaction, cards, files, amendments, revisions } = await begin('readwrite');
      const all = IDBKeyRange.bound([id, 0], [id, Infinity]);
      await Promise.all([
        cards.delete(id),
        files.delete(id),
        amendments.delete(id),
        revisions.delete(all),
        transaction.done,
      ]);
    },
  };
}
