import type { Figure } from './figures.ts';
import { PRICE_NOUN } from './lexicon.ts';
import { toCents } from './money.ts';
import { containing, ending, gap, oneOf, opening } from './phrases.ts';
import type { PriceContext } from './reading.ts';
import { buyerPrice, isInPlay, sellerPrice } from './scale.ts';
import type { Frame } from './stance.ts';

/** A price given by way of another. `cents` is null when that other is unknown. */
export interface Derived {
  cents: number | null;
  /** The words around the whole phrase. */
  frame: Frame;
}

const MORE = '(?: (?:by|another|extra|additional|further|about|an?|you)){0,3}';
const OBJECT = `(?: (?:it|that|the (?:\\S+ )?(?:price|cost|rent)|(?:my|your) (?:\\S+ )?${PRICE_NOUN}))?`;
const OFF_BEFORE = ending(
  `(?:knock|take|shave|cut|taking|knocking)${OBJECT} off${MORE}(?: is)?`,
  `(?:knock|come|go|bring|get|came|move)${OBJECT} down${MORE}`,
  `(?:drop|lower|reduce|cut|trim|deduct|subtract|discount|dropped|lowered|reduced)${OBJECT}${MORE}`,
  '(?:discount|reduction|break) of|minus',
);
const OFF_AFTER = opening('(?:more )?off(?! your hands)|discount|less|lower|cheaper|under|below');
const ON_BEFORE = ending(
  `(?:come|go|bump|move|came|went)${OBJECT} up${MORE}`,
  `(?:raise|increase|improve|sweeten|up|bump|raised)${OBJECT}${MORE}|add${MORE}|another|an extra`,
);
const ON_AFTER = opening(
  '(?:more|extra)(?! (?:people|(?!dollars|bucks|cents)\\w{3,}[^su]s)\\b)|higher|on top',
);
const OF_PRICE = opening(`of${gap(2)} (?:price|asking|ask|list|that|it|what)`);
const STEP_WORDS =
  /^(?:more )?(?:off|of|discount|less|lower|cheaper|under|below|more|extra|higher)\b(?:(?: \S+){0,4} (?:price|asking|ask|list|offer))? ?/;
const FURTHER = containing('another|more|extra|additional|further|off (?:of )?that');
const LIST = containing('list|listed|listing|asking|original|sticker|full');

/** "Knock off 50", "10% off the list price", "I can go up another 20". */
export function adjusted(figure: Figure, frame: Frame, context: PriceContext): Derived | null {
  const { before, after } = frame;
  if (figure.kind === 'foreign') return null;
  const isPercent = figure.kind === 'percent';
  const isShare = isPercent && OF_PRICE.test(after);
  const isOff = OFF_AFTER.test(after) || OFF_BEFORE.test(before);
  if (!isShare && !isOff && !ON_AFTER.test(after) && !ON_BEFORE.test(before)) return null;
  // "I can come down 130" names the price itself when 130 is where a price would be.
  const explicit = /\b(?:by|off|another|more|less|discount)\b/.test(
    `${before.slice(-8)} ${after.slice(0, 8)}`,
  );
  if (!isPercent && !explicit && isInPlay(toCents(figure.value), context)) return null;

  const base = baseOf(frame, isOff || isShare, context);
  const step = isPercent ? Math.round(((base ?? 0) * figure.value) / 100) : toCents(figure.value);
  // "I need 900 off of it" takes nothing off.
  if (isOff && !isPercent && step === base) return null;
  const cents = base === null ? null : isShare ? step : base + (isOff ? -step : step);
  return {
    cents,
    frame: {
      before: before.replace(/ off\b/, ''),
      after: after.replace(STEP_WORDS, ''),
    },
  };
}

function baseOf({ before, after }: Frame, downward: boolean, context: PriceContext): number | null {
  if (LIST.test(after)) return context.listCents ?? sellerPrice(context);
  if (/\bmy (?:\S+ )?(?:offer|price)/.test(after)) return context.lastOwnOfferCents ?? sellerPrice(context);
  if (/\byour (?:\S+ )?(?:offer|price)/.test(after))
    return context.lastCounterpartOfferCents ?? sellerPrice(context);
  if (!downward) return buyerPrice(context);
  const isFurther = FURTHER.test(`${before} ${after}`);
  return (isFurther ? null : context.discountBaseCents) ?? sellerPrice(context);
}

export const MIDPOINT = containing(
  `(?:split|splitting)(?: the (?:SUM )?(?:difference|diff|gap)| it(?: down the middle| evenly| with (?:me|you)|$))|split$`,
  `(?:meet|meeting|met|go|settle)${gap(2)} (?:half way|in the middle|in between)|^half way|^in the middle|(?:right )?down the middle|the midpoint`,
);
const HALF_PRICE = containing(
  `half(?: of)? (?:(?:the|your|my) )?(?:asking |list |listed )?(?:price|asking|off|that|what you)`,
  `(?<=(?:take|pay|do|offer|about|you) )half$`,
);
const QUARTER_OFF = containing(`quarter off(?:${gap(2)} price)?`);
const THIRD_OFF = containing(`third off(?:${gap(2)} price)?`);
const FULL_PRICE = new RegExp(
  `(?<=\\b(?:pay|take|accept|do|meet|match|offer|give you|at|for) )(?:(?:the|your) )?${oneOf(
    '(?:full asking|full|asking|list|listed|sticker) price',
    'full (?:ask|asking|amount)|asking$|what you are asking',
  )}(?! (?:of |is |at )?SUM)`,
);

const midpointVerb = (phrase: string): string =>
  phrase.startsWith('met') ? 'came' : /^\w+ing /.test(phrase) ? 'meeting' : 'meet';

/** Prices named with no number: "split the difference", "half price", "your asking price". */
export function implied(clause: string, context: PriceContext): Derived | null {
  const [low, high] = [buyerPrice(context), sellerPrice(context)];
  const whole = LIST.test(clause) ? (context.listCents ?? high) : high;
  const share = (part: number) => (whole === null ? null : Math.round(whole * part));
  const phrases = [
    [MIDPOINT, low === null || high === null || low === high ? null : Math.round((low + high) / 2)],
    [QUARTER_OFF, share(3 / 4)],
    [THIRD_OFF, share(2 / 3)],
    [HALF_PRICE, share(1 / 2)],
    [FULL_PRICE, /\b(?:your asking|you are asking)/.test(clause) ? high : whole],
  ] as const;
  for (const [phrase, cents] of phrases) {
    const found = phrase.exec(clause);
    if (!found) continue;
    const before = clause.slice(Math.max(0, found.index - 80), found.index).trim();
    const after = clause
      .slice(found.index + found[0].length)
      .slice(0, 80)
      .trim();
    const verb = phrase === MIDPOINT ? midpointVerb(found[0]) : '';
    return { cents, frame: { before: `${before} ${verb}`.trim(), after } };
  }
  return null;
}
