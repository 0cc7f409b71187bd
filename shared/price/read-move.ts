import { acceptablePrice, standingPrice } from '../engine/thread.ts';
import { readPrice } from './read-price.ts';
import type { Conversation, MoveReading } from './reading.ts';

export function readMove(
  text: string,
  { rules, seat, role, askingCents, messages }: Conversation,
): MoveReading {
  const other = messages.find((m) => m.from !== seat)?.from;
  const reading = readPrice(text, {
    role,
    listCents: askingCents,
    lastOwnOfferCents: standingPrice(messages, seat),
    lastCounterpartOfferCents: other ? standingPrice(messages, other) : null,
  });
  if (reading.kind === 'none') return { action: 'talk', declines: false };
  if (reading.kind === 'ambiguous') return { action: 'ambiguous', candidatesCents: reading.candidatesCents };
  const accepts = reading.kind === 'accept' && acceptablePrice(rules, messages, seat) === reading.priceCents;
  return { action: accepts ? 'accept' : 'offer', priceCents: reading.priceCents };
}
