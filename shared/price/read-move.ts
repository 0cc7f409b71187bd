import { acceptablePrice, surplus } from '../engine/thread.ts';
import { doubtsAboutClosing } from './doubts.ts';
import { contextOf } from './exchange.ts';
import { mayBeAYes } from './half-yes.ts';
import { meaningOf } from './meaning.ts';
import { plainMove } from './plain-move.ts';
import type { Conversation, MoveReading } from './reading.ts';

/** A study's hash covers it. Raise it whenever a text comes to be read differently. */
export const PARSER_VERSION = 2;

/**
 * The move that a text makes, given the conversation so far. The grammar can be wrong and a deal cannot be
 * undone, so where an offer could close, a doubtful close and a doubtful silence both become a question.
 */
export function readMove(text: string, conversation: Conversation): MoveReading {
  const { rules, role, seat, messages } = conversation;
  const meaning = meaningOf(text, contextOf(conversation));
  const move = plainMove(text, conversation, meaning);
  const open = rules === 'standard' ? acceptablePrice(rules, messages, seat) : null;
  if (open === null || move.action === 'ambiguous') return move;

  if (move.action === 'talk')
    return mayBeAYes(meaning, open, conversation) ? { action: 'ambiguous', candidatesCents: [open] } : move;
  const closes = surplus(role, move.priceCents, open) >= 0 && !('conditional' in move && move.conditional);
  const candidatesCents = closes ? doubtsAboutClosing(meaning, open, move.priceCents, conversation) : null;
  return candidatesCents ? { action: 'ambiguous', candidatesCents } : move;
}
