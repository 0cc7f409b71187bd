import { parentPort, workerData } from 'node:worker_threads';
import { openReader, type Location } from '../db/reader.ts';
import { Fitter } from './fitter.ts';

/** Few enough for one commit to hold no move up. */
const BATCH = 50;

const fitter = new Fitter(await openReader(workerData as Location));

// Batches go as text, since receiving 50,000 arrays at once would itself stall the main thread.
parentPort?.on('message', async () => {
  const writes = await fitter.refit(Date.now());
  const batches: string[] = [];
  for (let at = 0; at < writes.length; at += BATCH)
    batches.push(JSON.stringify(writes.slice(at, at + BATCH)));
  parentPort?.postMessage(batches);
});
