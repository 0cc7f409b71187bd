import jStat from 'jstat';
import type { Estimate } from '../../../shared/protocol/benchmark.ts';

// Tasks are the unit throughout: repeats of one task share its limits and its words, so they are not independent.

export interface Total {
  sum: number;
  count: number;
}

/** One measure's totals, by task. */
export type Series = Map<string, Total>;

/** The values that a measure can take. A rate's are 0 and 1 alone. */
export interface Scale {
  low: number;
  high: number;
  rate?: boolean;
}

const Z = 1.959963984540054;
const quantiles = new Map<number, number>();

function tQuantile(degreesOfFreedom: number): number {
  const t = quantiles.get(degreesOfFreedom) ?? jStat.studentt.inv(0.975, degreesOfFreedom);
  quantiles.set(degreesOfFreedom, t);
  return t;
}

const sumOf = <Item>(items: Item[], value: (item: Item) => number): number =>
  items.reduce((sum, item) => sum + value(item), 0);

/** The plain mean over matches, with a 95% interval. One task says nothing of the spread, and gets the whole scale. */
export function estimate(series: Series, scale: Scale): Estimate | null {
  const totals = [...series.values()].filter(({ count }) => count > 0);
  if (totals.length === 0) return null;
  const count = sumOf(totals, (total) => total.count);
  const mean = sumOf(totals, (total) => total.sum) / count;
  const [low, high] = scale.rate
    ? wilson(mean, count ** 2 / sumOf(totals, (total) => total.count ** 2))
    : clustered(mean, totals, count);
  return {
    mean,
    low: Math.min(mean, Math.max(scale.low, low)),
    high: Math.max(mean, Math.min(scale.high, high)),
    tasks: totals.length,
  };
}

/** Student's interval with a cluster-robust error. With equal counts, it is the t interval of the tasks' means. */
function clustered(mean: number, totals: Total[], count: number): [number, number] {
  const tasks = totals.length;
  if (tasks === 1) return [-Infinity, Infinity];
  const squares = sumOf(totals, (total) => (total.sum - mean * total.count) ** 2);
  const margin = (tQuantile(tasks - 1) * Math.sqrt((squares * tasks) / (tasks - 1))) / count;
  return [mean - margin, mean + margin];
}

/** It keeps its width at 0% and 100%, where the t interval has none. */
function wilson(rate: number, trials: number): [number, number] {
  const shrink = 1 + Z ** 2 / trials;
  const centre = (rate + Z ** 2 / (2 * trials)) / shrink;
  const margin = (Z * Math.sqrt((rate * (1 - rate)) / trials + Z ** 2 / (4 * trials ** 2))) / shrink;
  return [centre - margin, centre + margin];
}

/** The mean of one series less the other's, task by task, over the tasks that both have. */
export function pairedDifference(one: Series, other: Series, scale: Scale): Estimate | null {
  const differences: Series = new Map();
  for (const [task, a] of one) {
    const b = other.get(task);
    if (a.count && b?.count) differences.set(task, { sum: a.sum / a.count - b.sum / b.count, count: 1 });
  }
  const span = scale.high - scale.low;
  const difference = estimate(differences, { low: -span, high: span });
  if (!difference || !scale.rate) return difference;
  // Two rates that agree on every task seen can still differ on as many as a rate of 0% leaves room for.
  const [, unseen] = wilson(0, difference.tasks);
  const { mean, low, high } = difference;
  return {
    ...difference,
    low: Math.max(-1, Math.min(low, mean - unseen)),
    high: Math.min(1, Math.max(high, mean + unseen)),
  };
}

/** Each task's mean of the series' own means, so that each weighs the same however many matches it has. */
export function meanByTask(all: Series[]): Series {
  const means: Series = new Map();
  for (const [task, { sum, count }] of all.flatMap((series) => [...series])) {
    const total = means.get(task) ?? { sum: 0, count: 0 };
    if (count > 0) means.set(task, { sum: total.sum + sum / count, count: total.count + 1 });
  }
  return means;
}
