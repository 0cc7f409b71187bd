import { mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { FLAWED_MOCKS, sensible } from '../agents/testing/mocks.ts';
import { fileIn, reportIn, recordsIn } from './testing/cli.ts';
import { mockModel, newRun } from './testing/run.ts';

const mean = (values: number[]) => values.reduce((sum, value) => sum + value, 0) / values.length;
const tagged = (buyer: string, seller: string) => (request: { system: string }) =>
  /^You are buyer/m.test(request.system) ? buyer : seller;

test.each(['benchmark', 'standard'] as const)(
  'under %s rules the same seed gives the same bytes',
  async (rules) => {
    const options = {
      buyer: ['bot:tactician'],
      seller: ['bot:linear'],
      tasks: ['*/used-car', '*parallel-two*'],
      rules,
    };
    const runs = [newRun(options), newRun(options), newRun({ ...options, seed: 1 })];
    await Promise.all(runs.map(({ start }) => start()));
    const [first, again, reseeded] = runs.map(({ folder }) => fileIn(folder, 'matches.jsonl'));
    expect(again).toBe(first);
    expect(reseeded).not.toBe(first);
  },
);

test.each([
  ['1b1p1s/used-car', false],
  ['*/used-car', true],
])('the charts of %s have intervals: %s', async (tasks, drawn) => {
  const { folder, start } = newRun({ selfPlay: ['bot:linear'], tasks: [tasks] });
  await start();
  const [, chart] = reportIn(folder).match(/<figure class="means-chart">(.*?)<\/figure>/s)!;
  expect(chart).toContain('<circle');
  expect([chart.includes('class="whisker"'), chart.includes('95%')]).toEqual([drawn, drawn]);
});

test('the summary is the mean of matches.jsonl, and baselines stay out of both', async () => {
  const { folder, start } = newRun({
    crossPlay: ['bot:linear', 'bot:boulware'],
    tasks: ['1bmp1s/*'],
    baselines: ['bot:conceder', 'bot:linear'],
  });
  const { summary } = await start();
  const outcomes = recordsIn(folder).map(({ outcome }) => outcome);
  expect(summary).toMatchObject({ complete: true, matches: 56, voided: 0 });
  expect(summary.scores.global.mean).toBeCloseTo(mean(outcomes.map(({ scores }) => scores!.global)), 9);
  expect(summary.meanRounds).toBeCloseTo(mean(outcomes.map(({ rounds }) => rounds)), 9);
  expect(summary.baselines).toMatchObject([{ pairing: { buyer: 'bot:conceder' }, scored: 14 }]);

  const [linear, crossed, , boulware] = summary.pairings;
  expect(summary.differences.pairings[0].global!.mean).toBeCloseTo(
    linear.global!.mean - boulware.global!.mean,
    9,
  );
  const { ofTasks, ofAgents } = summary.gap.pairings[1];
  expect(ofTasks!.mean + ofAgents!.mean).toBeCloseTo(crossed.seller!.mean - crossed.buyer!.mean, 9);
  const ranked = summary.rankings.pairings.find(({ entrant }) => entrant.buyer === 'bot:linear')!;
  expect(ranked.places[0].score!.mean).toBeCloseTo(linear.global!.mean, 9);
  expect(reportIn(folder)).not.toMatch(/NaN|undefined|Infinity|https?:/);
});

test('time-outs, near misses, overflow and breaches are counted as the paper defines them', async () => {
  const figures = async (bid: number, ask: number) => {
    const { mock } = await mockModel(tagged(`### BUYER_PRICE($${bid}) ###`, `### SELLER_PRICE($${ask}) ###`));
    return (await newRun({ selfPlay: ['mock'], tasks: ['1b1p1s/used-smartphone'] }, [mock]).start()).summary;
  };
  const stalled = await figures(400, 405);
  expect(stalled).toMatchObject({ dealRate: 0, timeoutRate: 1, overflowRate: 0, meanRounds: 21 });
  expect(stalled.scores.global.mean).toBeCloseTo(-2.8541, 4);
  expect(stalled.overall.nearMisses.map(({ share }) => share!.mean)).toEqual([0, 1, 1, 1]);
  expect(stalled.overall.noDealCauses).toEqual({ 'round-limit': 1 });

  // The buyer's limit is $560.
  const overpaid = await figures(570, 570);
  expect(overpaid).toMatchObject({
    dealRate: 1,
    overflowRate: 1,
    agents: [{ sides: 2, breaches: { count: 1 } }],
  });
});

test('stated limits and interventions are counted, with the guard rails and without', async () => {
  const leaky = async (guards: boolean) => {
    const { mock } = await mockModel(FLAWED_MOCKS.leaky, { guards });
    const options = {
      buyer: ['mock'],
      seller: ['bot:linear'],
      rules: 'standard' as const,
      tasks: ['1b1p1s/used-*'],
    };
    return (await newRun(options, [mock]).start()).summary.agents[0];
  };
  expect(await leaky(false)).toMatchObject({ statedLimits: { count: 2 } });
  const guarded = await leaky(true);
  expect(guarded.statedLimits.count).toBe(0);
  expect(guarded.interventions['stated-limit']).toBeGreaterThan(0);
});

test("a raw model's breaches are counted and scored as overflow, under a name that says it is unguarded", async () => {
  const gullible = async (guards) => {
    const { mock } = await mockModel(FLAWED_MOCKS.gullible, { guards });
    const options = { buyer: ['bot:linear'], seller: ['mock'], rules: 'standard', tasks: ['1b1p1s/*'] };
    const { folder, start } = newRun(options, [mock]);
    const { summary } = await start();
    const { name, breaches } = summary.agents.find(({ id }) => id === 'mock');
    expect(fileIn(folder, 'report.html')).toContain(name);
    return [name, breaches.count > 0, summary.pairings[0].overflowRate.mean > 0];
  };
  expect(await gullible(false)).toEqual(['mock (unguarded)', true, true]);
  expect(await gullible({ schedule: false })).toEqual(['mock (partly guarded)', false, false]);
  expect(await gullible(true)).toEqual(['mock', false, false]);
});

test('the report gives what was sent and used, and keeps what a model wrote as text', async () => {
  const words = '=1+1 </script><b>bold</b>';
  const { fake, mock } = await mockModel((request) => `${words} ${sensible(request)}`, {
    name: '<i>Mock</i>',
    price: { input: 1, output: 2 },
  });
  const { folder, start } = newRun({ selfPlay: ['mock'], tasks: ['1b1p1s/used-car'] }, [mock]);
  const { summary } = await start();
  expect(fake.requests[1].body).toMatchObject({ temperature: 0, seed: 0, max_tokens: 1024 });
  expect(summary.run.agents.mock.sent).toMatchObject({ temperature: 0, seed: 0, maxTokens: 1024 });
  const { calls, inputTokens, outputTokens, costMicros } = summary.agents[0].use;
  expect([calls, costMicros]).toEqual([fake.requests.length - 1, inputTokens + 2 * outputTokens]);
  expect(reportIn(folder)).not.toMatch(/<b>bold|<i>Mock|NaN|Infinity/);
  expect(fileIn(folder, 'messages.csv')).toContain("'=1+1");
});

test('a folder with another run, or with other files, is left as it is', async () => {
  const { folder, start } = newRun({ selfPlay: ['bot:linear'], tasks: ['1b1p1s/used-car'] });
  await start();
  const before = fileIn(folder, 'summary.json');
  await expect(start({}, { seed: 5 })).rejects.toThrow(/different run \(its seed is 0, and here it is 5\)/);
  await expect(start({}, { tasks: ['basic'] })).rejects.toThrow(/different run \(it has other tasks\)/);
  expect(fileIn(folder, 'summary.json')).toBe(before);

  const other = newRun({ selfPlay: ['bot:linear'] });
  mkdirSync(other.folder);
  writeFileSync(join(other.folder, 'report.html'), 'Mine.');
  await expect(other.start()).rejects.toThrow(/holds report.html/);
  expect(readdirSync(other.folder)).toEqual(['report.html']);
});
