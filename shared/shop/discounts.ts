/** The discount is rounded down to a cent, so a total never falls below its percentage. */
export const totalAfter = (subtotalCents: number, percent: number): number =>
  subtotalCents - Math.floor((subtotalCents * percent) / 100);

/** Every total that an order can be sold for, from the list price down. */
export const ladderOf = (subtotalCents: number, stepPercent: number): number[] =>
  Array.from({ length: Math.ceil(100 / stepPercent) }, (_, step) =>
    totalAfter(subtotalCents, step * stepPercent),
  );

/** The discount that gives this total, if it is on the ladder. */
export function discountOf(
  subtotalCents: number,
  stepPercent: number,
  totalCents: number,
): number | undefined {
  const step = ladderOf(subtotalCents, stepPercent).indexOf(totalCents);
  return step < 0 ? undefined : step * stepPercent;
}
