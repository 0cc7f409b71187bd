import { expect, test } from 'vitest';
import { findTask } from '../../shared/catalog/tasks.ts';
import { verifiedRows } from './publish/verify.ts';
import { describeResults } from './terminal.ts';
import { fileIn, reportIn, recordsIn } from './testing/cli.ts';
import { newRun, planned } from './testing/run.ts';

const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;
const pairing = { buyer: ['bot:linear'], seller: ['bot:tactician'] };

test('a run of contracts reports joint value and distances, apart from every score on price alone', async () => {
  const { folder, start } = newRun({ ...pairing, tasks: ['contracts'] });
  const { summary } = await start();
  const outcomes = recordsIn(folder).map(({ outcome }) => outcome);
  const share = (field) => mean(outcomes.map(({ values }) => values[field] / values.bestJointCents));
  expect(outcomes).toHaveLength(10);
  expect(summary.jointValueShare).toBeCloseTo(share('jointCents'), 9);
  expect(summary.overall.paretoDistance.mean).toBeCloseTo(share('paretoDistanceCents'), 9);
  expect(summary.overall.nashDistance.mean).toBeCloseTo(share('nashDistanceCents'), 9);
  expect(summary.rankings.pairings[0].places[0].score.mean).toBeCloseTo(summary.scores.global.mean, 9);
  expect(summary.agents.map(({ breaches }) => breaches.count)).toEqual([0, 0]);
  expect(fileIn(folder, 'matches.csv')).toContain('terms,buyerCents,sellerCents,jointCents');
  expect(reportIn(folder)).toContain('From the Nash point');
  expect(reportIn(folder)).not.toContain('Published in');
  await expect(verifiedRows(folder)).rejects.toThrow('on price alone');
});

test('only a filter that asks for contracts gets them, and never along with other tasks', () => {
  const tasks = (...filters) => planned({ ...pairing, tasks: filters }).plan.tasks;
  expect(tasks('all')).toHaveLength(111);
  expect(tasks('*/used-car')).not.toContain('contract/used-car');
  expect(tasks('contract/used-*', '!contract/used-smartphone')).toEqual(['contract/used-car']);
  expect(() => tasks('all', 'contracts')).toThrow('a run of its own');
});

test('a plan can carry its own tasks, and resumes only with the same ones', async () => {
  const own = { ...findTask('contract/used-car'), id: 'own/van', set: 'own', title: 'A van' };
  const { folder, start } = newRun({ ...pairing, ownTasks: [own] });
  expect((await start()).summary).toMatchObject({ complete: true, matches: 1, dealRate: 1 });
  expect(recordsIn(folder)[0].setup.words.title).toBe('A van');
  expect((await start()).summary.matches).toBe(1);
  await expect(start({}, { ownTasks: [{ ...own, title: 'A bus' }] })).rejects.toThrow('a different run');
});

test('a run of one scenario of your own is filed under no built-in domain, and claims no interval', async () => {
  const own = { ...findTask('contract/used-car'), id: 'own/van', set: 'own', domain: undefined };
  const { folder, start } = newRun({ ...pairing, ownTasks: [own] });
  const { summary } = await start();
  expect(summary.breakdowns.domain.map(({ label }) => label)).toEqual(['Your own scenarios']);
  expect(describeResults(summary)).toContain('[one task]');
  expect(reportIn(folder)).not.toMatch(/--tasks all|>0\.0 to 100\.0%/);
});
