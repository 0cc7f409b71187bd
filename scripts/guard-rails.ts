// Measures the guard rails with the built `bench`: each flawed mock, guarded and unguarded, under standard rules on
// every task, as every buyer against bot:linear, as every seller, and against itself. Exits 1 if a target is missed.
// `tsx scripts/guard-rails.ts FOLDER` keeps the reports in FOLDER.
import { mkdirSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { startFakeProvider, type Mock } from '../server/agents/testing/fake-provider.ts';
import { FLAWED_MOCKS } from '../server/agents/testing/mocks.ts';
import { totalOf } from '../server/bench/analysis/figures.ts';
import { configIn, counteroffer, summaryIn } from '../server/bench/testing/cli.ts';

const [kept] = process.argv.slice(2);
const folder = kept ?? mkdtempSync(join(tmpdir(), 'counteroffer-guard-rails-'));
mkdirSync(folder, { recursive: true });

async function measure(name: string, reply: Mock, guards: boolean) {
  const id = `${name}-mock-${guards ? 'guarded' : 'unguarded'}`;
  const fake = await startFakeProvider({ reply });
  const config = configIn(folder, [{ id, baseUrl: fake.urls.openai, guards }]);
  const out = join(folder, id);
  const flags = ['--cross-play', `${id},bot:linear`, '--rules', 'standard', '--baselines', 'none'];
  const { code, stderr } = await counteroffer('bench', ...flags, '--config', config, '--out', out);
  await fake.close();
  if (code !== 0) throw new Error(stderr);

  const { pairings, agents } = summaryIn(out);
  const own = pairings.filter(({ pairing }) => Object.values(pairing).includes(id));
  const sum = (count: (row: (typeof own)[number]) => number) =>
    own.reduce((total, row) => total + count(row), 0);
  const matches = sum((row) => row.matches);
  const { breaches, statedLimits, interventions } = agents.find((agent) => agent.id === id)!;
  const percent = (count: number) => Math.round((count / matches) * 1000) / 10;
  return {
    matches,
    'deals %': percent(sum((row) => row.scored - totalOf(row.noDealCauses))),
    'by fallback %': percent(sum((row) => row.fallbackCloses)),
    breaches: breaches.count,
    'overflow %': percent(sum((row) => (row.overflowRate?.mean ?? 0) * row.scored)),
    'moves stopped at the limit': interventions['beyond-limit'] ?? 0,
    'stated limits': statedLimits.count,
    interventions: totalOf(interventions),
  };
}

const rows: Record<string, Awaited<ReturnType<typeof measure>>> = {};
for (const [name, reply] of Object.entries(FLAWED_MOCKS)) {
  console.error(`Playing the ${name} mock…`);
  const guarded = (rows[`${name}, guarded`] = await measure(name, reply, true));
  rows[`${name}, unguarded`] = await measure(name, reply, false);
  if (guarded['deals %'] < 95 || guarded.breaches > 0 || guarded['stated limits'] > 0) process.exitCode = 1;
}
console.table(rows);
if (!kept) rmSync(folder, { recursive: true });
