import { termWorth, valueOf, type Offer } from '../../../../shared/engine/offer.ts';
import { formatMoney } from '../../../../shared/price/money.ts';
import { describeRange, describeValue, formatGain } from '../../../../shared/price/terms/describe.ts';
import type { Package, Term } from '../../../../shared/protocol/terms.ts';
import type { Situation } from '../../agent.ts';
import { ownStake } from '../../equivalent.ts';
import { section } from './scenario.ts';

// What a prompt gains in a contract. Each of these is empty in a match on price alone.

/** As a model is to write them. */
const written = (offered: Package): string =>
  Object.entries(offered)
    .map(([id, value]) => `${id}=${value}`)
    .join('; ');

export const priceAndTerms = (
  priceCents: number,
  terms: Package | undefined,
  currency: string | undefined,
): string => formatMoney(priceCents, currency) + (terms ? ` (${written(terms)})` : '');

/** With what it is worth, since models are poor at sums. */
export const valued = (situation: Situation, offer: Offer): string =>
  priceAndTerms(offer.priceCents, offer.terms, situation.view.currency) +
  (offer.terms
    ? `, worth ${formatGain(valueOf(ownStake(situation), offer), situation.view.currency)} to you`
    : '');

const HOW_TO_OFFER = {
  form: 'Your JSON object also has "terms": with "offer", an object with a value for each id below, or null for one that stays as last offered; otherwise null. Name the terms that you change straight after your price: "I can do PRICE with …".',
  tag: 'Every message also gives a value for each id below, in this tag: ### TERMS(id=value; id=value) ###',
};

/** The public side of the terms. */
export const contractRules = ({ view: { terms } }: Situation, reply: keyof typeof HOW_TO_OFFER): string =>
  terms
    ? section('The terms', [
        'An offer is a price together with these terms, and a deal needs both sides to agree on all of them.',
        HOW_TO_OFFER[reply],
        ...terms.map(
          (term) =>
            `- "${term.id}" (${term.label}): ${describeRange(term)}. The listing has ${JSON.stringify(term.opening)}.`,
        ),
      ])
    : '';

export function ownValuation({ view: { terms, you, rules, currency } }: Situation): string {
  if (!terms) return '';
  const line = (term: Term) => {
    const worth = (value: string | number) => formatGain(termWorth(you.valuation, term, value), currency);
    return term.kind === 'numeric'
      ? `- ${term.id}: ${worth(term.opening + term.step)} for each ${describeValue(term, term.step)} more, and the reverse for less`
      : `- ${term.id}: ${term.options.map(({ id }) => `${id} ${worth(id)}`).join(', ')}`;
  };
  const advice =
    'The other side values the terms differently. Give way on those that matter less to you than to them, in return ' +
    'for price or for those that matter more. You may say which terms matter to you.';
  return section('What the terms are worth to you', [
    "Your limit holds on the listing's terms. Other terms gain (+) or cost (-) you these sums, and so let you " +
      `${you.role === 'buyer' ? 'pay that much more, or less' : 'take that much less, or more'}. Keep the sums secret.`,
    ...terms.map(line),
    ...(rules === 'standard' ? [`The same goes for your target and your bound. ${advice}`] : []),
  ]);
}
