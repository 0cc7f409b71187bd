import { checkScenario } from '../scenarios/check.ts';
import { loadScenarios } from '../scenarios/read-scenarios.ts';

const percent = (share: number) => `${Math.round(share * 100)}%`;

/** Exits 1 where there is a finding. */
export async function check(file: string, { json = false }): Promise<void> {
  for (const read of loadScenarios(file)) {
    const report = await checkScenario(read);
    const { matches, dealRate, meanRounds, buyerShare, jointValueShare, findings } = report;
    if (findings.length > 0) process.exitCode = 1;
    const figures = [
      `${matches} bot matches`,
      `${percent(dealRate)} deals`,
      `${meanRounds.toFixed(1)} rounds`,
      ...(buyerShare === null ? [] : [`buyer's share ${percent(buyerShare)}`]),
      ...(jointValueShare === null ? [] : [`${percent(jointValueShare)} of the best joint value`]),
    ];
    const lines = findings.map(({ path, message }) => `  ${path.join('.')}: ${message}`);
    const text = [
      `${read.task.title}: ${figures.join(', ')}`,
      ...(lines[0] ? lines : ['  Nothing is wrong.']),
    ];
    console.log(json ? JSON.stringify({ task: read.task.id, ...report }) : text.join('\n'));
  }
}
