import type { Estimate } from '../../../shared/protocol/benchmark.ts';
import type { Pairing } from '../plan.ts';
import { estimate, pairedDifference, type Series } from './intervals.ts';
import { NEAR_MISS_DOLLARS, scaleOf, type Measure } from './measures.ts';
import type { Counts, Source, Tally } from './tally.ts';

export const sourcesOf = (pairings: Pairing[], measure: Measure): Source[] =>
  pairings.map((pairing) => [pairing, measure]);

export const totalOf = (counts: Counts): number =>
  Object.values(counts).reduce((sum, count) => sum + count, 0);

/** Reads estimates out of a tally, over one set of tasks. Null means that no scored match has the measure. */
export class Figures {
  constructor(
    readonly tally: Tally,
    readonly tasks: string[],
  ) {}

  over(tasks: string[]): Figures {
    return new Figures(this.tally, tasks);
  }

  series(sources: Source[]): Series {
    return this.tally.series(sources, this.tasks);
  }

  pooled(sources: Source[]): Estimate | null {
    const [first] = sources;
    return first ? estimate(this.series(sources), scaleOf(first[1])) : null;
  }

  of(pairings: Pairing[], measure: Measure): Estimate | null {
    return this.pooled(sourcesOf(pairings, measure));
  }

  /** The sum of the measure, and how many values it has. */
  total(sources: Source[]): { sum: number; count: number } {
    const total = { sum: 0, count: 0 };
    for (const { sum, count } of this.series(sources).values()) {
      total.sum += sum;
      total.count += count;
    }
    return total;
  }

  difference(one: Source[], other: Source[]): Estimate | null {
    const [first] = one;
    return first ? pairedDifference(this.series(one), this.series(other), scaleOf(first[1])) : null;
  }

  /** The columns of the paper's main table, and for contracts those on joint value. */
  main(pairings: Pairing[]) {
    const of = (measure: Measure) => this.of(pairings, measure);
    const jointValue = of('joint');
    return {
      scored: this.total(sourcesOf(pairings, 'global')).count,
      global: of('global'),
      seller: of('seller'),
      buyer: of('buyer'),
      dealRate: of('deal'),
      timeoutRate: of('timeout'),
      overflowRate: of('overflow'),
      rounds: of('rounds'),
      ...(jointValue && {
        jointValue,
        paretoDistance: of('distance:pareto'),
        nashDistance: of('distance:nash'),
      }),
    };
  }

  /** The main columns, and all else that is known of these pairings as a whole. */
  full(pairings: Pairing[]) {
    const played = pairings.map((pairing) => this.tally.played(pairing));
    const merged = (field: 'voided' | 'replayed' | 'causes') => {
      const counts: Counts = {};
      for (const [name, count] of played.flatMap((each) => Object.entries(each[field])))
        counts[name] = (counts[name] ?? 0) + count;
      return counts;
    };
    const { deal: _deals, ...noDealCauses } = merged('causes');
    return {
      matches: played.reduce((sum, { matches }) => sum + matches, 0),
      voided: totalOf(merged('voided')),
      ...this.main(pairings),
      gap: this.of(pairings, 'gap'),
      fallbackCloses: this.total(sourcesOf(pairings, 'fallback')).sum,
      fallbackRate: this.of(pairings, 'fallback'),
      noDealCauses,
      nearMisses: NEAR_MISS_DOLLARS.map((dollars) => ({
        dollars,
        share: this.of(pairings, `nearMiss:${dollars}`),
      })),
      withinOnePercent: this.of(pairings, 'nearMissPercent'),
      voidedFaults: merged('voided'),
      replayedFaults: merged('replayed'),
    };
  }
}

export type MainFigures = ReturnType<Figures['main']>;
