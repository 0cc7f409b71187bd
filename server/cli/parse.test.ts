import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { parseLine } from './parse.ts';

const LABELLED = '../shared/parser';

function run(lines) {
  const script = "const { parse } = await import('./server/cli/parse.ts'); await parse();";
  const { stdout, stderr, status } = spawnSync(
    process.execPath,
    ['--import=tsx', '--input-type=module', '-e', script],
    {
      input: lines.join('\r\n'),
      encoding: 'utf8',
    },
  );
  return {
    answers: stdout
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line)),
    stderr,
    status,
  };
}

const line = (text, more = {}) =>
  JSON.stringify({ text, role: 'buyer', listPrice: 90, lastCounterpartOffer: 80.5, ...more });

test('answers each line that is not blank, in dollars', () => {
  expect(
    run([`\uFEFF${line('$70.25?')}`, '', line('deal'), line('hello\u2028there'), line('60 or 70')]),
  ).toEqual({
    answers: [
      { kind: 'offer', price: 70.25 },
      { kind: 'accept', price: 80.5 },
      { kind: 'none', price: null },
      { kind: 'ambiguous', price: null, candidates: [60, 70] },
    ],
    stderr: '',
    status: 0,
  });
});

test('names a bad line, keeps its place, and goes on', () => {
  const { answers, stderr, status } = run(['{oops', '', line('70', { role: 'broker' }), line('70')]);
  expect(answers).toEqual([
    { kind: 'none', price: null, error: expect.stringMatching(/^Line 1: .*JSON/) },
    { kind: 'none', price: null, error: expect.stringMatching(/^Line 3: role: /) },
    { kind: 'offer', price: 70 },
  ]);
  expect(stderr).toMatch(/Line 1: .*\nLine 3: /);
  expect(status).toBe(1);
});

test.skipIf(!existsSync(LABELLED)).each(['messages', 'forms'])('reads the labelled %s', (name) => {
  const rows = readFileSync(`${LABELLED}/${name}.jsonl`, 'utf8').trim().split('\n');
  const misses = rows
    .map((row) => ({ wanted: JSON.parse(row).expect, got: parseLine(row) }))
    .filter(({ wanted, got }) => got.kind !== wanted.kind || got.price !== wanted.price);
  expect(misses.length / rows.length).toBeLessThanOrEqual(0.03);
  expect(misses.filter(({ got }) => got.price !== null).length / rows.length).toBeLessThanOrEqual(0.01);
});
