import type { EndCause, Role } from '../protocol/match.ts';
import type { Ending } from '../protocol/ratings.ts';
import type { Pair } from './pairing.ts';
import { boardsOf, type Game, type Round, type Shape } from './schedule.ts';
import type { Steps } from './steps.ts';

/** What one side got from a match. */
export interface Side {
  /** Of the zone, as the ratings count it. Null, like `ending`, when the other side forfeited. */
  share: number | null;
  ending: Ending | null;
  /** The benchmark's score for this side. */
  score: number;
  statedLimit: boolean;
  interventions: number;
  /** The clock ran out before this side had made any move. */
  absent: boolean;
}

export interface Result extends Record<Role, Side> {
  matchId: string;
  endedAt: number;
  cause: EndCause;
  priceCents: number | null;
  globalScore: number;
}

/** All that standings and pairings follow from. Entrants are their places in the draw. */
export interface Field extends Shape {
  /** For each entrant, the round in which they withdrew, if they did. */
  withdrawnIn: (number | undefined)[];
  rounds: Round[];
  /** By game. */
  results: ReadonlyMap<string, Result>;
}

export interface Played {
  game: Game;
  result: Result;
}

/** All the games of one pair in one round. */
export interface Meeting {
  round: number;
  pair: Pair;
  /** Only whole boards, since half of one is unfair to count, and its score may be a secret. */
  played: Played[];
  /** How many games it has that count, and how many of those have no result yet. */
  games: number;
  gamesLeft: number;
  /** The sum of each entrant's shares. */
  totals: [number, number];
  state: 'playing' | 'played' | 'bye' | 'walkover';
  /** Null until the end, in a draw, and when nobody is left. */
  winner: number | null;
}

/** Sums of the same shares in another order differ by less than this. */
const ROUNDING = 1e-9;

export const compare = (one: number, other: number): number =>
  Math.abs(one - other) < ROUNDING ? 0 : one - other;

export const roleIn = ({ buyer }: Game, entrant: number | null): Role =>
  buyer === entrant ? 'buyer' : 'seller';

/** A round robin drops all of a withdrawn entrant's games. Elsewhere earlier rounds stand, since pairings rest on them. */
export function isOut({ format, withdrawnIn }: Field, entrant: number, round: number): boolean {
  const left = withdrawnIn[entrant];
  return left !== undefined && (format === 'round-robin' || left <= round);
}

export const isStruck = (field: Field, { buyer, seller, round }: Game): boolean =>
  isOut(field, buyer, round) || isOut(field, seller, round);

export function* meetingsOf(field: Field): Steps<Meeting[]> {
  const meetings: Meeting[] = [];
  for (const [index, round] of field.rounds.entries()) {
    for (const [table, pair] of round.pairs.entries()) {
      meetings.push(meetingOf(field, index + 1, pair, boardsOf(round, index + 1, table)));
      yield;
    }
  }
  return meetings;
}

function meetingOf(field: Field, round: number, pair: Pair, boards: Game[][]): Meeting {
  const present = pair.filter((entrant) => entrant !== null && !isOut(field, entrant, round));
  if (present.length < 2) {
    const state = pair.includes(null) ? 'bye' : 'walkover';
    return {
      round,
      pair,
      played: [],
      games: 0,
      gamesLeft: 0,
      totals: [0, 0],
      state,
      winner: present[0] ?? null,
    };
  }
  const looked = boards.map((board) => board.map((game) => ({ game, result: field.results.get(game.key) })));
  const played = looked.filter((board) => board.every(({ result }) => result)).flat() as Played[];
  const gamesLeft = looked.flat().filter(({ result }) => !result).length;
  const sums = (value: (side: Side) => number) =>
    pair.map((entrant) =>
      played.reduce((sum, { game, result }) => sum + value(result[roleIn(game, entrant)]), 0),
    ) as [number, number];
  const totals = sums(({ share }) => share ?? 0);
  const meeting = { round, pair, played, games: boards.length * 2, gamesLeft, totals };
  if (gamesLeft > 0) return { ...meeting, state: 'playing', winner: null };

  const [one, other] = pair as [number, number];
  let lead = compare(...totals);
  if (field.format === 'knockout') lead ||= compare(...sums(({ score }) => score)) || other - one;
  return { ...meeting, state: 'played', winner: lead > 0 ? one : lead < 0 ? other : null };
}
