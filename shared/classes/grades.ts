import type { ExercisePlan, SeatResult } from '../protocol/classes.ts';

/** The try that counts, among those that the student played and that were not void. */
export function countingTry<T extends { result: SeatResult | null }>(
  tries: T[],
  counts: 'best' | 'first' | 'last' = 'last',
): T | undefined {
  const played = tries.filter(({ result }) => result?.tookPart && result.status !== 'void');
  if (counts !== 'best') return played.at(counts === 'first' ? 0 : -1);
  return played.toSorted((one, other) => (other.result?.share ?? 0) - (one.result?.share ?? 0))[0];
}

interface Work {
  result: SeatResult;
  reflected: boolean;
}

/** A deal that someone else closed for the student says nothing of them, so it is compared only with its like. */
const peersOf = ({ role, counterpart, standIn }: SeatResult) => `${role} ${counterpart} ${standIn}`;

/** Points for each piece of work. An outcome earns the fraction of its peers that did no better. */
export function gradesOf(
  work: Work[],
  { points, reflection, outcomePercent }: Pick<ExercisePlan, 'points' | 'reflection' | 'outcomePercent'>,
): number[] {
  const shares = new Map<string, number[]>();
  for (const { result } of work) {
    const group = shares.get(peersOf(result)) ?? [];
    group.push(result.share);
    shares.set(peersOf(result), group);
  }
  const ranks = new Map(
    [...shares].map(([peers, group]) => [
      peers,
      new Map(group.sort((a, b) => a - b).map((share, place) => [share, (place + 1) / group.length])),
    ]),
  );
  const weight = outcomePercent / 100;
  return work.map(({ result, reflected }) => {
    const effort = reflection && !reflected ? 0.5 : 1;
    const rank = ranks.get(peersOf(result))?.get(result.share) ?? 0;
    return Math.round(points * ((1 - weight) * effort + weight * rank) * 100) / 100;
  });
}
