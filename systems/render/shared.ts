// What is made from an immutable value, such as the textures of a paint, is made once for all views that show it.

export interface Loan<Item extends { destroy(): void }> {
  readonly item: Item;
  value: object;
  users: number;
}

/** Players share nothing but their model, so only the module can hold this. An entry goes with its last user. */
const loans = new WeakMap<object, Loan<{ destroy(): void }>>();

/**
 * Swaps the `old` loan for one of this value. `make` is called only if nobody has that yet. It gets the old item, and
 * whether nobody else uses it: then it may change it and return it, which keeps a step of an edit cheap.
 */
export function borrow<Item extends { destroy(): void }>(
  value: object,
  old: Loan<Item> | undefined,
  make: (old: Item | undefined, isFree: boolean) => Item,
): Loan<Item> {
  let loan = loans.get(value) as Loan<Item> | undefined;
  if (!loan) {
    const item = make(old?.item, old?.users === 1);
    loan = item === old?.item ? old : { item, value, users: 0 };
    loans.delete(loan.value);
    loan.value = value;
    loans.set(value, loan);
  }
  loan.users++;
  if (old) giveBack(old);
  return loan;
}

export function giveBack(loan: Loan<{ destroy(): void }>): void {
  if (--loan.users > 0) return;
  loans.delete(loan.value);
  loan.item.destroy();
}
