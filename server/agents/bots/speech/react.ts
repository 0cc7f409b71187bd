import { surplus } from '../../../../shared/engine/thread.ts';
import type { Message } from '../../../../shared/protocol/match.ts';
import type { Position } from '../strategy/position.ts';
import type { Reaction } from './reactions.ts';

// Reactions rest on prices that have been named or listed, never on the limit, so the words give nothing away.

/** Shares of the bot's own price. */
const NEAR_GAP = 0.04;
const LOWBALL = { buyer: 1, seller: 0.42 };
/** Shares of the gap that the counterpart's step closed. */
const CRUMB = 0.05;
const STRIDE = 0.25;

/** What stands out about the counterpart's latest message, to a bot that is about to offer `offerCents`. */
export function reactionTo(
  position: Position,
  heard: Message | undefined,
  offerCents: number,
): Reaction | null {
  const { role, own, theirs, askingCents, rivalCents } = position;
  const last = own.at(-1);
  const moving = last !== undefined && offerCents !== last;
  const cents = heard?.priceCents ?? null;
  if (cents === null) {
    if (moving) return 'clock';
    return heard?.action === 'reject' ? 'refused' : null;
  }

  const before = theirs.at(-2) ?? null;
  const gap = Math.abs(offerCents - cents);
  const step = before === null ? null : surplus(role, before, cents);
  if (step !== null && step < 0) return 'backwards';
  if (step === 0 && moving) return 'clock';
  if (rivalCents !== null && surplus(role, cents, rivalCents) > 0 && own.length % 2 === 1) return 'rival';
  if (step === 0) return 'repeat';
  if (gap <= NEAR_GAP * offerCents) return 'near';
  if (step === null) {
    const listed = role === 'buyer' && askingCents !== null;
    return (listed ? cents > askingCents : gap > LOWBALL[role] * offerCents) ? 'lowball' : 'opening';
  }
  const closed = step / (step + Math.abs((last ?? offerCents) - cents));
  if (closed < CRUMB) return 'crumb';
  return closed < STRIDE ? 'step' : 'stride';
}
