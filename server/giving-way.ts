import { setImmediate } from 'node:timers/promises';
import pLimit from 'p-limit';
import type { Steps } from '../../shared/tournaments/steps.ts';

// Tournaments share the event loop with live matches, whose moves must not wait for them.

const SLICE_MS = 1;
const TURNS_AT_ONCE = 2;

export async function inSlices<Value>(steps: Steps<Value>): Promise<Value> {
  for (let until = performance.now() + SLICE_MS; ;) {
    const step = steps.next();
    if (step.done) return step.value;
    if (performance.now() < until) continue;
    await setImmediate();
    until = performance.now() + SLICE_MS;
  }
}

const admitted = pLimit(TURNS_AT_ONCE);

/** Lets only a few agents' turns begin in each pass of the event loop, however many matches are open. */
export const roomForTurn = (): Promise<void> => admitted(() => setImmediate());
