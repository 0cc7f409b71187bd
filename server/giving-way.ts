import { performance } from 'node:perf_hooks';
import { setImmediate, setTimeout } from 'node:timers/promises';
import pLimit from 'p-limit';
import type { Steps } from '../shared/tournaments/steps.ts';
import { readsSoFar } from './loop-turn.ts';

// Exports, reports and tournaments share the event loop with live matches, whose moves must not wait for them.

const MOST_BUSY = 0.7;
const WINDOW_MS = 20;
/** So that long work ends even on a server that is never quiet. */
const LONGEST_REST_MS = 20;
/** After this long with no request, there is nobody to rest for. */
const QUIET_MS = 100;
const SLICE_MS = 1;
const TURNS_AT_ONCE = 2;

let windowStart = performance.eventLoopUtilization();

const lastAsked = { reads: 0, at: -Infinity };

function hasCallers(now: number): boolean {
  if (readsSoFar() !== lastAsked.reads) Object.assign(lastAsked, { reads: readsSoFar(), at: now });
  return now - lastAsked.at < QUIET_MS;
}

function isBusy(): boolean {
  const { active, idle, utilization } = performance.eventLoopUtilization(windowStart);
  if (active + idle > WINDOW_MS) windowStart = performance.eventLoopUtilization();
  return utilization > MOST_BUSY;
}

/** For long work to call between its steps. Moves queue up behind an event loop that never rests, however short the steps. */
export async function giveWay(): Promise<void> {
  await setImmediate();
  const began = performance.now();
  if (!hasCallers(began)) return;
  while (isBusy() && performance.now() < began + LONGEST_REST_MS) await setTimeout(1);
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
