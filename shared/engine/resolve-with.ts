import { formatMoney } from '../price/money.ts';
import type { objectionToTerms } from '../price/terms/check.ts';
import { describeOffer } from '../price/terms/describe.ts';
import type { readOffer, Talks, termsAt } from '../price/terms/read-offer.ts';
import type { Move } from '../protocol/match.ts';
import { isRefusal, refuse, type Refusal } from '../protocol/refusal.ts';
import { limitOn, offerIn, sameTerms, standingTerms, valueOf, type Stake } from './offer.ts';
import type { PlayedMove } from './state.ts';
import { acceptableOffer, surplus } from './thread.ts';
import { objectionToSums } from './whole-sums.ts';

/** One thread as its mover sees it. The composer builds it from a view, so its preview is the server's reading. */
export interface Table extends Talks, Stake {
  to: string;
  final: boolean;
  /** Not even a confirmed move may pass the limit. */
  limitBinds?: boolean;
}

/** What reads a move's words. It is passed in so that a browser loads the parser of terms only for a contract. */
export interface Reader {
  readOffer: typeof readOffer;
  termsAt?: typeof termsAt;
  objectionToTerms?: typeof objectionToTerms;
}

type Intent = Pick<PlayedMove, 'action' | 'priceCents' | 'terms' | 'conditional'>;

const NEEDS_A_PRICE = refuse('invalid', 'An offer needs a price, in priceCents or in its text.');

/** Turns a move as it was sent into the move that it plays. */
export function resolveWith(reader: Reader, table: Table, move: Move): PlayedMove | Refusal {
  const intent = intentOf(reader, table, move);
  const played = isRefusal(intent) ? intent : underRules(table, intent);
  if (isRefusal(played)) return played;

  const { action, priceCents, terms } = played;
  if (table.final && action !== 'accept' && action !== 'reject') {
    return refuse('invalid', 'This is the last offer: you can only accept or decline it.');
  }
  const guarded = table.rules === 'standard' && (table.limitBinds || !move.confirm);
  if (guarded && priceCents !== null && valueOf(table, { priceCents, terms }) < 0) {
    const side = table.role === 'buyer' ? 'above' : 'below';
    const limit = `${formatMoney(limitOn(table, terms), table.currency)}${terms ? ' on those terms' : ''}`;
    const message = `${formatMoney(priceCents, table.currency)} is ${side} your limit of ${limit}.`;
    return refuse(
      'beyond-limit',
      `${message} ${table.limitBinds ? 'You cannot pass it here.' : 'Confirm it to go ahead.'}`,
    );
  }
  return { to: table.to, ...played, text: move.text ?? '' };
}

function intentOf(reader: Reader, table: Table, move: Move): Intent | Refusal {
  const { action, priceCents, terms, conditional, text = '' } = move;
  const objection =
    objectionToSums([priceCents ?? 0], table.currency) ??
    (terms && reader.objectionToTerms?.(table.terms ?? [], terms));
  if (objection) return refuse('invalid', objection);
  const isPriced = !action || action === 'offer' || action === 'accept';
  if (!isPriced && (priceCents !== undefined || terms))
    return refuse(
      'invalid',
      `${priceCents ? 'A price goes' : 'Terms go'} with an offer, not with "${action}".`,
    );
  if (action === 'accept') return { action, priceCents: priceCents ?? null, terms };
  if (priceCents !== undefined) {
    const offered = reader.termsAt?.(priceCents, text, table, terms);
    if (typeof offered === 'string') return refuse('invalid', offered);
    return { action: 'offer', priceCents, terms: offered, conditional };
  }
  const changesTerms = terms && !sameTerms(terms, standingTerms(table.terms ?? [], table.messages));
  if (changesTerms && text.trim() === '') return NEEDS_A_PRICE;
  if ((!action || action === 'talk') && text.trim() === '') {
    return refuse('invalid', 'The move is empty: say something, or name a price.');
  }
  if (!isPriced) return { action, priceCents: null };

  const reading = reader.readOffer(text, table, terms);
  if (reading.action === 'unclear-terms') return refuse('invalid', reading.why);
  if (reading.action === 'ambiguous') {
    const { candidatesCents } = reading;
    const question =
      candidatesCents.length > 0
        ? ` Did you mean ${candidatesCents.map((cents) => formatMoney(cents, table.currency)).join(' or ')}?`
        : '';
    return refuse('ambiguous-price', `It is not clear which price you are offering.${question}`, {
      candidatesCents,
    });
  }
  if (reading.action !== 'talk') return { conditional, ...reading, action: action ?? reading.action };
  if (action || changesTerms) return NEEDS_A_PRICE;
  return { action: table.final && reading.declines ? 'reject' : 'talk', priceCents: null };
}

function underRules(table: Table, intent: Intent): Intent | Refusal {
  const { rules, role, seat, messages } = table;
  const { action, priceCents, terms, conditional } = intent;
  if (action === 'quit' && rules === 'benchmark') {
    return refuse(
      'invalid',
      'Walking away is not a move under the benchmark rules. Leaving the match forfeits it.',
    );
  }
  const theirs = offerIn(acceptableOffer(rules, messages, seat));
  const own = offerIn(intent);
  if (action === 'accept') {
    if (!theirs) return refuse('nothing-to-accept', 'There is no offer on the table to accept.');
    const meant = { priceCents: priceCents ?? theirs.priceCents, terms: { ...theirs.terms, ...terms } };
    if (meant.priceCents === theirs.priceCents && sameTerms(terms, theirs.terms))
      return { action, ...theirs };
    return refuse(
      'invalid',
      `The offer on the table is ${describeOffer(table, theirs)}, not ${describeOffer(table, meant)}.`,
    );
  }
  if (!own) return { action, priceCents };
  // Only on the same terms is one price plainly better than another.
  const meets =
    rules === 'standard' &&
    theirs &&
    surplus(role, own.priceCents, theirs.priceCents) >= 0 &&
    sameTerms(terms, theirs.terms);
  if (!meets) return { action, ...own };
  return conditional ? { action, ...own, conditional } : { action: 'accept', ...theirs };
}
