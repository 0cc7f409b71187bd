import progressBar from 'cli-progress';
import type { Estimate } from '../../shared/protocol/benchmark.ts';
import type { Halt } from '../runs/supervisor.ts';
import type { Summary } from './analysis/summary.ts';
import { ROUNDS, type UsePerRound } from './estimate.ts';
import { counted, dollars, whole } from './format.ts';
import { labelled, type Plan } from './plan.ts';
import type { Progress } from './play.ts';

const BAR_WIDTH = 24;

/** Draws on standard error: a bar on a terminal, and a line now and then in a log. Gives the way to stop it. */
export function showProgress(read: () => Progress): () => void {
  const began = performance.now();
  const format = () => {
    const { total, over, failed, fraction, spentMicros } = read();
    const filled = Math.floor((over / total) * BAR_WIDTH);
    const seconds = ((performance.now() - began) / 1000) * (1 / fraction - 1);
    const left =
      fraction > 0
        ? `${progressBar.Format.TimeFormat(Math.ceil(seconds), { autopaddingChar: '' }, 1)} left`
        : 'starting';
    const parts = [
      `${whole(over)}/${whole(total)} matches`,
      fraction < 1 && left,
      `${dollars(spentMicros)} spent`,
      failed > 0 && `${failed} failed`,
    ];
    return `${'█'.repeat(filled).padEnd(BAR_WIDTH, '░')} ${parts.filter(Boolean).join(' · ')}`;
  };
  const bar = new progressBar.SingleBar({
    format,
    fps: 5,
    linewrap: true,
    noTTYOutput: true,
    notTTYSchedule: 15_000,
  });
  bar.start(1, 0);
  return () => bar.stop();
}

export function describePlan({ tasks, pairings, repeats, rules, seed }: Plan): string {
  const factors = [
    counted(tasks.length, 'task'),
    counted(pairings.length, 'pairing'),
    counted(repeats, 'repeat'),
  ];
  const matches = counted(tasks.length * pairings.length * repeats, 'match', 'matches');
  return `${matches}: ${factors.join(' × ')}, ${rules} rules, seed ${seed}`;
}

function columns(rows: string[][]): string {
  const width = (column: number) => Math.max(...rows.map((row) => row[column]?.length ?? 0));
  return rows
    .map((row) =>
      row
        .map((cell, column) => cell.padEnd(width(column)))
        .join('  ')
        .trimEnd(),
    )
    .join('\n');
}

export function describeEstimate(uses: UsePerRound[]): string {
  if (uses.length === 0) return `Estimated cost: ${dollars(0)}. Only bots play, so no model is called.`;
  const range = (perRound: number, show = whole) =>
    `${show(perRound * ROUNDS.quick)} to ${show(perRound * ROUNDS.slow)}`;
  const cost = (micros: number | null) =>
    micros === null ? 'price unknown' : micros === 0 ? 'free' : range(micros, dollars);
  const total = uses.reduce((sum, { costMicros }) => sum + (costMicros ?? 0), 0);
  const unpriced = uses.filter(({ costMicros }) => costMicros === null).map(({ id }) => id);
  const without =
    unpriced.length > 0 ? `, without ${unpriced.join(', ')} (give a price in the configuration)` : '';
  return [
    columns([
      ['Agent', 'Calls', 'Tokens', 'Cost'],
      ...uses.map((use) => [use.id, range(use.calls), range(use.tokens), cost(use.costMicros)]),
    ]),
    `Estimated cost: ${unpriced.length === uses.length ? 'unknown (give a price in the configuration)' : range(total, dollars) + without}.`,
    `The range is for matches of ${ROUNDS.quick} to ${ROUNDS.slow} rounds, as in the published models. --max-cost sets a hard limit.`,
  ].join('\n');
}

export function describeResults({ run, pairings, voided }: Summary): string {
  const interval = ({ low, high, tasks }: Estimate) =>
    tasks === 1 ? 'one task' : `${low.toFixed(1)}, ${high.toFixed(1)}`;
  const score = (estimate: Estimate | null) =>
    estimate ? `${estimate.mean.toFixed(1)} [${interval(estimate)}]` : '–';
  const percent = (rate: Estimate | null) => (rate ? `${(rate.mean * 100).toFixed(1)}%` : '–');
  const hasTerms = pairings.some(({ jointValue }) => jointValue);
  const table = columns([
    [
      'Buyer',
      'Seller',
      'Global [95%]',
      'Buyer',
      'Seller',
      'Deals',
      'Overflow',
      'Rounds',
      ...(hasTerms ? ['Joint value'] : []),
    ],
    ...pairings.map(
      ({ pairing, global, buyer, seller, dealRate, overflowRate, rounds, jointValue = null }) => [
        labelled(run, pairing.buyer),
        labelled(run, pairing.seller),
        score(global),
        buyer?.mean.toFixed(1) ?? '–',
        seller?.mean.toFixed(1) ?? '–',
        percent(dealRate),
        percent(overflowRate),
        rounds?.mean.toFixed(1) ?? '–',
        ...(hasTerms ? [percent(jointValue)] : []),
      ],
    ),
  ]);
  const voids = `${counted(voided, 'match was', 'matches were')} voided by a fault, and left out of every figure. Add --replay-voided to play again.`;
  return voided > 0 ? `${table}\n${voids}` : table;
}

export function describeHalt(halt: Halt, { matches, planned, spentMicros }: Summary): string {
  const place = `after ${whole(matches)} of ${whole(planned)} matches and ${dollars(spentMicros)}`;
  switch (halt.cause) {
    case 'interrupted':
      return `Interrupted ${place}. The same command resumes.`;
    case 'budget':
      return `Stopped at --max-cost ${place}: the next move could cost ${dollars(halt.neededMicros)}, and ${dollars(Math.max(0, halt.leftMicros))} is left. Raise it to resume.`;
    case 'fault':
      return `error: ${halt.detail} Stopped ${place}. Once that is mended, the same command resumes.`;
  }
}
