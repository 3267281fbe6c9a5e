// The operator's PIN. It keeps out visitors at the screen, and not someone who has the machine's files.
import { computed, signal } from '@preact/signals';
import * as v from 'valibot';
import { AniMeshError } from '../../errors.ts';
import { timeSchema } from './gallery.ts';

/** After so many wrong tries in a row there is a wait, which doubles with each further one. */
const FREE_TRIES = 3;
/** The longest is short enough that a child's poking does not shut the operator out. */
const WAIT_SECONDS = { first: 15, longest: 300 };
/** Of PBKDF2. A stored PIN depends on it. */
const ROUNDS = 100_000;

const pinSchema = v.object({
  salt: v.instance(Uint8Array<ArrayBuffer>),
  hash: v.instance(Uint8Array),
  wrongTries: v.pipe(v.number(), v.safeInteger()),
  lastTry: timeSchema,
});
type Pin = v.InferOutput<typeof pinSchema>;

async function hashOf(pin: string, salt: Uint8Array<ArrayBuffer>): Promise<Uint8Array<ArrayBuffer>> {
  const { subtle } = crypto;
  if (!subtle) throw new AniMeshError('unsupported', 'The PIN needs a page on HTTPS or on localhost.');
  const key = await subtle.importKey('raw', new TextEncoder().encode(pin), 'PBKDF2', false, ['deriveBits']);
  return new Uint8Array(
    await subtle.deriveBits({ name: 'PBKDF2', hash: 'SHA-256', salt, iterations: ROUNDS }, key, 256),
  );
}

export function createLock(now: () => number, save: (key: string, value: unknown) => void) {
  const stored = signal<Pin | undefined>(undefined);
  let isForgotten = false;
  function put(pin: Pin | undefined) {
    stored.value = pin;
    save('pin', pin);
  }
  function waitSeconds(): number {
    const pin = stored.peek();
    if (!pin || pin.wrongTries < FREE_TRIES) return 0;
    const wait = Math.min(WAIT_SECONDS.longest, WAIT_SECONDS.first * 2 ** (pin.wrongTries - FREE_TRIES));
    // A clock that is set back must not lengthen it.
    return Math.max(0, wait - Math.abs(now() - pin.lastTry) / 1000);
  }

  return {
    hasPin: computed(() => stored.value !== undefined),
    waitSeconds,
    async tryPin(tried: string): Promise<boolean> {
      const pin = stored.peek();
      if (!pin || waitSeconds() > 0) return false;
      // It counts as wrong until it is known to be right, so a reload gains nothing.
      put({ ...pin, wrongTries: pin.wrongTries + 1, lastTry: now() });
      const isRight = (await hashOf(tried, pin.salt)).every((byte, i) => byte === pin.hash[i]);
      if (isRight) put({ ...pin, wrongTries: 0 });
      return isRight;
    },
    async setPin(pin: string): Promise<void> {
      const salt = crypto.getRandomValues(new Uint8Array(16));
      put({ salt, hash: await hashOf(pin, salt), wrongTries: 0, lastTry: 0 });
    },
    forgetPin() {
      isForgotten = true;
      put(undefined);
    },
    /** It replaces a PIN that anyone may have set while the store could not be read. False if it is damaged. */
    restore(pin: unknown): boolean {
      if (pin === undefined || isForgotten) return true;
      if (!v.is(pinSchema, pin)) return false;
      if (stored.peek()) put(pin);
      else stored.value = pin;
      return true;
    },
    saveAll: () => save('pin', stored.peek()),
  };
}
