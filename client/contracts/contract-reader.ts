import { sameTerms, standingTerms } from '../../shared/engine/offer.ts';
import { resolveMove, type Table } from '../../shared/engine/resolve-move.ts';
import { standingPrice } from '../../shared/engine/thread.ts';
import { readPriceBox } from '../../shared/price/price-box.ts';
import { readOffer } from '../../shared/price/terms/read-offer.ts';
import { proposedTerms, readTerms } from '../../shared/price/terms/read-terms.ts';
import { refuse, type Refusal } from '../../shared/protocol/refusal.ts';
import type { Package, Term } from '../../shared/protocol/terms.ts';
import type { Draft } from '../composer/drafts.ts';
import type { DraftReader } from '../composer/read-draft.ts';

/** The terms that a draft puts forward, or a question about them. A control outranks the text on its own term alone. */
export function draftedTerms(table: Table, { text = '', price = '', terms: set }: Draft): Package | string {
  const { terms = [], messages } = table;
  const standing = standingTerms(terms, messages);
  const isLeftToText = ({ id }: Term) => set?.[id] === undefined;
  const read = readTerms(text, terms, standing);
  const written = readOffer(text, table, standing);
  const proposed = proposedTerms(
    {
      ...read,
      said: read.said.filter(({ term }) => isLeftToText(term)),
      unsettled: read.unsettled.filter(isLeftToText),
    },
    standing,
    readPriceBox(price, table.currency) ?? ('priceCents' in written ? written.priceCents : null),
  );
  return typeof proposed === 'string' ? proposed : { ...standing, ...proposed, ...set };
}

/** New terms with no price are never given one unasked. */
function askForPrice({ messages, seat, to }: Table): Refusal {
  const named = [seat, to].flatMap((party) => standingPrice(messages, party) ?? []);
  return refuse('ambiguous-price', 'These terms need a price.', { candidatesCents: [...new Set(named)] });
}

export const CONTRACT_READER: DraftReader = {
  resolve: resolveMove,
  termsOf(table, draft) {
    const { text = '', price = '', action } = draft;
    if (!draft.terms || action) return undefined;
    const terms = draftedTerms(table, draft);
    if (typeof terms === 'string') return refuse('invalid', terms);
    const changed = !sameTerms(terms, standingTerms(table.terms ?? [], table.messages));
    const isPriced =
      price.trim() !== '' || (text.trim() !== '' && readOffer(text, table, terms).action !== 'talk');
    return changed && !isPriced ? askForPrice(table) : { terms };
  },
};
