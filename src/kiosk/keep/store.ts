// The kiosk's database. Each write is one transaction, so a power cut leaves all of it or none.
import { type IDBPDatabase, openDB } from 'idb';
import { written } from '../../written.ts';

/** `cards` and `files` are by a creature's id, so that the gallery is listed without reading any creature. */
const SHELVES = ['cards', 'files', 'records'] as const;
export type Shelf = (typeof SHELVES)[number];

/** Without a value, it deletes. */
export interface Change {
  readonly shelf: Shelf;
  readonly key: string;
  readonly value?: unknown;
}

/** What is read may have been damaged, or written by another release, so it has no type until it is checked. */
export interface Store {
  read(shelf: Shelf, key: string): Promise<unknown>;
  list(shelf: Shelf): Promise<Map<string, unknown>>;
  /** `precious` waits until it is on the disk itself. */
  write(changes: readonly Change[], precious: boolean): Promise<void>;
  close(): void;
}

/** `onEmptied` is called if the database has to be made again, as after the site's data was cleared. */
export function openStore(name: string, onEmptied: () => void): Store {
  let opening: Promise<IDBPDatabase> | undefined;
  let wasOpen = false;
  const forget = () => {
    opening = undefined;
  };
  function close() {
    opening?.then((db) => db.close(), forget);
    forget();
  }
  async function open() {
    const db = await openDB(name, 1, {
      upgrade(made) {
        for (const shelf of SHELVES) made.createObjectStore(shelf);
        if (wasOpen) onEmptied();
      },
      blocking: close,
      terminated: forget,
    });
    wasOpen = true;
    return db;
  }
  /** A connection can die unannounced, so a failure gets one more try on a new one. */
  async function using<T>(use: (db: IDBPDatabase) => Promise<T>, tries = 2): Promise<T> {
    opening ??= open();
    const used = opening;
    try {
      return await use(await used);
    } catch (error) {
      if (isFull(error)) throw error;
      if (opening === used) close();
      if (tries === 1) throw error;
      return using(use, tries - 1);
    }
  }

  return {
    read: (shelf, key) => using((db) => db.get(shelf, key)),
    list: (shelf) =>
      using(async (db) => {
        const { store, done } = db.transaction(shelf);
        const [keys, values] = await Promise.all([store.getAllKeys(), store.getAll(), done]);
        return new Map(keys.map((key, i) => [String(key), values[i]]));
      }),
    write: (changes, precious) =>
      using((db) => {
        const transaction = db.transaction(SHELVES, 'readwrite', { durability: precious ? 'strict' : 'relaxed' });
        const requests: Promise<unknown>[] = [];
        try {
          for (const { shelf, key, value } of changes) {
            const store = transaction.objectStore(shelf);
            requests.push(value === undefined ? store.delete(key) : store.put(value, key));
          }
        } catch (error) {
          written(transaction.done, requests).catch(() => undefined);
          transaction.abort();
          throw error;
        }
        return written(transaction.done, requests);
      }),
    close,
  };
}

export const isFull = (error: unknown): boolean => (error as Error | undefined)?.name === 'QuotaExceededError';
