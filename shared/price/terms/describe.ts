import type { Offer } from '../../engine/offer.ts';
import type { NumericTerm, Package, Term, TermValue } from '../../protocol/terms.ts';
import { formatMoney } from '../money.ts';

const LIST = new Intl.ListFormat('en-GB');
const ALTERNATIVES = new Intl.ListFormat('en-GB', { type: 'disjunction' });

/** A label that says nothing without its term's name. */
export const NEEDS_ITS_NAME =
  /^(?:none|no|yes|n\/a|(?:not )?included|standard|basic|full|partial|half|normal|free|paid|buyer|seller|me|you|split|shared|all|any)$/i;

/** At zero there is none of these, whereas a delivery or a payment in zero days is one made at once. */
const CAN_BE_ABSENT =
  /\b(?:warranty|guarantee|support|maintenance|training|help|deposit|discount|bonus|fee|period|notice|revisions)$/i;

/** "+$12" or "-$3.50". */
export const formatGain = (cents: number, currency?: string): string =>
  `${cents < 0 ? '-' : '+'}${formatMoney(Math.abs(cents), currency)}`;

export const listed = (items: string[]): string => LIST.format(items);

/** Leaves acronyms as they are. */
export const inSentence = (label: string): string =>
  label.replace(/^\p{Lu}(?![\p{L}\d]*\p{Lu})/u, (initial) => initial.toLowerCase());

export const singularOf = ({ unit, singular }: NumericTerm): string =>
  singular ?? unit.replace(/(?<=\w\w)s\b/, '');

/** "3 days", "30%", or an option's label. */
export function describeValue(term: Term, value: TermValue): string {
  if (term.kind === 'choice') return term.options.find(({ id }) => id === value)?.label ?? String(value);
  return `${value}${term.unit.startsWith('%') ? '' : ' '}${value === 1 ? singularOf(term) : term.unit}`;
}

/** A term and its value as a sentence holds them, and as the parser reads them: "warranty at 24 months". */
export function describeTerm(term: Term, value: TermValue): string {
  const [name, said] = [inSentence(term.label), describeValue(term, value)];
  if (term.kind === 'choice') return NEEDS_ITS_NAME.test(said) ? `${name}: ${said}` : said;
  if (value === 0 && CAN_BE_ABSENT.test(name)) return `no ${name}`;
  if (term.unit.toLowerCase().includes(name.toLowerCase())) return said;
  return name.toLowerCase().includes(term.unit.toLowerCase()) ? `${name}: ${value}` : `${name} at ${said}`;
}

/** "delivery at 3 days and no returns". With `unlike`, only the terms that differ from it. */
export const describeTerms = (terms: readonly Term[], offered: Package, ...unlike: Package[]): string =>
  listed(
    terms
      .filter(({ id }) => unlike.length === 0 || unlike.some((other) => other[id] !== offered[id]))
      .map((term) => describeTerm(term, offered[term.id] ?? term.opening)),
  );

/** "$480 with delivery at 3 days and no returns", or only the price where there are no terms. */
export const describeOffer = (
  { terms, currency }: { terms?: readonly Term[]; currency?: string },
  offer: Offer,
): string =>
  formatMoney(offer.priceCents, currency) +
  (terms && offer.terms ? ` with ${describeTerms(terms, offer.terms)}` : '');

/** What a person may say of a term. Options go by their labels. */
export const describeChoices = (term: Term): string =>
  term.kind === 'choice'
    ? ALTERNATIVES.format(term.options.map(({ label }) => `“${label}”`))
    : describeRange(term);

/** What a program may send for a term: "from 1 to 7 days". Options go by their ids. */
export function describeRange(term: Term): string {
  if (term.kind === 'choice')
    return `one of ${term.options.map(({ id, label }) => `"${id}" (${label})`).join(', ')}`;
  return `from ${term.min} to ${describeValue(term, term.max)}${term.step === 1 ? '' : `, in steps of ${term.step}`}`;
}
