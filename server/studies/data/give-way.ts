import { performance } from 'node:perf_hooks';
import { setImmediate, setTimeout } from 'node:timers/promises';

const MOST_BUSY = 0.75;
const WINDOW_MS = 20;

let windowStart = performance.eventLoopUtilization();

/** For long work to call between its steps. Moves queue up behind an event loop that never rests, however short the steps. */
export function giveWay(): Promise<void> {
  const { active, idle, utilization } = performance.eventLoopUtilization(windowStart);
  if (active + idle > WINDOW_MS) windowStart = performance.eventLoopUtilization();
  return utilization > MOST_BUSY ? setTimeout(1) : setImmediate();
}
