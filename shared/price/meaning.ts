import { attitudeOf, type Attitude } from './attitude.ts';
import { choose } from './choose.ts';
import { splitClauses, type Clause } from './clauses.ts';
import { readMarkup } from './markup.ts';
import { findMentions, type Mention } from './mentions.ts';
import type { Message } from './narrow.ts';
import { barePrices, isInAnotherLanguage } from './other-languages.ts';
import type { PriceContext } from './reading.ts';
import { generosity, retreats } from './scale.ts';

/** What a message says, before the state of the table is applied to it. */
export interface Meaning {
  /** The one price that it puts forward, the prices that it may mean, or nothing. */
  price: { cents: number } | { candidatesCents: number[] } | null;
  attitude: Attitude;
  clauses: readonly Clause[];
  mentions: readonly Mention[];
}

export const MAX_CANDIDATES = 6;
/** No one offer can be picked out of more numbers than this, and weighing them all would hold up the server. */
const MAX_SUMS = 40;
/** Giving this much more than was asked is a slip of the finger, or a sum that is not the price. */
export const SLIP = 0.6;
/** Buyers do sometimes outbid the seller in so many words. */
const OUTBIDDING_SLIP = 3;

export function meaningOf(text: string, context: PriceContext): Meaning {
  const { prose, taggedCents } = readMarkup(text, context.role, context.currency);
  const clauses = splitClauses(prose, context.currency);
  if (clauses.reduce((count, { figures }) => count + figures.length, 0) > MAX_SUMS)
    return { price: priceAmong(taggedCents, false), attitude: attitudeOf([]), clauses: [], mentions: [] };

  const attitude = attitudeOf(clauses);
  if (taggedCents.length > 0)
    return { price: priceAmong(taggedCents, false), attitude, clauses, mentions: [] };

  const bare = isInAnotherLanguage(clauses) ? barePrices(clauses, context) : null;
  if (bare?.cents.length)
    return { price: priceAmong(bare.cents, bare.unclear), attitude, clauses, mentions: [] };

  const message: Message = { clauses, attitude, context };
  const mentions = findMentions(clauses, context);
  const chosen = choose(mentions, message);
  if (chosen.length === 0)
    return { price: null, attitude: weighRefusals(mentions, message), clauses, mentions };

  const cents = chosen.flatMap((mention) => mention.cents);
  const unclear = chosen.some((mention) => {
    const slip = context.role === 'buyer' && mention.stance === 'proposed' ? OUTBIDDING_SLIP : SLIP;
    return (
      mention.unclear ||
      mention.cents.some((each) => generosity(each, context) > slip || retreats(each, context))
    );
  });
  return { price: priceAmong(cents, unclear), attitude, clauses, mentions };
}

function priceAmong(cents: number[], unclear: boolean): Meaning['price'] {
  const distinct = [...new Set(cents)];
  if (distinct.length === 1 && !unclear) return { cents: distinct[0]! };
  return { candidatesCents: distinct.slice(0, MAX_CANDIDATES) };
}

/** A yes beside a refusal of the very price counts only if it is firm, and comes afterwards. */
function weighRefusals(mentions: readonly Mention[], { attitude, context }: Message): Attitude {
  const refusal = mentions.findLast(
    ({ stance, cents }) => stance === 'refused' && cents[0] === context.lastCounterpartOfferCents,
  );
  if (!refusal || attitude.replies.lastIndexOf('deal') > refusal.clause) return attitude;
  return { ...attitude, assent: null, conditional: false, declines: true };
}
