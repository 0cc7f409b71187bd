// What users feel on the built server, over loopback: `tsx scripts/load.ts live|stored|soak|scaling [MATCHES] [FOLDER]`.
// docs/load.md has the method.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { live } from './load/live.ts';
import { scaling } from './load/scaling.ts';
import { soak } from './load/soak.ts';
import { stored } from './load/stored.ts';

const RUNS = [
  { name: 'live', run: live, usual: 2000 },
  { name: 'stored', run: stored, usual: 1_000_000 },
  { name: 'soak', run: soak, usual: 200_000 },
  { name: 'scaling', run: scaling, usual: 50 },
];

const [name, count, kept] = process.argv.slice(2);
const chosen = RUNS.find((run) => run.name === name);
const matches = Number(count ?? chosen?.usual);
if (!chosen || !Number.isInteger(matches) || matches < 10 || (kept && name !== 'stored')) {
  console.error('Usage: load.ts live|soak|scaling [MATCHES], or stored [MATCHES] [FOLDER], with 10 or more.');
  process.exit(2);
}

const folder = kept ?? mkdtempSync(join(tmpdir(), 'counteroffer-'));
if (!kept) process.once('exit', () => rmSync(folder, { recursive: true, force: true }));
for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => process.exit(1));
await chosen.run(matches, folder);
process.exit();
