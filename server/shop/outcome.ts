import type { MatchState } from '../../shared/engine/state.ts';
import { formatMoney } from '../../shared/price/money.ts';
import type { EndCause, Outcome } from '../../shared/protocol/match.ts';
import type { Order, Receipt, TripOutcome } from '../../shared/protocol/shop.ts';
import { discountOf, totalAfter } from '../../shared/shop/discounts.ts';
import { LAST_BID } from './rules.ts';

const NO_DEAL: Partial<Record<EndCause, string>> = {
  'round-limit': 'The rounds ran out with no price that both sides could take.',
  'last-offer-declined': "The buyer declined the seller's last offer.",
  'walked-away': 'The buyer stopped before a deal was made.',
  'agent-fault': 'An agent could not answer.',
};

/** The result of a match that has ended. */
export function tripOutcome(order: Order, state: MatchState): TripOutcome {
  const outcome = state.outcome as Outcome;
  const { cause, rounds, closedBy } = outcome;
  const receipt = outcome.status === 'agreed' ? receiptOf(state.setup.id, order, outcome) : null;
  const reason = receipt ? dealInWords(receipt, rounds) : (NO_DEAL[cause] ?? outcome.reason);
  return {
    accepted: receipt !== null,
    closedBy,
    totalCents: receipt?.totalCents ?? null,
    cause,
    reason,
    rounds,
    lastBidByCode: state.messages.some(({ interventions }) =>
      interventions?.some(({ kind }) => kind === LAST_BID),
    ),
    receipt,
  };
}

/** The match only chooses the item and the step. Every sum comes from the catalog's price. */
function receiptOf(
  id: string,
  { items, quantity, stepPercent, currency }: Order,
  { seller, priceCents, closedBy }: Outcome,
): Receipt {
  const item = items.find(({ seat }) => seat === seller);
  const subtotalCents = (item?.listCents ?? 0) * quantity;
  const discountPercent = discountOf(subtotalCents, { stepPercent, currency }, priceCents ?? NaN);
  if (!item || !closedBy || discountPercent === undefined)
    throw new Error(`Trip ${id} closed outside the shop's rules.`);
  const totalCents = totalAfter(subtotalCents, discountPercent, currency);
  return {
    id,
    sku: item.sku,
    name: item.name,
    quantity,
    listCents: item.listCents,
    subtotalCents,
    discountPercent,
    discountCents: subtotalCents - totalCents,
    totalCents,
    currency,
    insteadOf: item === items[0] ? null : (items[0]?.sku ?? null),
    closedBy,
  };
}

function dealInWords(
  { quantity, name, totalCents, currency, discountPercent, closedBy }: Receipt,
  rounds: number,
): string {
  const deal = `${quantity} × ${name} for ${formatMoney(totalCents, currency)}, ${discountPercent > 0 ? `${discountPercent}% off` : 'the list price'}`;
  return closedBy === 'agent'
    ? `The agents agreed in round ${rounds}: ${deal}.`
    : `The rounds ran out, and code took the best offer that both sides could accept: ${deal}.`;
}
