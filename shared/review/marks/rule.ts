import { priceOn, standingTerms, type Offer } from '../../engine/offer.ts';
import { formatMoney } from '../../price/money.ts';
import { describeTerms } from '../../price/terms/describe.ts';
import type { Role } from '../../protocol/match.ts';
import type { Mark } from '../../protocol/practice.ts';
import type { Package } from '../../protocol/terms.ts';
import type { Standing } from '../steps.ts';

export type Finding = Pick<Mark, 'reason' | 'better'>;

/** One kind of mark. */
export interface Rule<Subject> extends Pick<Mark, 'title' | 'tone' | 'estimate'> {
  /** The habit to build, in a sentence. */
  advice: string;
  find(subject: Subject): Finding | undefined;
}

const CASES: Record<Role, string> = {
  buyer: 'Given what similar ones go for',
  seller: 'Given the quality and the demand',
};

type Setting = Pick<Standing, 'role' | 'currency' | 'contract'>;

/** The counterpart's offer that a price in the standing stands for, as it was made. */
export const offerBehind = ({ contract }: Setting, cents: number): Offer =>
  contract?.heard.findLast((offer) => priceOn(contract.stake, offer, contract.basis) === cents) ?? {
    priceCents: cents,
  };

/** Names that offer, with the terms in which it differs from those under review. */
export function theirOffer(setting: Setting, cents: number): string {
  const { contract, currency } = setting;
  const { priceCents, terms } = offerBehind(setting, cents);
  const other = contract && terms && describeTerms(contract.stake.terms ?? [], terms, contract.basis);
  return formatMoney(priceCents, currency) + (other ? ` with ${other}` : '');
}

/** Follows a figure that holds only on the terms under review. */
export const onTheseTerms = ({ contract }: Setting): string => (contract ? ' on these terms' : '');

/** A price to say aloud, with any terms that it must name since they do not stand, or differ from `unlike`. */
export function spokenOffer({ contract, currency }: Setting, cents: number, ...unlike: Package[]): string {
  const terms = contract?.stake.terms ?? [];
  const changed =
    contract && describeTerms(terms, contract.basis, standingTerms(terms, contract.thread), ...unlike);
  return formatMoney(cents, currency) + (changed ? ` with ${changed}` : '');
}

export const reasonedOffer = (setting: Setting, cents: number, ...unlike: Package[]): string =>
  `${CASES[setting.role]}, I can do ${spokenOffer(setting, cents, ...unlike)}.`;

export const holdingLine = (setting: Setting, cents: number): string =>
  setting.contract
    ? `My offer is ${spokenOffer(setting, cents)}. It is your move.`
    : `I am at ${spokenOffer(setting, cents)}, and it is your move. What can you do?`;

export const acceptingLine = (setting: Setting, cents: number): string =>
  `I accept ${formatMoney(offerBehind(setting, cents).priceCents, setting.currency)}. Thank you.`;
