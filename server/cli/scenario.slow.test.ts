import { spawnSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { EXAMPLE, plain } from '../scenarios/testing/files.ts';
import { CLI } from '../testing/cli.ts';
import { scratchFolder } from '../testing/server.ts';

function run(text: string, ...args: string[]) {
  const cwd = scratchFolder();
  writeFileSync(join(cwd, 'case.yaml'), text);
  return { cwd, ...spawnSync(process.execPath, [CLI, ...args], { cwd, env: {}, encoding: 'utf8' }) };
}

test('bench plays a scenario file', () => {
  const flags = ['--scenario', 'case.yaml', '--self-play', 'bot:tactician', '--repeats', '3', '--out', 'run'];
  const { cwd, status } = run(EXAMPLE, 'bench', ...flags);
  expect(status).toBe(0);
  const summary = JSON.parse(readFileSync(join(cwd, 'run', 'summary.json'), 'utf8'));
  expect(summary).toMatchObject({ matches: 3, dealRate: 1 });
  expect(readFileSync(join(cwd, 'run', 'report.html'), 'utf8')).toContain('Espresso machine');
});

test.each([
  { limit: '1100', status: 0, says: 'Nothing is wrong.' },
  { limit: '600', status: 1, says: 'There is no zone of agreement' },
  { limit: 'lots', status: 1, says: 'case.yaml, line 8: buyers[0].limit "lots" is not a number' },
])('scenario check says "$says"', ({ limit, status, says }) => {
  const result = run(plain(limit), 'scenario', 'check', 'case.yaml');
  expect(result.stdout + result.stderr).toContain(says);
  expect(result.status).toBe(status);
});
