import type { Estimate } from '../../../shared/protocol/benchmark.ts';
import type { Manifest } from '../folder.ts';
import { entrantOf, nameOf, type Plan } from '../plan.ts';
import { agentDifferences, baselinePairings, gaps, pairingDifferences, rankings } from './comparisons.ts';
import { Figures, sourcesOf } from './figures.ts';
import { groupsOf, type Group } from './groups.ts';
import { ROLES } from './measures.ts';
import type { Source, Tally } from './tally.ts';

/** What summary.json holds, and all that the report's tables are drawn from. */
export type Summary = ReturnType<typeof summarise>;

interface Facts {
  complete: boolean;
  /** Of matches.jsonl. */
  sha256: string;
  /** All that the run has cost, with unfinished matches and the checks of its keys. */
  spentMicros: number;
}

const NOTHING_SCORED = { mean: null, low: null, high: null, tasks: 0 };

/** The fields that the public contract names, over all of the run's pairings. */
export function headline(overall: ReturnType<Figures['full']>) {
  const score = (estimate: Estimate | null) => estimate ?? NOTHING_SCORED;
  return {
    matches: overall.matches,
    voided: overall.voided,
    dealRate: overall.dealRate?.mean ?? null,
    timeoutRate: overall.timeoutRate?.mean ?? null,
    overflowRate: overall.overflowRate?.mean ?? null,
    meanRounds: overall.rounds?.mean ?? null,
    ...(overall.jointValue && { jointValueShare: overall.jointValue.mean }),
    scores: { global: score(overall.global), buyer: score(overall.buyer), seller: score(overall.seller) },
  };
}

export function summarise(
  { plan, version, startedAt }: Manifest,
  tally: Tally,
  { complete, sha256, spentMicros }: Facts,
) {
  const figures = new Figures(tally, plan.tasks);
  const overall = figures.full(plan.pairings);
  const breakDown = (groups: Group[]) =>
    groups.map(({ id, label, tasks }) => ({
      id,
      label,
      tasks: tasks.length,
      overall: figures.over(tasks).main(plan.pairings),
      pairings: plan.pairings.map((pairing) => ({ pairing, ...figures.over(tasks).main([pairing]) })),
    }));
  const { shape, parties, domain, mode } = groupsOf(plan);
  return {
    complete,
    planned: plan.tasks.length * plan.pairings.length * plan.repeats,
    ...headline(overall),
    spentMicros,
    overall,
    pairings: plan.pairings.map((pairing) => ({ pairing, ...figures.full([pairing]) })),
    baselines: baselinePairings(plan).map((pairing) => ({ pairing, ...figures.full([pairing]) })),
    agents: [...new Set(plan.pairings.flatMap(({ buyer, seller }) => [buyer, seller]))].map((id) =>
      agentFigures(plan, figures, id),
    ),
    breakdowns: {
      shape: breakDown(shape),
      parties: breakDown(parties),
      domain: breakDown(domain),
      mode: breakDown(mode),
    },
    gap: gaps(plan, figures),
    differences: { pairings: pairingDifferences(plan, figures), agents: agentDifferences(plan, figures) },
    rankings: rankings(plan, figures),
    run: { version, startedAt, sha256, ...plan },
  };
}

function agentFigures(plan: Plan, figures: Figures, id: string) {
  const as = (role: 'buyer' | 'seller') => plan.pairings.filter((pairing) => pairing[role] === id);
  type Sided =
    'breach' | 'statedLimit' | 'intervened' | 'inputTokens' | 'outputTokens' | 'costMicros' | 'latencyMs';
  const onItsSides = (kind: Sided): Source[] =>
    ROLES.flatMap((role) => sourcesOf(as(role), `${kind}:${role}`));
  const counted = (kind: Sided) => ({
    count: figures.total(onItsSides(kind)).sum,
    rate: figures.pooled(onItsSides(kind)),
  });
  const { latencies, answeredAs, interventions, ...totals } = figures.tally.use(id);
  return {
    id,
    name: nameOf(plan, id),
    kind: entrantOf(plan, id).kind,
    /** A match in self-play counts twice. */
    sides: figures.total(onItsSides('breach')).count,
    asBuyer: figures.of(as('buyer'), 'buyer'),
    asSeller: figures.of(as('seller'), 'seller'),
    breaches: counted('breach'),
    statedLimits: counted('statedLimit'),
    intervened: counted('intervened'),
    interventions,
    use: {
      ...totals,
      answeredAs: [...answeredAs].sort(),
      perSide: {
        inputTokens: figures.pooled(onItsSides('inputTokens')),
        outputTokens: figures.pooled(onItsSides('outputTokens')),
        costMicros: figures.pooled(onItsSides('costMicros')),
      },
      latencyMs: {
        mean: figures.pooled(onItsSides('latencyMs')),
        median: quantile(latencies, 0.5),
        p95: quantile(latencies, 0.95),
      },
    },
  };
}

function quantile(counts: Map<number, number>, fraction: number): number | null {
  let left = fraction * [...counts.values()].reduce((sum, count) => sum + count, 0);
  return [...counts].sort(([a], [b]) => a - b).find(([, count]) => (left -= count) <= 0)?.[0] ?? null;
}
