import { signal } from '@preact/signals';
import type { Puppet } from '../../stage/puppet.ts';
import type { Stage } from '../../stage/stage.ts';

/** In the editor a puppet shows its timeline. Its controller runs only while it is the `driven` one. */
export function createDriving(stage: Stage) {
  const driven = signal<Puppet | undefined>(undefined);
  function apply(): void {
    for (const puppet of stage.puppets) {
      const running = puppet === driven.peek();
      if (puppet.controller && puppet.controls.running !== running) puppet.controls.running = running;
    }
  }
  const stops = [stage.onChange(apply), driven.subscribe(apply)];
  return {
    driven,
    dispose() {
      for (const stop of stops) stop();
    },
  };
}
