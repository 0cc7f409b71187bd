import { constants, setPriority } from 'node:os';
import { parentPort, workerData } from 'node:worker_threads';
import type { Location } from '../db/reader.ts';

/** Few enough for one commit to hold no move up. */
const BATCH = 50;

// Moves come first when cores are short. Only on Linux is a priority one thread's, and not the whole process's.
if (process.platform === 'linux') setPriority(constants.priority.PRIORITY_LOW);

// Loading is work too, so it waits for the priority.
const { openReader } = await import('../db/reader.ts');
const { Fitter } = await import('./fitter.ts');
const fitter = new Fitter(await openReader(workerData as Location));

// Batches go as text, since receiving 50,000 arrays at once would itself stall the main thread.
parentPort?.on('message', async () => {
  const writes = await fitter.refit(Date.now());
  const batches: string[] = [];
  for (let at = 0; at < writes.length; at += BATCH)
    batches.push(JSON.stringify(writes.slice(at, at + BATCH)));
  parentPort?.postMessage(batches);
});
