import { SUM, type Clause } from './clauses.ts';
import { conventionsOf, DEFAULT_CURRENCY } from './currency.ts';
import type { Figure } from './figures.ts';
import { isPrice, smallestStep, toCents } from './money.ts';
import { containing, ending, gap, opening } from './phrases.ts';
import type { PriceContext } from './reading.ts';
import { buyerPrice, expandShorthand, isInPlay, isPlausible, isWithin, sellerPrice } from './scale.ts';
import type { Frame, Stance } from './stance.ts';

export interface Value {
  /** Several for a range or a doubtful size; none when no price can be made of it. */
  cents: number[];
  /** It cannot be played without asking: a range, a foreign currency, a likely slip. */
  unclear: boolean;
  /** Worked out and not named, so a price that is named outranks it. */
  derived: boolean;
}

export interface Setting {
  frame: Frame;
  stance: Stance;
  context: PriceContext;
  /** "3 nights" is night: 3. It turns a price for each into a total. */
  counts: ReadonlyMap<string, number>;
}

export const SIDE_CHARGE = containing(
  'deliver|delivery|ship|shipping|postage|gas|deposit|fees?|tip|tax|taxes|repairs?|fix|utilities|parking|pets?',
  'next (?:time|visit|purchase)|warranty|gift card|cleaning|install\\w*|throw in|hold it|extra|additional|plus|upfront|up front|down$',
);
const APPOINTMENT = ending(
  `(?:there|here|come|over|by|up|home|free|available|see you|work|today|tonight|tomorrow|\\w+day)${gap(2)} (?:at|around|by|about)`,
  'after|before|until|till',
);
const PER_UNIT = /^(?:(?:per|an?) (\w+)|each|apiece)\b/;
const PART_OF_A_WHOLE = /^(?:night|day|unit|seat|user|piece|hour|person|item|photo|image|page)$/;

const SMALLEST_UNLIKELY_COUNT = toCents(20);
const ENDS_OFFER = opening('$|for|cash');

const sure = (cents: number): Value => ({ cents: [cents], unclear: false, derived: false });
const unclear = (...cents: number[]): Value => ({ cents, unclear: true, derived: false });

/** What a figure comes to as the price of the whole deal, or null if it is no such price. */
export function valueOf(figure: Figure, setting: Setting): Value | null {
  const { frame, stance, context } = setting;
  const { kind } = figure;
  const cents = toCents(figure.value);
  if (kind === 'percent' || cents === 0) return null;
  if (kind === 'foreign' || !isPrice(cents)) return stance === 'mentioned' ? null : unclear(Math.abs(cents));
  const isOffered = stance === 'proposed' && !frame.before.endsWith('need');
  const isDoubtful = !isExpected(cents, context) || (stance === 'mentioned' && cents !== context.listCents);
  if (kind === 'bare' && !isOffered && isYearOrSize(figure) && isDoubtful) return null;
  if (kind === 'count' && (!outweighsNoun(cents, setting) || (!isOffered && isYearOrSize(figure))))
    return null;
  if (mayBeHour(figure) && APPOINTMENT.test(frame.before)) return null;
  const readings = stance === 'mentioned' ? null : doubtfulSeparator(figure, context);
  if (readings) return unclear(...readings);
  const exact = figure.value * 100;
  if (Math.abs(exact - cents) > 0.01 && isPlausible(cents, context))
    return unclear(Math.floor(exact), Math.ceil(exact));
  return totalOf(cents, setting) ?? (isPlausible(cents, context) ? sure(cents) : outOfScale(figure, setting));
}

/** "1.234" is thousands where the scale says so, or the currency does and the scale allows it. Else, both readings. */
export function doubtfulSeparator({ separator, value }: Figure, context: PriceContext): number[] | null {
  const { currency = DEFAULT_CURRENCY } = context;
  if (!separator || currency === DEFAULT_CURRENCY || value < 1) return null;
  const step = smallestStep(currency);
  const [large, small] = [toCents(value), Math.round(value / 10 / step) * step];
  const fits = (cents: number) => sellerPrice(context) !== null && isPlausible(cents, context);
  const isGroup = fits(large) || (separator !== conventionsOf(currency).decimal && !fits(small));
  return isGroup ? null : [large, small].filter(isPrice);
}

/** The word after a number is often no noun at all, but the start of the next thought: "120 pickup today". */
function outweighsNoun(cents: number, { frame, stance, context }: Setting): boolean {
  if (stance === 'proposed') return isPlausible(cents, context);
  return (
    cents >= SMALLEST_UNLIKELY_COUNT &&
    isInPlay(cents, context) &&
    (stance === 'held' || /^(?:would|will|does|is)?$/.test(frame.before))
  );
}

export const isYearOrSize = ({ value }: Figure): boolean =>
  /^(?:19[6-9][1-46-9]|20[0-2][1-9]|20[12]0|64|128|256|512)$/.test(`${value}`);

const isExpected = (cents: number, context: PriceContext): boolean =>
  isInPlay(cents, context) || cents === context.listCents || sellerPrice(context) === null;

const mayBeHour = ({ kind, value }: Figure): boolean =>
  kind === 'bare' && Number.isInteger(value) && value <= 12;

/** A price for each, where the table's prices are for all. */
function totalOf(cents: number, { frame, context, counts }: Setting): Value | null {
  const unit = PER_UNIT.exec(frame.after);
  if (!unit) return null;
  const total = cents * (counts.get(unit[1] ?? 'each') ?? counts.get('each') ?? 0);
  const fits =
    isInPlay(total, context) || (!isWithin(cents, context, 0.6, Infinity) && isPlausible(total, context));
  if (total > 0 && fits && !isInPlay(cents, context)) return { ...sure(total), derived: true };
  const isPart = PART_OF_A_WHOLE.test(unit[1] ?? 'unit') && !isPlausible(cents, context);
  return isPart ? { ...unclear(), derived: true } : null;
}

/** Far from every known price: shorthand, a side charge, a lowball, or not money at all. */
function outOfScale(figure: Figure, { frame, stance, context }: Setting): Value | null {
  const cents = toCents(figure.value);
  const isSmall = isWithin(cents, context, 0, 1);
  if (isSmall && SIDE_CHARGE.test(`${frame.before} ${frame.after}`)) return null;

  const meant = expandShorthand(figure, context);
  if (stance === 'mentioned') {
    const isBetween = meant !== null && buyerPrice(context) !== null && isInPlay(meant, context);
    return isBetween && figure.kind === 'bare' && frame.before.endsWith(' to') ? sure(meant) : null;
  }
  if (figure.kind === 'dollars') {
    if (stance === 'alone' && frame.after.startsWith('for ') && isWithin(cents, context, 0, 0.05))
      return null;
    if (figure.spelled && figure.value === 1 && !isWithin(cents, context, 0.1, 1)) return null;
    if (meant === null || figure.value === 1) return sure(cents);
    return meant >= cents * 1000 ? unclear(meant, cents) : sure(cents);
  }
  if (
    mayBeHour(figure) &&
    !isWithin(cents, context, 0.1, 1) &&
    /\b(?:at|by|need|have|got|want)$/.test(frame.before)
  )
    return null;
  if (meant !== null) return stance !== 'alone' || isExpected(meant, context) ? sure(meant) : null;
  if (isWithin(cents, context, 0.1, 2)) return sure(cents);
  if (stance !== 'proposed' || !ENDS_OFFER.test(frame.after)) return null;
  return isWithin(cents, context, 0.03, 3) ? sure(cents) : unclear(cents);
}

export function countsOf(clauses: readonly Clause[]): Setting['counts'] {
  const counts = new Map<string, number>();
  for (const { words, figures } of clauses) {
    let used = 0;
    words.forEach((word, at) => {
      const figure = word === SUM ? figures[used++]! : null;
      const isCount =
        figure?.kind === 'count' ||
        (figure?.kind === 'bare' && /^(?:all|the|take|x)$/.test(words[at - 1] ?? ''));
      const count = isCount ? figure.value : /^(?:both|pair)$/.test(word) ? 2 : Number(word);
      if (Number.isInteger(count) && count > 1)
        counts.set(words[at + 1]?.replace(/s$/, '') ?? '', count).set('each', count);
    });
  }
  return counts;
}
