import type { Message, View } from '../../shared/protocol/match.ts';
import { BUYER_SEAT } from '../../shared/shop/limits.ts';

export const SIDE_NAMES = { buyer: 'Your agent', seller: 'The shop' };

/** A budget this many times the list price would flatten the chart. */
const FAR_BUDGET = 1.5;

export const shopSeatOf = (message?: Message) => (message?.from === BUYER_SEAT ? message.to : message?.from);

/** The shopper only watches, and sees one shop however many items it shows. */
export const watched = (view: View): View => ({
  ...view,
  mode: 'single',
  you: null,
  seats: view.seats.map((seat) => ({ ...seat, name: SIDE_NAMES[seat.role] })),
});

/** Only the item that is on the table, with the budget. */
export function charted(view: View, budgetCents: number): View {
  const shop = shopSeatOf(view.messages.findLast(({ action }) => action !== 'quit')) ?? 's1';
  const [buyer, seller] = view.seats.filter(({ seat }) => seat === BUYER_SEAT || seat === shop);
  const limitCents = budgetCents < (seller?.askingCents ?? 0) * FAR_BUDGET ? budgetCents : undefined;
  return {
    ...view,
    seats: buyer && seller ? [{ ...buyer, limitCents }, seller] : [],
    messages: view.messages.filter((message) => shopSeatOf(message) === shop),
  };
}
