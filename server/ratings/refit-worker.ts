import { parentPort, workerData } from 'node:worker_threads';
import Sqlite from 'better-sqlite3';
import { Fitter } from './fitter.ts';

/** Few enough for one commit to hold no move up. */
const BATCH = 50;

const fitter = new Fitter(new Sqlite(workerData as string, { readonly: true }));

// Batches go as text, since receiving 50,000 arrays at once would itself stall the main thread.
parentPort?.on('message', () => {
  const writes = fitter.refit(Date.now());
  const batches: string[] = [];
  for (let at = 0; at < writes.length; at += BATCH)
    batches.push(JSON.stringify(writes.slice(at, at + BATCH)));
  parentPort?.postMessage(batches);
});
