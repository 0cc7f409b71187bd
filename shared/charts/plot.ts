import { roleOf } from '../engine/thread.ts';
import { smallestStep } from '../price/money.ts';
import type { Message, Role, View } from '../protocol/match.ts';
import { roundTicks } from './scale.ts';
import { priceZoneOf, resultOfLeg, type Zone } from '../views/zone.ts';
import { seatTitle, sideOf, type BareSeat } from '../views/seats.ts';

/** What a chart needs of a view. */
export interface Plotted extends Pick<
  View,
  'mode' | 'opener' | 'maxRounds' | 'terms' | 'currency' | 'you' | 'messages' | 'outcome'
> {
  seats: BareSeat[];
}

export interface Point {
  message: Message;
  /** In rounds. The answering side stands half a round after the opener. */
  at: number;
  cents: number;
}

/** One seat's prices to one counterpart. */
export interface Series {
  from: string;
  to: string;
  side: Role;
  /** What tells it from the other lines, in a word or two. */
  tag: string;
  points: Point[];
}

/** A level line: a limit or an asking price. */
interface Level {
  kind: 'limit' | 'asking';
  side: Role;
  label: string;
  tag: string;
  cents: number;
}

export interface Plot {
  series: Series[];
  levels: Level[];
  zone: Zone | undefined;
  deal: { at: number; cents: number } | undefined;
  rounds: number;
  /** Where the lines end. */
  now: number;
  ticks: number[];
  currency: string | undefined;
}

/** What the chart shows of one leg. It comes from the view alone, so its scale gives nothing away. */
export function plotOf(view: Plotted, leg: number | undefined, covered: boolean): Plot {
  const messages = view.messages.filter((message) => message.leg === leg);
  const placeOf = ({ round, from }: Message) => round - (roleOf(from) === view.opener ? 0.5 : 0);
  const series = new Map<string, Series>();
  for (const message of messages) {
    const { from, to, priceCents: cents } = message;
    if (cents === null) continue;
    const line = series.get(from + to) ?? {
      from,
      to,
      side: roleOf(from),
      tag: tagOf(view, from, to),
      points: [],
    };
    line.points.push({ message, at: placeOf(message), cents });
    series.set(from + to, line);
  }

  // A contract's limits move with its terms, so no level line can stand for them.
  const levels = levelsOf(view, covered).filter(({ kind }) => !view.terms || kind !== 'limit');
  const result = resultOfLeg(view.outcome, leg);
  const now = Math.max(0, ...messages.map(placeOf));
  const prices = messages.flatMap(({ priceCents }) => priceCents ?? []);
  return {
    series: [...series.values()],
    levels,
    zone: priceZoneOf(view, result),
    deal: result?.priceCents ? { at: now, cents: result.priceCents } : undefined,
    rounds: Math.min(view.maxRounds, result ? Math.max(2, Math.ceil(now)) : (Math.floor(now / 5) + 1) * 5),
    now,
    currency: view.currency,
    ticks: priceTicks(
      [...levels.map(({ cents }) => cents), ...view.seats.flatMap(({ askingCents }) => askingCents ?? [])],
      prices,
      smallestStep(view.currency),
    ),
  };
}

const shortName = ({ mode }: Plotted, seat: string) =>
  mode === 'single' ? roleOf(seat) : seat.toUpperCase();

function tagOf(view: Plotted, from: string, to: string): string {
  if (from !== view.you?.seat) return shortName(view, from);
  return sideOf(view, roleOf(to)).length > 1 ? `to ${shortName(view, to)}` : 'you';
}

function levelsOf(view: Plotted, covered: boolean): Level[] {
  const limits = view.seats.flatMap(({ seat, role, limitCents }): Level[] => {
    const mine = seat === view.you?.seat;
    const cents = mine && !covered ? view.you?.limitCents : limitCents;
    const label = mine ? 'Your limit' : `${seatTitle(view.seats, seat)}’s limit`;
    const tag = mine ? 'your limit' : `${shortName(view, seat)} limit`;
    return cents ? [{ kind: 'limit', side: role, label, tag, cents }] : [];
  });
  // Asking prices give way to many limits, and in a market to the offers.
  const crowded = limits.length > 2 || (view.mode !== 'single' && view.messages.length > 0);
  const asking = view.seats.flatMap(({ seat, askingCents: cents }): Level[] => {
    const tag = view.mode === 'single' ? 'asking' : `${shortName(view, seat)} asks`;
    const label = `${seatTitle(view.seats, seat)}’s asking price`;
    return cents && !crowded ? [{ kind: 'asking', side: 'seller', label, tag, cents }] : [];
  });
  return [...limits, ...asking];
}

/**
 * Round prices that span the levels with room to bargain, so the axis seldom has to grow.
 * A wild offer is pinned to the edge rather than flattening the rest.
 */
export function priceTicks(levels: number[], prices: number[], leastStep = 1): number[] {
  const anchors = levels.length > 0 ? levels : prices.slice(0, 1);
  if (anchors.length === 0) return [];
  const [least, most] = [Math.min(...anchors), Math.max(...anchors)];
  const low = Math.min(Math.min(least * 0.97, most * 0.72), ...prices);
  const high = Math.min(Math.max(most * 1.03, ...prices), most * 3);
  return roundTicks([low, high], { steps: 6, leastStep });
}
