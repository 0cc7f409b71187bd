import { performance } from 'node:perf_hooks';
import { setImmediate, setTimeout } from 'node:timers/promises';
import pLimit from 'p-limit';
import type { Steps } from '../shared/tournaments/steps.ts';

// Exports, reports and tournaments share the event loop with live matches, whose moves must not wait for them.

const MOST_BUSY = 0.7;
const WINDOW_MS = 20;
/** So that long work ends even on a server that is never quiet. */
const LONGEST_REST_MS = 20;
const SLICE_MS = 1;
const TURNS_AT_ONCE = 2;

let windowStart = performance.eventLoopUtilization();

function isBusy(): boolean {
  const { active, idle, utilization } = performance.eventLoopUtilization(windowStart);
  if (active + idle > WINDOW_MS) windowStart = performance.eventLoopUtilization();
  return utilization > MOST_BUSY;
}

/** For long work to call between its steps. Moves queue up behind an event loop that never rests, however short the steps. */
export async function giveWay(): Promise<void> {
  await setImmediate();
  const until = performance.now() + LONGEST_REST_MS;
  while (isBusy() && performance.now() < until) await setTimeout(1);
}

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
