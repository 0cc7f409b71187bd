import type { Steps } from './steps.ts';

/** Two entrants, by their places in the draw. A null is a bye. */
export type Pair = [number | null, number | null];

/** Everyone meets everyone once, by the circle method. In an odd field each entrant sits out one round. */
export function roundRobin(size: number): Pair[][] {
  const turning = size % 2 === 0 ? size - 1 : size;
  return Array.from({ length: turning }, (_, round) => {
    const pairs: Pair[] = [[round, turning < size ? turning : null]];
    for (let step = 1; step < turning / 2; step++)
      pairs.push([(round + step) % turning, (round - step + turning) % turning]);
    return pairs;
  });
}

export const knockoutRounds = (size: number): number => Math.ceil(Math.log2(Math.max(2, size)));

/** The first round of a bracket. Byes fill it up to a power of two, and no two of them meet. */
export function bracket(size: number): Pair[] {
  let slots = [0, 1];
  while (slots.length < size) {
    const last = slots.length * 2 - 1;
    slots = slots.flatMap((place) => [place, last - place]);
  }
  return inPairs(slots.map((place) => (place < size ? place : null)));
}

export const inPairs = (places: (number | null)[]): Pair[] =>
  Array.from({ length: Math.ceil(places.length / 2) }, (_, index) => [
    places[index * 2] ?? null,
    places[index * 2 + 1] ?? null,
  ]);

/** The search for a round with no rematch gives up after this many tries. */
const SWISS_TRIES = 100_000;
const TRIES_A_STEP = 20;

/**
 * Pairs neighbours in the standings, with no rematch wherever such a round can be found. The bye goes to the lowest
 * of those who have had the fewest.
 */
export function* swissRound(ranked: number[], earlier: Pair[]): Steps<Pair[]> {
  const met = new Set(earlier.flatMap(([one, other]) => [`${one} ${other}`, `${other} ${one}`]));
  let tries = 0;
  function* pairUp([first, ...rest]: number[]): Steps<Pair[] | undefined> {
    if (first === undefined) return [];
    for (const other of rest) {
      if (met.has(`${first} ${other}`) || ++tries > SWISS_TRIES) continue;
      if (tries % TRIES_A_STEP === 0) yield;
      const others = yield* pairUp(rest.filter((place) => place !== other));
      if (others) return [[first, other], ...others];
    }
    return undefined;
  }
  if (ranked.length % 2 === 0) return (yield* pairUp(ranked)) ?? inPairs(ranked);

  const satOut = earlier.flatMap(([one, other]) => (other === null ? [one] : []));
  const byes = (place: number) => satOut.filter((one) => one === place).length;
  const fewest = Math.min(...ranked.map(byes));
  const due = ranked.filter((place) => byes(place) === fewest).reverse();
  const without = (bye: number | undefined) => ranked.filter((place) => place !== bye);
  for (const bye of due) {
    const pairs = yield* pairUp(without(bye));
    yield;
    if (pairs) return [...pairs, [bye, null]];
  }
  return inPairs([...without(due[0]), ...due.slice(0, 1)]);
}
