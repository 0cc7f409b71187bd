import { tableOf } from '../../../../shared/engine/table.ts';
import { acceptablePrice, roleOf, standingPrice, surplus } from '../../../../shared/engine/thread.ts';
import type { Role } from '../../../../shared/protocol/match.ts';
import type { Situation } from '../../agent.ts';
import { better, pathOf, type Path } from '../../schedule.ts';

/** One thread in figures, as a strategy needs it. */
export interface Position {
  to: string;
  role: Role;
  currency?: string;
  seed: number;
  round: number;
  limitCents: number;
  askingCents: number | null;
  path: Path;
  /** How much of the match has gone. It is 1 only on this seat's very last move. */
  time: number;
  /** This seat's price at each exchange. Restating it to someone who only talked is not an exchange. */
  own: number[];
  /** The counterpart's best price so far, as it stood before each of `own` and as it stands now. */
  theirs: (number | null)[];
  /** The counterpart's latest message named its best price so far: it did not just talk, or go backwards. */
  answered: boolean;
  /** The counterpart's latest price, which may be worse than its best. */
  standingCents: number | null;
  /** The price that can be accepted now. */
  openCents: number | null;
  /** The best standing price of any other counterpart who is still in the match. */
  rivalCents: number | null;
  /** The round in which this seat last spoke here, or 0. */
  visited: number;
}

/** What a strategy makes of a thread. */
export interface Stance {
  offerCents: number;
  /** The worst price that it would accept now, where that is worse than its offer. */
  takesCents?: number;
  /** Its reasoning, for the reveal. */
  why: string;
}

/** `pace` comes from a persona: above 1 it concedes faster. */
export type Strategy = (position: Position, pace: number) => Stance;

export function positionOf(situation: Situation, to: string): Position {
  const { view, seed } = situation;
  const { rules, seat, role, limitCents, askingCents, messages, final } = tableOf(view, to);
  const own: number[] = [];
  const theirs: (number | null)[] = [];
  let best: number | null = null;
  let answered = false;
  // Whoever had the seat before may have passed its limit, and a bot can neither repeat nor honour that.
  const isBinding = (cents: number | null): cents is number =>
    cents !== null && surplus(role, limitCents, cents) >= 0;
  for (const { from, priceCents } of messages) {
    if (from !== seat) {
      if (priceCents !== null) best = better(role, best ?? priceCents, priceCents);
      answered = priceCents !== null && priceCents === best;
    } else if (isBinding(priceCents) && (answered || priceCents !== own.at(-1))) {
      own.push(priceCents);
      theirs.push(best);
      answered = false;
    }
  }
  const repliesLater = rules === 'standard' && view.opener === role && !final;
  return {
    to,
    role,
    currency: view.currency,
    seed,
    round: view.round,
    limitCents,
    askingCents,
    path: pathOf(situation, to, 'normal'),
    time: (view.round - (repliesLater ? 0.5 : 0)) / view.maxRounds,
    own,
    theirs: [...theirs, best],
    answered,
    standingCents: standingPrice(messages, to),
    openCents: acceptablePrice(rules, messages, seat),
    rivalCents: bestRival(situation, to),
    visited: view.messages.findLast((m) => m.from === seat && m.to === to && m.leg === view.leg)?.round ?? 0,
  };
}

function bestRival({ view }: Situation, to: string): number | null {
  const { role } = view.you;
  const prices = view.seats
    .filter(({ seat }) => seat !== to && roleOf(seat) !== role)
    .filter(({ seat }) => !view.messages.some((m) => m.from === seat && m.action === 'quit'))
    .flatMap(({ seat }) => standingPrice(tableOf(view, seat).messages, seat) ?? []);
  return prices.length > 0 ? prices.reduce((one, other) => better(role, one, other)) : null;
}

/** A price after this side has given up `cents`. */
export const conceded = (role: Role, priceCents: number, cents: number): number =>
  role === 'buyer' ? priceCents + cents : priceCents - cents;

/** The price beyond which an offer is not serious. It rests on public figures where there are any. */
export function seriousCents({ role, askingCents, path }: Position): number {
  if (role === 'seller') return path.openingCents * 0.5;
  return askingCents === null ? path.openingCents * 2.2 : Math.max(askingCents, path.reserveCents);
}

export const isOutlandish = (position: Position, priceCents: number): boolean =>
  surplus(position.role, seriousCents(position), priceCents) < 0;

/** What the counterpart gave up at each turn after its first offer. Retreating from an absurd price is worth nothing. */
export function theirSteps(position: Position): number[] {
  const { role, theirs } = position;
  const prices = theirs.flatMap((cents) =>
    cents === null ? [] : better(role, cents, seriousCents(position)),
  );
  return prices.slice(1).map((cents, index) => Math.abs(cents - (prices[index] ?? cents)));
}

export const ownSteps = ({ own }: Position): number[] =>
  own.slice(1).map((cents, index) => Math.abs(cents - (own[index] ?? cents)));

export const sum = (values: readonly number[]): number => values.reduce((total, value) => total + value, 0);
