import type { Offer } from '../../../../shared/engine/offer.ts';
import { surplus } from '../../../../shared/engine/thread.ts';
import { seededRandom } from '../../../../shared/random.ts';
import type { Situation } from '../../agent.ts';
import { noteOn } from '../../notes.ts';
import { better, grainOf, roundFor, worse } from '../../schedule.ts';
import { positionOf, type Position, type Strategy } from './position.ts';

/** A move without its words. */
export type PlannedMove = { to: string } & (
  ({ action: 'offer' | 'accept' } & Offer) | { action: 'reject'; priceCents?: undefined }
);

export interface Plan {
  moves: PlannedMove[];
  /** The reasoning behind them, which is private until the reveal. */
  note: string;
}

/** A stance that has been made safe to play. */
interface Option {
  position: Position;
  offerCents: number;
  takesCents: number;
  why: string;
  /** True where the strategy has something new to put to this counterpart. */
  advances: boolean;
}

/** A counterpart who has been left waiting this many rounds gets another chance. */
const NEGLECT_ROUNDS = 3;

/** Plays a strategy in any market shape. Whatever it asks for, the turn is legal and within the reserve. */
export function planTurn(situation: Situation, strategy: Strategy, pace = 1): Plan {
  const { turn } = situation.view;
  const options = turn.to.map((to) => optionIn(positionOf(situation, to), strategy, pace));
  const taken = bestAcceptable(options);
  const played = turn.pick ? [taken ?? pick(situation, options)] : options;
  const moves = played.map(({ position: { to, openCents }, offerCents }): PlannedMove => {
    if (taken?.position.to === to && openCents) return { to, action: 'accept', priceCents: openCents };
    return taken || turn.final ? { to, action: 'reject' } : { to, action: 'offer', priceCents: offerCents };
  });
  if (taken) return { moves, note: 'This is as good as I can expect from going on, so I take it.' };
  if (turn.final) return { moves, note: 'The last offer leaves me too little, so I decline it.' };
  return {
    moves,
    note: noteOn(
      situation.view,
      played.map(({ position: { to }, why }) => ({ to, note: why })),
    ),
  };
}

function optionIn(position: Position, strategy: Strategy, pace: number): Option {
  const { role, path, own, theirs, rivalCents, time } = position;
  const stance = strategy(position, pace);
  const last = own.at(-1);
  // On the last move a rival's price is no longer something to go back to.
  const caps = [path.reserveCents, theirs.at(-1), time < 1 ? rivalCents : null];
  const safe = (wanted: number, within: typeof caps) => {
    const capped = within.reduce<number>((cents, cap) => better(role, cents, cap ?? cents), wanted);
    return worse(role, capped, last ?? capped);
  };
  const offerCents = safe(rounded(position, stance.offerCents), caps);
  const takes = worse(role, stance.takesCents ?? offerCents, offerCents);
  return {
    position,
    offerCents,
    takesCents: safe(takes, caps),
    why: stance.why,
    advances: last !== undefined && offerCents !== last,
  };
}

/** The longer the step, the rounder the price: $520, then $490, then $475, then $472. */
function rounded({ role, own, path }: Position, cents: number): number {
  const last = own.at(-1) ?? (role === 'seller' ? path.openingCents : undefined);
  if (Math.round(cents) === last) return last;
  const step = last === undefined ? 0 : Math.abs(cents - last);
  const grain = Math.max(grainOf(cents), step > 10_000 ? grainOf(Math.min(step * 25, cents * 5)) : 0);
  const price = roundFor(role, Math.round(cents / grain) * grain, grain);
  return worse(role, price, last ?? price);
}

/** The best open offer, if it is no worse than what would be taken in some thread. */
function bestAcceptable(options: Option[]): Option | undefined {
  const [best] = ranked(options, ({ openCents }) => openCents);
  const openCents = best?.position.openCents;
  const good = options.some(
    ({ position, takesCents }) => openCents && surplus(position.role, takesCents, openCents) >= 0,
  );
  return good ? best : undefined;
}

/** Best first, by a price that each may lack. */
function ranked(options: Option[], priceOf: (position: Position) => number | null): Option[] {
  const worth = ({ position }: Option) => {
    const cents = priceOf(position);
    return cents === null ? -Number.MAX_SAFE_INTEGER : surplus(position.role, 0, cents);
  };
  return options.toSorted((a, b) => worth(b) - worth(a));
}

/** Stays with the best price while there is progress to make, and uses idle rounds to shop around. */
function pick({ view, seed }: Situation, options: Option[]): Option {
  // Buyers who all began with the same seller would leave the others out of the match.
  const start = Math.floor(seededRandom(seed, 'pick')() * options.length);
  const rotated = [...options.slice(start), ...options.slice(0, start)];
  const byPrice = ranked(
    ranked(rotated, ({ askingCents }) => askingCents),
    ({ standingCents }) => standingCents,
  );
  const favourite = byPrice[0] as Option;
  if (favourite.advances || view.round >= view.maxRounds - 1) return favourite;
  const waiting = ({ position: { visited } }: Option) =>
    visited === 0 || view.round - visited >= NEGLECT_ROUNDS;
  return byPrice.find(waiting) ?? favourite;
}
