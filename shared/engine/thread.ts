import type { Message, Role, Rules } from '../protocol/match.ts';

type Said = Pick<Message, 'from' | 'action' | 'priceCents'>;

export const roleOf = (seat: string): Role => (seat.startsWith('b') ? 'buyer' : 'seller');

export const opposite = (role: Role): Role => (role === 'buyer' ? 'seller' : 'buyer');

/** What a deal at this price leaves a seat: negative beyond its limit. */
export const surplus = (role: Role, limitCents: number, priceCents: number): number =>
  role === 'buyer' ? limitCents - priceCents : priceCents - limitCents;

/** The messages between two seats in one leg. Tasks with a single leg leave `leg` out. */
export const threadOf = <M extends Pick<Message, 'from' | 'to' | 'leg'>>(
  messages: readonly M[],
  one: string,
  other: string,
  leg?: number,
): M[] =>
  messages.filter(
    (m) => m.leg === leg && ((m.from === one && m.to === other) || (m.from === other && m.to === one)),
  );

/** The last message in which a seat named or accepted a price. */
export const standingOffer = <M extends Said>(thread: readonly M[], seat: string): M | undefined =>
  thread.findLast((m) => m.from === seat && m.priceCents !== null);

export const standingPrice = (thread: readonly Said[], seat: string): number | null =>
  standingOffer(thread, seat)?.priceCents ?? null;

/** Under `standard` rules: the latest offer, unless it has been answered. Talk leaves it open. */
export function openOffer<M extends Said>(thread: readonly M[]): M | null {
  const last = thread.findLast((m) => m.action !== 'talk');
  return last?.action === 'offer' ? last : null;
}

/** The message that `accept` would answer for this seat now, if it may accept at all. */
export function acceptableOffer<M extends Said>(rules: Rules, thread: readonly M[], seat: string): M | null {
  if (rules === 'benchmark') return thread.findLast((m) => m.from !== seat && m.priceCents !== null) ?? null;
  const offer = openOffer(thread);
  return offer && offer.from !== seat ? offer : null;
}

export const acceptablePrice = (rules: Rules, thread: readonly Said[], seat: string): number | null =>
  acceptableOffer(rules, thread, seat)?.priceCents ?? null;
