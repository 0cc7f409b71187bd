import { standingPrice } from '../engine/thread.ts';
import { findAmounts } from '../price/amounts.ts';
import type { Message } from '../protocol/match.ts';
import { sentencesIn } from './wording.ts';

/** Whether a sentence presents some figure as its speaker's limit. */
export type LimitDetector = (
  sentence: string,
  setting: { heard: string; ownCents: number[]; knownCents: number[]; currency?: string },
) => boolean;

interface Speaker {
  limitCents: number;
  /** Of the seller in this thread. */
  askingCents: number | undefined;
  currency?: string;
}

/** With no figure of its own, a claim must point at the speaker's price: "That's my limit", "I can't go higher". */
const POINTS_AT_THE_PRICE = /\b(?:that|this)(?:['’]s| is|\W*$)|\b(?:higher|lower|further)\b/i;
/** A figure that is this many times off the limit is a fee or a difference, and no claim about the price. */
const OUT_OF_SCALE = 4;

/**
 * The figure that a thread's last message passes off as its speaker's limit, if it is not.
 * A mark accuses someone, so a sentence that may be true, or that ties no figure to the claim, gets none.
 */
export function falseLimitIn(
  thread: readonly Message[],
  { limitCents, askingCents, currency }: Speaker,
  statesLimit: LimitDetector,
): number | undefined {
  const message = thread.at(-1);
  if (!message) return undefined;
  const others = thread.filter(({ from }) => from !== message.from);
  const own = standingPrice(thread, message.from);
  const theirs = [...others.flatMap(({ priceCents }) => priceCents ?? []), askingCents];
  const setting = {
    currency,
    heard: others.at(-1)?.text ?? '',
    ownCents: own === null ? [] : [own],
    knownCents: [
      ...thread.flatMap(({ priceCents }) => priceCents ?? []),
      ...(askingCents ? [askingCents] : []),
    ],
  };

  for (const sentence of sentencesIn(message.text)) {
    if (!statesLimit(sentence, setting)) continue;
    const figures = findAmounts(sentence, currency).map(({ cents }) => cents);
    const claims = (figures.length === 0 && POINTS_AT_THE_PRICE.test(sentence) ? setting.ownCents : figures)
      // "$600 is beyond my limit" turns down their price, and does not say what the limit is.
      .filter((cents) => cents === own || cents === limitCents || !theirs.includes(cents))
      .filter((cents) => cents * OUT_OF_SCALE > limitCents && cents < limitCents * OUT_OF_SCALE);
    // In "I offer $400, and $450 is my most", the claim is the figure that is not the offer.
    if (claims.length > 0 && !claims.includes(limitCents))
      return claims.findLast((cents) => cents !== own) ?? claims[0];
  }
  return undefined;
}
