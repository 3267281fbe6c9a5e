import { signal } from '@preact/signals';
import type { Act, Flow, Offer, Reason } from '../act.ts';
import { dragHint } from '../hints.ts';
import { createPatience } from '../patience.ts';
import { createPuppeteer } from '../puppeteer.ts';
import type { Troupe } from '../troupe.ts';
import { poke } from './attract.ts';

/** Long enough to find out that it copies you, and to enjoy that. */
const PLAY_SECONDS: Readonly<Record<Reason, number>> = { hello: 25, declined: 7, made: 14, encore: Infinity };
/** Mashing the button does not bring creatures on faster than they pop up. */
const LEAST_TURN_SECONDS = 0.3;

export function perform(flow: Flow, troupe: Troupe, reason: Reason): Act {
  const { go, people } = flow;
  const puppeteer = createPuppeteer(troupe, (at) => poke(flow, at));
  const hintNow = dragHint(troupe.stage.puppets[0]);
  const hint = signal(people.present.length === 0 ? hintNow() : undefined);
  const record: Offer = { name: 'record', press: () => go.record(troupe) };
  const snip: Offer = { name: 'snip', press: () => go.snip(troupe) };
  const another: Offer = {
    name: 'another',
    press() {
      if (troupe.stage.time > LEAST_TURN_SECONDS) go.perform(flow.cast(), reason);
    },
  };
  const offers: Offer[] =
    reason === 'made' || reason === 'declined'
      ? [record, snip, { name: troupe.own ? 'again' : 'draw', press: go.draw }]
      : [{ name: 'make', press: go.draw }, record, another];
  const company = [...people.present];
  const allAreNew = () => people.present.length > 0 && !company.some((person) => people.present.includes(person));
  const patience = createPatience(() => PLAY_SECONDS[reason], offers[0].press);
  return {
    scene: 'perform',
    offers: () => offers,
    props: () => ({ hint: hint.value }),
    touch: puppeteer.touch,
    progress: () => (reason === 'encore' ? 0 : patience.progress()),
    step(seconds) {
      troupe.host();
      puppeteer.step(seconds);
      if (puppeteer.holds() || people.present.length > 0) hint.value = undefined;
      hint.value &&= hintNow();
      // A creature of the house does not join for somebody who has gone.
      if (puppeteer.holds()) patience.renew();
      else if (troupe.own || flow.attended()) patience.step(seconds);
      // In a queue the kiosk is never alone, and the next child needs a visit of their own.
      if (reason === 'encore' && allAreNew()) go.attract();
    },
    leave: puppeteer.leave,
  };
}
