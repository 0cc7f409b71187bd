import type { View } from '../protocol/match.ts';
import type { Stake } from './offer.ts';
import type { Table } from './resolve-move.ts';
import { threadOf } from './thread.ts';

/** The view of someone who holds a seat. */
export type SeatedView = View & { you: NonNullable<View['you']> };

export const stakeIn = ({ you, terms, currency }: SeatedView): Stake => ({ ...you, terms, currency });

/** A seat's thread with one counterpart, in the present leg. */
export function tableOf(view: SeatedView, to: string): Table {
  const { seat, role, limitCents, valuation } = view.you;
  const seller = role === 'seller' ? seat : to;
  return {
    rules: view.rules,
    seat,
    role,
    to,
    limitCents,
    terms: view.terms,
    valuation,
    currency: view.currency,
    askingCents: view.seats.find((other) => other.seat === seller)?.askingCents ?? null,
    limitBinds: view.pastLimit === 'blocked',
    final: view.turn?.final ?? false,
    messages: threadOf(view.messages, seat, to, view.leg),
  };
}
