import { tableOf } from '../../shared/engine/table.ts';
import { surplus } from '../../shared/engine/thread.ts';
import { MAX_CENTS } from '../../shared/price/money.ts';
import type { Role } from '../../shared/protocol/match.ts';
import { seededRandom, type Random } from '../../shared/random.ts';
import type { Situation } from './agent.ts';

export type Difficulty = 'easy' | 'normal' | 'hard';

export interface Schedule {
  openingCents: number;
  /** The price to aim to close at. It is the same in every round. */
  targetCents: number;
  /** The worst price allowed in this round. It reaches the reserve in the last one. */
  boundCents: number;
  /** The worst price ever agreed to: a drawn margin short of the limit. */
  reserveCents: number;
}

export type Range = readonly [low: number, high: number];

interface Firmness {
  /** The reserve's distance from the limit, as a share of the limit. */
  margin: Range;
  /** How far along its path the target lies. */
  target: Range;
  /** How far along its path the bound is after a quarter, a half and three quarters of the rounds. */
  quarters: Range[];
}

// prettier-ignore
const FIRMNESS: Record<Difficulty, Firmness> = {
  easy: { margin: [0.005, 0.02], target: [0.45, 0.65], quarters: [[0.5, 0.75], [0.76, 0.9], [0.9, 0.98]] },
  normal: { margin: [0.005, 0.025], target: [0.3, 0.5], quarters: [[0.3, 0.55], [0.56, 0.76], [0.77, 0.92]] },
  hard: { margin: [0.01, 0.035], target: [0.15, 0.35], quarters: [[0.12, 0.3], [0.31, 0.5], [0.52, 0.75]] },
};

/** A buyer opens this far below the most that it could pay, and a seller with no usable asking price above. */
const OPENING_DISTANCE: Range = [0.18, 0.34];

export const between = (from: number, to: number, share: number): number => from + (to - from) * share;

export const drawIn = (random: Random, [low, high]: Range): number => between(low, high, random());

/** Of two prices, the one that this side would rather have. */
export const better = (role: Role, one: number, other: number): number =>
  surplus(role, one, other) > 0 ? other : one;

export const worse = (role: Role, one: number, other: number): number =>
  surplus(role, one, other) > 0 ? one : other;

/** The step in which people count at this size: $1 at $150, $5 at $520, $100 at $17,000. */
export function grainOf(cents: number): number {
  const most = Math.max(cents / 100, Math.min(100, cents / 20), 1);
  const power = 10 ** Math.floor(Math.log10(most));
  return most >= 5 * power ? 5 * power : power;
}

/** A legal price that a person might name, and no worse for this side than `cents`. */
export function roundFor(role: Role, cents: number, grain = grainOf(cents)): number {
  const steps = role === 'buyer' ? Math.floor(cents / grain) : Math.ceil(cents / grain);
  return Math.min(MAX_CENTS, Math.max(1, steps * grain));
}

/** Where an agent's offers in one thread begin and end. Each part is blurred by a draw, to hide the limit. */
export interface Path extends Pick<Schedule, 'openingCents' | 'reserveCents'> {
  /** The reserve, except that a buyer's path stops at the asking price however much more it could pay. */
  endCents: number;
}

export function pathOf({ view, seed }: Situation, to: string, difficulty: Difficulty): Path {
  const { role, limitCents, askingCents } = tableOf(view, to);
  const random = seededRandom(seed, 'path');
  const path = (role === 'buyer' ? buyerPath : sellerPath)(limitCents, askingCents, {
    margin: drawIn(random, FIRMNESS[difficulty].margin),
    distance: drawIn(random, OPENING_DISTANCE),
    room: drawIn(random, [0.2, 0.6]),
  });
  const given = givenTarget(view);
  return given ? aimedAt(given, role, path) : path;
}

const givenTarget = ({ delegation }: Situation['view']) =>
  delegation?.standIn ? undefined : delegation?.targetCents;

/** A delegate opens so that its person's target is half-way to its reserve, and never short of the target. */
function aimedAt(targetCents: number, role: Role, path: Path): Path {
  const aim = better(role, targetCents, path.endCents);
  const mirrored = worse(role, 2 * aim - path.endCents, path.openingCents);
  return { ...path, openingCents: roundFor(role, better(role, mirrored, aim)) };
}

/** The round price that lies this share of the way along a path. */
export const along = (role: Role, { openingCents, endCents }: Path, share: number): number =>
  worse(role, openingCents, roundFor(role, between(openingCents, endCents, share)));

/** The pace is drawn afresh for each quarter of the match, so early rounds do not show where the path ends. */
export function scheduleOf(situation: Situation, to: string, difficulty: Difficulty): Schedule {
  const { you, round, maxRounds } = situation.view;
  const { target, quarters } = FIRMNESS[difficulty];
  const path = pathOf(situation, to, difficulty);
  const random = seededRandom(situation.seed, 'pace');
  const knots = [0, ...quarters.map((range) => drawIn(random, range)), 1];
  return {
    openingCents: path.openingCents,
    targetCents: givenTarget(situation.view) ?? along(you.role, path, drawIn(random, target)),
    boundCents:
      round >= maxRounds ? path.reserveCents : along(you.role, path, interpolate(knots, round / maxRounds)),
    reserveCents: path.reserveCents,
  };
}

interface Draws {
  margin: number;
  distance: number;
  /** The most that a seller's margin takes of the room below its asking price. */
  room: number;
}

function buyerPath(limitCents: number, askingCents: number | null, { margin, distance }: Draws): Path {
  const reserveCents = roundFor('buyer', limitCents * (1 - margin));
  const endCents = Math.min(reserveCents, askingCents ?? Infinity);
  return { openingCents: roundFor('buyer', endCents * (1 - distance)), endCents, reserveCents };
}

function sellerPath(limitCents: number, askingCents: number | null, { margin, distance, room }: Draws): Path {
  const openingCents =
    askingCents !== null && askingCents > limitCents
      ? askingCents
      : roundFor('seller', limitCents * (1 + distance));
  const marginCents = Math.min(limitCents * margin, (openingCents - limitCents) * room);
  const reserveCents = Math.min(openingCents, roundFor('seller', limitCents + marginCents));
  return { openingCents, endCents: reserveCents, reserveCents };
}

/** The value at `share`, from 0 to 1, of a line through evenly spaced knots. */
function interpolate(knots: number[], share: number): number {
  const place = share * (knots.length - 1);
  const index = Math.floor(place);
  return between(knots[index] ?? 1, knots[index + 1] ?? 1, place - index);
}
