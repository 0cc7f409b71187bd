import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { SCRIPT, STYLES } from '../../generated/report.ts';
import { outputOf, spawnCli } from '../../testing/cli.ts';
import type { Summary } from '../analysis/summary.ts';
import type { MatchRecord } from '../record.ts';

/** Starts the built `counteroffer`, with no key in its environment but those given. */
export function start(args: string[], { env = {}, nodeFlags = [] as string[] } = {}) {
  const child = spawnCli(args, { env, nodeFlags });
  return { child, ended: outputOf(child) };
}

export const counteroffer = (...args: string[]) => start(args).ended;

/** Writes a configuration of these agents into the folder, and gives its path. */
export function configIn(folder: string, agents: object[]): string {
  const file = join(folder, 'config.json');
  writeFileSync(
    file,
    JSON.stringify({ agents: agents.map((agent) => ({ provider: 'openai', model: 'mock-1', ...agent })) }),
  );
  return file;
}

export const fileIn = (folder: string, name: string): string => readFileSync(join(folder, name), 'utf8');

export const summaryIn = (folder: string): Summary => JSON.parse(fileIn(folder, 'summary.json'));

export const recordsIn = (folder: string): MatchRecord[] =>
  fileIn(folder, 'matches.jsonl')
    .split('\n')
    .flatMap((line) => (line ? [JSON.parse(line)] : []));

/** The report without the script and the style sheet that every report has. */
export const reportIn = (folder: string): string =>
  fileIn(folder, 'report.html').replace(SCRIPT, '').replace(STYLES, '');
