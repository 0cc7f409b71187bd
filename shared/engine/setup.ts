import { smallestStep } from '../price/money.ts';
import type { NewMatch } from '../protocol/api.ts';
import type { Mode, Override, Role, Rules } from '../protocol/match.ts';
import { refuse, type Refusal } from '../protocol/refusal.ts';
import type { StatedValuation, Term } from '../protocol/terms.ts';
import { drawFrom, drawSeed, type Random } from '../random.ts';
import { drawRound, settleValuation } from './draw-figures.ts';
import { RULES_VERSION, type SeatSetup, type Setup } from './state.ts';
import { roleOf } from './thread.ts';
import { objectionToSums } from './whole-sums.ts';

/** What the engine needs of a task: its published figures. Buyers come first, each side in seat order. */
export interface Market {
  id: string;
  mode: Mode;
  legs: number;
  seats: MarketSeat[];
  /** What a deal settles besides the price. */
  terms?: Term[];
  /** An ISO 4217 code; US dollars when absent. */
  currency?: string;
  /** An author's own figures: no sum is scaled, and a limit moves only within its `limitRangeCents`. */
  asStated?: boolean;
}

interface MarketSeat {
  seat: string;
  /** On the terms' opening values. Benchmark rules use it even where there is a range. */
  limitCents: number;
  /** With `asStated`: what standard rules draw the limit from. */
  limitRangeCents?: [low: number, high: number];
  askingCents?: number;
  valuation?: StatedValuation;
}

export type Seating = Pick<SeatSetup, 'kind' | 'occupant' | 'closesByFallback' | 'entrant'>;

export type MatchOptions = Omit<NewMatch, 'task' | 'seats'>;

const DEFAULT_ROUNDS: Record<Rules, number> = { standard: 20, benchmark: 21 };
/** In steps that keep an asking price a round figure. */
const SCALES = [0.8, 0.85, 0.9, 0.95, 1, 1.05, 1.1, 1.15, 1.2, 1.25];
const LIMIT_SPREAD = 0.4;

/** Fixes a match's terms. `random` must be unguessable wherever a player could gain by guessing a limit. */
export function createSetup(
  market: Market,
  seating: Record<string, Seating>,
  options: MatchOptions,
  { id, now, random }: { id: string; now: number; random: Random },
): Setup | Refusal {
  const rules = options.rules ?? 'standard';
  const refusal =
    checkSeats(market, seating, options) ??
    checkFirstMover(market, rules, options.firstMover) ??
    checkSums(market, options);
  if (refusal) return refusal;

  const drawn = rules === 'standard' && !options.limitsCents;
  const scale = drawn && !options.askingCents && !market.asStated ? drawFrom(random, SCALES) : 1;
  const spread = narrowestZone(market) * scale * LIMIT_SPREAD;
  const terms = market.terms?.length ? market.terms : undefined;
  const step = smallestStep(market.currency);
  const limitOf = ({ seat, limitCents, limitRangeCents }: MarketSeat, askingCents?: number) => {
    if (!drawn) return options.limitsCents?.[seat] ?? limitCents;
    if (!market.asStated) return drawLimit(random, limitCents * scale, spread, step, askingCents);
    return limitRangeCents ? drawRound(random, ...limitRangeCents, step) : limitCents;
  };
  const seats = market.seats.map((stated) => {
    const { seat, askingCents: published, valuation = {} } = stated;
    const scaled = published && (market.asStated ? published : Math.round((published * scale) / 100) * 100);
    const asked = typeof options.askingCents === 'number' ? options.askingCents : options.askingCents?.[seat];
    const askingCents = published && (asked ?? scaled);
    return {
      seat,
      ...(seating[seat] as Seating),
      limitCents: limitOf(stated, askingCents),
      ...(askingCents && { askingCents }),
      ...(terms && {
        valuation: settleValuation(terms, valuation, scale, rules === 'standard' ? random : undefined, step),
      }),
      seed: drawSeed(random),
    };
  });
  return {
    id,
    task: market.id,
    rules,
    rulesVersion: RULES_VERSION,
    mode: market.mode,
    opener: chooser(market) ?? options.firstMover ?? 'buyer',
    maxRounds: options.maxRounds ?? DEFAULT_ROUNDS[rules],
    legs: market.legs,
    scale,
    ...(terms && { terms }),
    ...(market.currency && { currency: market.currency }),
    seats,
    overrides: overridesIn(market, options),
    openThreads: options.openThreads ?? false,
    turnSeconds: options.turnSeconds ?? null,
    paceMs: options.paceMs ?? 0,
    seed: drawSeed(random),
    createdAt: now,
  };
}

const side = (market: Market, role: Role) => market.seats.filter(({ seat }) => roleOf(seat) === role);

/** In sequential mode a lone party chooses whom to address, so it has to speak first. */
function chooser(market: Market): Role | undefined {
  if (market.mode !== 'sequential') return undefined;
  return (['buyer', 'seller'] as const).find((role) => side(market, role).length === 1);
}

/** Limits that each move by less than half of this leave every pair a zone. */
function narrowestZone(market: Market): number {
  const limits = (role: Role) => side(market, role).map(({ limitCents }) => limitCents);
  return Math.max(0, Math.min(...limits('buyer')) - Math.max(...limits('seller')));
}

/** A round figure within `spread` of the centre, and below a seller's asking price. */
function drawLimit(
  random: Random,
  centre: number,
  spread: number,
  step: number,
  askingCents = Infinity,
): number {
  const high = Math.max(1, Math.min(centre + spread, askingCents - 1));
  // An asking price set below the whole range moves the range down with it.
  const low = centre - spread <= high ? Math.max(1, centre - spread) : high * (1 - LIMIT_SPREAD);
  return drawRound(random, low, high, step);
}

function overridesIn(market: Market, options: MatchOptions): Override[] {
  const changed: Record<Override, unknown> = {
    limitsCents: options.limitsCents,
    askingCents: options.askingCents,
    maxRounds: options.maxRounds,
    firstMover: options.firstMover === 'seller' && !chooser(market),
    openThreads: options.openThreads,
  };
  return (Object.keys(changed) as Override[]).filter((name) => changed[name]);
}

function checkSeats(
  market: Market,
  seating: Record<string, Seating>,
  options: MatchOptions,
): Refusal | undefined {
  const all = market.seats.map(({ seat }) => seat);
  const missing = all.find((seat) => !seating[seat]);
  if (missing) return refuse('invalid', `seats: ${missing} is missing. This task has ${all.join(', ')}.`);
  const askingBySeat = typeof options.askingCents === 'object' ? options.askingCents : {};
  const fields: [string, object, string[]][] = [
    ['seats', seating, all],
    ['limitsCents', options.limitsCents ?? {}, all],
    ['askingCents', askingBySeat, all.filter((seat) => roleOf(seat) === 'seller')],
  ];
  for (const [field, bySeat, allowed] of fields) {
    const unknown = Object.keys(bySeat).find((seat) => !allowed.includes(seat));
    if (unknown) return refuse('invalid', `${field}: ${unknown} is not one of ${allowed.join(', ')}.`);
  }
  return undefined;
}

function checkSums(
  { currency }: Market,
  { limitsCents = {}, askingCents = {} }: MatchOptions,
): Refusal | undefined {
  const asked = typeof askingCents === 'number' ? [askingCents] : Object.values(askingCents);
  const fraction = objectionToSums([...Object.values(limitsCents), ...asked], currency);
  return fraction ? refuse('invalid', fraction) : undefined;
}

function checkFirstMover(market: Market, rules: Rules, firstMover: Role | undefined): Refusal | undefined {
  const fixed = chooser(market) ?? (rules === 'benchmark' ? 'buyer' : undefined);
  if (!firstMover || !fixed || firstMover === fixed) return undefined;
  const why = chooser(market) ? 'it chooses whom to address' : 'the benchmark rules say so';
  return refuse('invalid', `firstMover: the ${fixed} speaks first here, because ${why}.`);
}
