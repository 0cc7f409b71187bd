import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { counteroffer } from '../testing/cli.ts';
import { scratchFolder } from '../testing/server.ts';
import { rowsIn } from './data/testing/archive.ts';

test('the default template is piloted into a folder, but never over real data', async () => {
  const folder = scratchFolder();
  const [file, out] = [join(folder, 'study.yaml'), join(folder, 'pilot')];
  writeFileSync(file, (await counteroffer(['study', 'template'])).stdout);
  const pilot = (to: string) => counteroffer(['study', 'pilot', file, '--participants', '12', '--out', to]);

  expect((await pilot(out)).code).toBe(0);
  const people = rowsIn(readFileSync(join(out, 'participants.csv')));
  const completers = people.filter(({ completed }) => completed !== 'false');
  expect(people).toHaveLength(12);
  expect(new Set(completers.map(({ completed }) => completed))).toEqual(new Set(['true']));
  expect(new Set(completers.map(({ condition }) => condition)).size).toBe(4);
  for (const table of ['matches', 'moves', 'answers', 'codebook'])
    expect(existsSync(join(out, `${table}.csv`)), table).toBe(true);

  writeFileSync(join(folder, 'participants.csv'), 'real');
  expect((await pilot(folder)).stderr).toMatch(/not from a pilot/);
  expect(readFileSync(join(folder, 'participants.csv'), 'utf8')).toBe('real');
});
