import { setImmediate } from 'node:timers/promises';

// A turn of the event loop reads every socket, then answers all that they asked, then commits, then writes.
// Going to the kernel between one answer and the next costs a tenth more CPU.

let reads = 0;
let turn: { read: Promise<void>; answered: Promise<void> } | undefined;

// Node runs all that the first immediate sets off before it runs the second.
const thisTurn = () =>
  (turn ??= { read: setImmediate(), answered: setImmediate().then(() => (turn = undefined)) });

/** Resolves once this turn has read every socket that had something to say. */
export function allRead(): Promise<void> {
  reads++;
  return thisTurn().read;
}

/** How many requests and socket events have come so far. */
export const readsSoFar = (): number => reads;

/** Resolves later in the same turn, when what waited for `allRead` has gone as far as it can. */
export const allAnswered = (): Promise<void> => thisTurn().answered;
