import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { BenchmarkBoard } from '../../../shared/protocol/benchmark.ts';
import { FLAWED_MOCKS } from '../../agents/testing/mocks.ts';
import { publish } from '../../cli/publish.ts';
import { scratchFolder, serve } from '../../testing/server.ts';
import { fileIn, recordsIn } from '../testing/cli.ts';
import { mockModel, newRun } from '../testing/run.ts';
import { verifiedRows } from './verify.ts';

const SMALL = { selfPlay: ['bot:linear'], tasks: ['*/used-car'] };

test('a run is published to a serving server once, apart from live play, and can be removed', async () => {
  const said = vi.spyOn(console, 'log').mockImplementation(() => {});
  onTestFinished(() => said.mockRestore());
  const { url, dataDir } = await serve();
  const get = async (path: string) => (await fetch(`${url}/api/leaderboard${path}`)).json();
  const [full, part] = [
    newRun({ selfPlay: ['bot:linear'], tasks: ['all'] }),
    newRun({ ...SMALL, selfPlay: ['bot:conceder'] }),
  ];
  const { summary } = await full.start();
  await part.start();
  for (const { folder } of [part, full, full]) await publish(folder, { dataDir });
  expect(said).toHaveBeenLastCalledWith(expect.stringContaining('Nothing to change'));

  const { rows, reference } = BenchmarkBoard.parse(await get('/benchmark'));
  expect(rows).toMatchObject([
    { buyer: { id: 'bot:linear', kind: 'bot' }, partial: false, tasks: 111, scores: summary.scores },
    { buyer: { id: 'bot:conceder' }, partial: true, tasks: 8 },
  ]);
  expect(reference.rows[0]).toMatchObject({ name: 'Claude Opus 4.5', scores: { global: 86.9 } });
  expect((await get('?kind=model')).rows.filter(({ matches }) => matches > 0)).toEqual([]);

  await publish(full.folder, { dataDir, remove: true });
  await publish(rows[1].runId, { dataDir, remove: true });
  expect((await get('/benchmark')).rows).toEqual([]);
  await expect(publish(full.folder, { dataDir, remove: true })).rejects.toThrow(/not on the leaderboard/);
});

test("a model's run replays, with its garbled replies and its voided matches", async () => {
  const { mock } = await mockModel((request) =>
    /^You are seller/m.test(request.system) && /Rolex|Omega/.test(request.system)
      ? { status: 500 }
      : FLAWED_MOCKS.garbled(request),
  );
  const { folder, start } = newRun(
    { selfPlay: ['mock'], tasks: ['mb1pms/luxury-watch', 'mb1pms/*two-sellers', '*in-turn'] },
    [mock],
  );
  await start();
  expect(await verifiedRows(folder)).toMatchObject([{ matches: 4, voided: 1, tasks: 3 }]);
});

test.each([
  ['a score', (records) => (records[2].outcome.scores.global += 1), /line 3 .* different outcome/],
  ['a closing price', (records) => (records[0].messages.at(-1).priceCents += 100), /line 1 /],
  ['a limit', (records) => (records[0].setup.seats[0].limitCents += 100), /limits that are not those/],
  ['the words', (records) => (records[0].messages[0].text = 'Other words.'), /has changed since/],
  ['a match left out', (records) => records.pop(), /has 7 of the run's 8/],
  ['a match put in twice', (records) => (records[1] = records[0]), /line 2 .* not the match/],
  ['a result called void', (records) => (records[0].outcome.status = 'void'), /different outcome/],
])('a change to %s is refused', async (_, tamper, message) => {
  const { folder, start } = newRun(SMALL);
  await start();
  const records = recordsIn(folder);
  tamper(records);
  writeFileSync(
    join(folder, 'matches.jsonl'),
    records.map((record) => `${JSON.stringify(record)}\n`).join(''),
  );
  await expect(verifiedRows(folder)).rejects.toThrow(message);
});

test('a changed summary, other rules, an unfinished run and a stray folder are refused', async () => {
  const [changed, standard, unfinished] = [
    newRun(SMALL),
    newRun({ ...SMALL, rules: 'standard' }),
    newRun(SMALL),
  ];
  await Promise.all([
    changed.start(),
    standard.start(),
    unfinished.start({ interrupt: AbortSignal.abort() }),
  ]);
  const summary = JSON.parse(fileIn(changed.folder, 'summary.json'));
  writeFileSync(join(changed.folder, 'summary.json'), JSON.stringify({ ...summary, meanRounds: 1 }));

  await expect(verifiedRows(changed.folder)).rejects.toThrow(/"meanRounds" in summary.json/);
  await expect(verifiedRows(standard.folder)).rejects.toThrow(/standard rules/);
  await expect(verifiedRows(unfinished.folder)).rejects.toThrow(/not finished/);
  await expect(verifiedRows(scratchFolder())).rejects.toThrow(/not the folder of a bench run/);
});
