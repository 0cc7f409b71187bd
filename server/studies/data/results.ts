import type { Estimate } from '../../../shared/protocol/benchmark.ts';
import type { Outcome } from '../../../shared/protocol/match.ts';
import type { Results } from '../../../shared/protocol/study-data.ts';
import { cellOf, crossed, levelsOf, type Levels } from '../../../shared/studies/conditions.ts';
import { estimate, type Series } from '../../bench/analysis/intervals.ts';
import type { StudySeat } from '../../generated/sqlite/client.ts';
import { giveWay } from '../../giving-way.ts';
import { isCompleter } from '../part.ts';
import { meanScore } from './items.ts';
import { MATCH_MEASURES, surveyMeasuresOf, type Measure } from './measures.ts';
import { latestOf, pageWithAnswers, peopleOf, type Sample } from './sample.ts';

/** Gives each person's cluster: all those whom they met, directly or through others. */
async function clustersOf(sample: Sample): Promise<(personId: string) => string> {
  const joinedTo = new Map<string, string>();
  const rootOf = (id: string) => {
    let root = id;
    for (let next = joinedTo.get(root); next; next = joinedTo.get(root)) root = next;
    if (root !== id) joinedTo.set(id, root);
    return root;
  };
  for await (const people of peopleOf(sample, { seats: { select: { matchId: true } } }))
    for (const { id, seats } of people)
      for (const { matchId } of seats)
        if (rootOf(id) !== rootOf(matchId)) joinedTo.set(rootOf(id), rootOf(matchId));
  return rootOf;
}

const conditionOf = ({ levels }: StudySeat) => cellOf(JSON.parse(levels) as Levels);

/** The means of those who count towards the target, over all versions. */
export async function resultsOf(sample: Sample): Promise<Results> {
  const clusterOf = await clustersOf(sample);
  const surveys = new Map([...sample.versions].map(([id, { design }]) => [id, surveyMeasuresOf(design)]));
  const tallies = new Map(
    [...MATCH_MEASURES, ...[...surveys.values()].flat()].map((measure) => [
      measure.id,
      { measure, byCondition: new Map<string, Series>() },
    ]),
  );
  function count({ id }: Measure, condition: string, personId: string, value: number | null | undefined) {
    const byCondition = tallies.get(id)?.byCondition;
    if (!byCondition || typeof value !== 'number') return;
    const series: Series = byCondition.get(condition) ?? new Map();
    const total = series.get(clusterOf(personId)) ?? { sum: 0, count: 0 };
    byCondition.set(
      condition,
      series.set(clusterOf(personId), { sum: total.sum + value, count: total.count + 1 }),
    );
  }

  let completers = 0;
  for await (const page of peopleOf(sample, { seats: true, answers: true }, pageWithAnswers(sample))) {
    const people = page.filter(isCompleter);
    const matches = await sample.prisma.match.findMany({
      where: { id: { in: people.flatMap(({ seats }) => seats.map(({ matchId }) => matchId)) } },
      select: { id: true, outcome: true },
    });
    completers += people.length;
    for (const { id, versionId, cell, seats, answers } of people) {
      for (const seat of seats) {
        const stored = matches.find((match) => match.id === seat.matchId)?.outcome;
        const outcome = stored && (JSON.parse(stored) as Outcome);
        if (outcome)
          for (const measure of MATCH_MEASURES)
            count(measure, conditionOf(seat), id, measure.of(seat, outcome));
      }
      for (const measure of surveys.get(versionId) ?? []) {
        const seat = seats.find(({ step }) => step === measure.after);
        count(measure, seat ? conditionOf(seat) : (cell ?? ''), id, meanScore(measure.items, answers));
      }
    }
  }

  const inDesignOrder = crossed(latestOf(sample)?.design.factors ?? []);
  const rankOf = (condition: string) =>
    inDesignOrder.findIndex((levels) =>
      Object.entries(levelsOf(condition)).every(([factor, level]) => levels[factor] === level),
    );
  const measures: Results['measures'] = [];
  for (const { measure, byCondition } of tallies.values()) {
    const conditions = [...byCondition]
      .toSorted(([one], [other]) => rankOf(one) - rankOf(other))
      .map(([condition, series]) => summarise(measure, condition, series));
    if (conditions.length > 0)
      measures.push({ id: measure.id, title: measure.title, unit: measure.unit, conditions });
    await giveWay();
  }
  return { completers, measures };
}

function summarise({ scale }: Measure, condition: string, series: Series) {
  const { mean, low, high } = estimate(series, scale) as Estimate;
  return {
    condition,
    mean,
    // Clusters that all agree say nothing of the spread.
    interval: series.size > 1 && high - low > 1e-9 ? ([low, high] as [number, number]) : null,
    observations: [...series.values()].reduce((sum, { count }) => sum + count, 0),
    clusters: series.size,
  };
}
