import { formatMoney } from '../price/money.ts';
import { readMove } from '../price/read-move.ts';
import type { Conversation } from '../price/reading.ts';
import type { Move } from '../protocol/match.ts';
import { isRefusal, refuse, type Refusal } from '../protocol/refusal.ts';
import type { PlayedMove } from './state.ts';
import { acceptablePrice, surplus } from './thread.ts';

/** One thread as its mover sees it. The composer builds it from a view, so its preview is the server's reading. */
export interface Table extends Conversation {
  to: string;
  limitCents: number;
  final: boolean;
}

type Intent = Pick<PlayedMove, 'action' | 'priceCents'>;

/** Turns a move as it was sent into the move that it plays. */
export function resolveMove(table: Table, move: Move): PlayedMove | Refusal {
  const intent = intentOf(table, move);
  const played = isRefusal(intent) ? intent : underRules(table, intent);
  if (isRefusal(played)) return played;

  const { action, priceCents } = played;
  if (table.final && action !== 'accept' && action !== 'reject') {
    return refuse('invalid', 'This is the last offer: you can only accept or decline it.');
  }
  const guarded = table.rules === 'standard' && !move.confirm;
  if (guarded && priceCents !== null && surplus(table.role, table.limitCents, priceCents) < 0) {
    const side = table.role === 'buyer' ? 'above' : 'below';
    const message = `${formatMoney(priceCents)} is ${side} your limit of ${formatMoney(table.limitCents)}.`;
    return refuse('beyond-limit', `${message} Confirm it to go ahead.`);
  }
  return { to: table.to, action, priceCents, text: move.text ?? '' };
}

function intentOf(table: Table, { action, priceCents, text = '' }: Move): Intent | Refusal {
  if (priceCents !== undefined) {
    if (!action || action === 'offer' || action === 'accept')
      return { action: action ?? 'offer', priceCents };
    return refuse('invalid', `A price goes with an offer, not with "${action}".`);
  }
  if ((!action || action === 'talk') && text.trim() === '') {
    return refuse('invalid', 'The move is empty: say something, or name a price.');
  }
  if (action && action !== 'offer') return { action, priceCents: null };

  const reading = readMove(text, table);
  if (reading.action === 'ambiguous') {
    const { candidatesCents } = reading;
    const question =
      candidatesCents.length > 0 ? ` Did you mean ${candidatesCents.map(formatMoney).join(' or ')}?` : '';
    return refuse('ambiguous-price', `It is not clear which price you are offering.${question}`, {
      candidatesCents,
    });
  }
  if (reading.action !== 'talk') return { action: action ?? reading.action, priceCents: reading.priceCents };
  if (action) return refuse('invalid', 'An offer needs a price, in priceCents or in its text.');
  return { action: table.final && reading.declines ? 'reject' : 'talk', priceCents: null };
}

function underRules({ rules, role, seat, messages }: Table, intent: Intent): Intent | Refusal {
  const { action, priceCents } = intent;
  if (action === 'quit' && rules === 'benchmark') {
    return refuse(
      'invalid',
      'Walking away is not a move under the benchmark rules. Leaving the match forfeits it.',
    );
  }
  const theirs = acceptablePrice(rules, messages, seat);
  if (action === 'accept') {
    if (theirs === null) return refuse('nothing-to-accept', 'There is no offer on the table to accept.');
    if (priceCents === null || priceCents === theirs) return { action, priceCents: theirs };
    return refuse(
      'invalid',
      `The offer on the table is ${formatMoney(theirs)}, not ${formatMoney(priceCents)}.`,
    );
  }
  const meets =
    rules === 'standard' && priceCents !== null && theirs !== null && surplus(role, priceCents, theirs) >= 0;
  return meets ? { action: 'accept', priceCents: theirs } : intent;
}
