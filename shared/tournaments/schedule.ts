import type { Format } from '../protocol/tournaments.ts';
import { knockoutRounds, roundRobin, type Pair } from './pairing.ts';

/** Each pair plays each of the scenarios twice, once from each side. */
export interface Round {
  pairs: Pair[];
  scenarios: string[];
}

/** One match that a tournament needs. It and its twin, with the sides swapped, make a board. */
export interface Game {
  /** The board's, and then "a" or "b". Keys sort in the order of play. */
  key: string;
  board: string;
  /** From 1. */
  round: number;
  scenario: string;
  buyer: number;
  seller: number;
}

export interface Shape {
  format: Format;
  scenarios: string[];
  swissRounds?: number;
}

const padded = (count: number, digits: number) => String(count).padStart(digits, '0');

export const roundKey = (round: number): string => padded(round, 4);

/**
 * In a round everyone plays one board of the same scenario, and all have met before any meet again. So whenever play
 * stops, the entrants have had nearly the same games.
 */
export function roundRobinRounds(size: number, scenarios: string[]): Round[] {
  const cycle = roundRobin(size);
  return scenarios.flatMap((_, pass) =>
    cycle.map((pairs, index) => ({ pairs, scenarios: [scenarios[(pass + index) % scenarios.length] ?? ''] })),
  );
}

/** The boards of one pair in a round; none for a bye. */
export function boardsOf({ pairs, scenarios }: Round, round: number, table: number): [Game, Game][] {
  const [one = null, other = null] = pairs[table] ?? [];
  if (one === null || other === null) return [];
  return scenarios.map((scenario, index) => {
    const board = `${roundKey(round)}-${padded(table, 2)}-${index}`;
    const [first, second] = (round + index) % 2 === 0 ? [one, other] : [other, one];
    return [
      { key: `${board}a`, board, round, scenario, buyer: first, seller: second },
      { key: `${board}b`, board, round, scenario, buyer: second, seller: first },
    ];
  });
}

export const gamesOf = (round: Round, number: number): Game[] =>
  round.pairs
    .flatMap((_, table) => boardsOf(round, number, table).map((board, index) => ({ board, index })))
    .sort((one, other) => one.index - other.index)
    .flatMap(({ board }) => board);

/** The game with this key, and then its twin. */
export function gameAndTwin(rounds: Round[], key: string): [Game, Game] {
  const [round = 0, table = 0, index = 0] = key.slice(0, -1).split('-').map(Number);
  const drawn = rounds[round - 1];
  const board = drawn && boardsOf(drawn, round, table)[index];
  if (!board) throw new Error(`The tournament has no game ${key}.`);
  return key.endsWith('a') ? board : [board[1], board[0]];
}

/** The most opponents that one entrant can meet. */
export function mostMeetings({ format, swissRounds }: Shape, size: number): number {
  const others = Math.max(0, size - 1);
  if (format === 'round-robin') return others;
  return Math.min(others, (format === 'swiss' && swissRounds) || knockoutRounds(size));
}

export const roundCount = (shape: Shape, size: number): number =>
  shape.format === 'round-robin' && size > 1
    ? (size - 1 + (size % 2)) * shape.scenarios.length
    : mostMeetings(shape, size);

/** With no withdrawal and no rerun. */
export function matchCount(shape: Shape, size: number): number {
  const meetings = {
    'round-robin': (size * Math.max(0, size - 1)) / 2,
    swiss: mostMeetings(shape, size) * Math.floor(size / 2),
    knockout: Math.max(0, size - 1),
  };
  return meetings[shape.format] * shape.scenarios.length * 2;
}
