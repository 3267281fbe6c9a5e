// A panel borrows the view to make room for itself, and gives it back as it closes, unless the user has moved it since.
import type { Signal } from '@preact/signals';
import type { Vec2 } from '../../components/values/space.ts';

export interface View {
  readonly pan: Vec2;
  readonly zoom: number;
}

export function createViewLoans(pan: Signal<Vec2>, zoom: Signal<number>) {
  /** Every move makes a new pan, so `after` is the present one only if nothing has moved the view since. */
  const loans: { before: View; after: Vec2 }[] = [];
  const now = (): View => ({ pan: pan.value, zoom: zoom.value });
  return {
    borrow() {
      const loan = { before: now(), after: pan.value };
      loans.push(loan);
      return {
        move(change: () => void): void {
          const untouched = pan.value === loan.after;
          change();
          if (untouched) loan.after = pan.value;
        },
        giveBack(): void {
          const index = loans.indexOf(loan);
          loans.splice(index, 1);
          const later = loans.at(index);
          // A panel that opened later now has the way back in its care.
          if (later?.before.pan === loan.after) later.before = loan.before;
          else if (pan.value === loan.after) [pan.value, zoom.value] = [loan.before.pan, loan.before.zoom];
        },
      };
    },
    /** As it would be with every panel closed. */
    ownView: (): View => loans.reduceRight((view, { before, after }) => (view.pan === after ? before : view), now()),
  };
}
