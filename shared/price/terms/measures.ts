import type { Package, Term } from '../../protocol/terms.ts';
import { allows } from './check.ts';
import { namesNear, type Mention, type Named } from './spans.ts';
import { measurer, MONEY } from './vocabulary.ts';
import { CURRENCY, isStop, textOf, type Span, type Word } from './words.ts';

const QUALIFIER = /^(?:business|working|calendar|full|whole|more|extra|additional|fewer|less)$/;
const OF_THE_PAST = /^(?:ago|old|left|remaining|off|back)$/;
const MORE = /\b(?:more|extra|additional|another|longer|later|extend\w*|increase|lengthen)\b/;
const LESS = /\b(?:fewer|less|sooner|earlier|faster|quicker|shorter|cut|reduce|shorten)\b/;
const DIRECTION = /^(?:more|extra|longer|later|less|sooner|earlier|faster|quicker|shorter)$/;
/** What may stand before a measure that names no term, if it is to be a part of an offer and not a story. */
const OFFERING =
  /(?:^|[.,;:!?\n(+&"-]|\b(?:with|and|plus|but|or|not|do|go|say|take|accept|offer(?:ed)?|said|want|need|like|include|add|about|at|make (?:it|that)|give (?:me|you)|get|instead of|rather than|to|(?:get|have|need|want|do|collect|pick) it (?:up )?(?:in|within))|#(?: \S+)? (?:for|in|within))(?: (?:an?|the|just|only|at least|at most|another))?$/;
const AFTER_A_TERM =
  /^(?:and|but|or|plus|with|for|at|if|then|instead|rather|please|too|is|was|works?|would|will|won't|doesn't|"|#|\p{Sc})$/u;
/** "Get it to me in 2 days", "need them within 3 weeks". */
const BY_WHEN = /\b(?:it|them|me|us|here|there|ready|done|finished) (?:in|within)$/;
const PAID_FIRST =
  /^(?:down|now|today|upfront|up front|in advance|on signing|at (?:close|closing|signing))\b/;
/** The words that join a name to a number with no unit: "warranty to 24". */
const LINK = /^(?:[:=]|of|to|is|in|net)?$/;
const REPLACED = /\b(?:instead of|rather than|not|from)$/;

interface Measure extends Span {
  amount: number;
  unit: string;
}

function measureAt(words: readonly Word[], first: number): Measure {
  const { value: amount = 0, money } = words[first]!;
  if (money) {
    const signed = CURRENCY.test(words[first - 1]?.text ?? '');
    return { amount, unit: MONEY, first: signed ? first - 1 : first, next: first + (signed ? 1 : 2) };
  }
  let at = first + 1;
  while (at < first + 3 && QUALIFIER.test(words[at]?.text ?? '')) at++;
  const unit = words[at]?.stem ?? '';
  if (textOf(words, at + 1, at + 4) === 'and a half')
    return { amount: amount + 0.5, unit, first, next: at + 4 };
  return { amount, unit, first, next: at + (DIRECTION.test(words[at + 1]?.text ?? '') ? 2 : 1) };
}

/** The numbers that belong to terms: "3 days", "two years' warranty", "deposit: 30". */
export function findMeasures(
  words: readonly Word[],
  terms: readonly Term[],
  names: Named[],
  standing: Package,
  taken: readonly boolean[],
): Mention[] {
  const measurers = terms.map((term) => ({ term, valueOf: measurer(term) }));
  const mentions = words.flatMap(({ value }, at): Mention[] => {
    if (value === undefined || taken[at]) return [];
    const measure = measureAt(words, at);
    const { first, next, amount, unit } = measure;
    const readings = measurers.flatMap(({ term, valueOf }) => {
      const given = valueOf(amount, unit);
      return given === undefined ? [] : shifted(words, { term, value: given, first, next }, standing);
    });
    if (readings.length === 0) return unit === MONEY ? [] : unitless(words, at, names);
    return OF_THE_PAST.test(words[next]?.text ?? '') ? [] : attributed(words, measure, readings, names);
  });
  return [...mentions, ...mentions.flatMap((mention) => companions(words, mention, mentions, taken))];
}

/** "6 more months" and "2 days sooner" count from the value that stands. */
function shifted(words: readonly Word[], mention: Mention, standing: Package): Mention {
  const { term, value, first, next } = mention;
  if (typeof value !== 'number') return mention;
  const lead = words[first - 1]?.text ?? '';
  const said = textOf(
    words,
    lead === 'by' ? first - 4 : /^(?:another|extra)$/.test(lead) ? first - 1 : first,
    next,
  );
  const sign = Number(MORE.test(said)) - Number(LESS.test(said));
  return sign === 0
    ? mention
    : { ...mention, value: Number((Number(standing[term.id]) + sign * value).toFixed(6)) };
}

const fits = ({ term, value = '' }: Mention) => allows(term, value);

/** Gives a measure to the term that is named beside it, or else to the only one that it can be for. */
function attributed(
  words: readonly Word[],
  measure: Measure,
  readings: Mention[],
  names: Named[],
): Mention[] {
  const named = namesNear(words, names, measure).flatMap((name) =>
    readings.filter(({ term }) => term === name.term).map((reading) => ({ ...reading, name })),
  );
  const best = named.find(fits) ?? named[0];
  if (best) return [best];

  const { first, next, unit } = measure;
  const standsAlone =
    OFFERING.test(textOf(words, first - 5, first)) &&
    (isStop(words[next]) || AFTER_A_TERM.test(textOf(words, next, next + 1)));
  const isDescribed = /^(?:was|is an?)\b/.test(textOf(words, next, next + 2));
  const fitting = readings.filter(fits);
  if (isDescribed || unit === MONEY) return [];
  if (unit === '%') {
    const when = PAID_FIRST.exec(textOf(words, next, next + 2))?.[0];
    return when && fitting.length === 1
      ? fitting.map((share) => ({ ...share, next: next + when.split(' ').length }))
      : [];
  }
  const isAsked = BY_WHEN.test(textOf(words, first - 3, first));
  if (!standsAlone && !(isAsked && fitting.length > 0)) return [];
  if (fitting.length > 1) return fitting.map((reading) => ({ ...reading, value: undefined }));
  return fitting.length > 0 ? fitting : readings.filter(({ term }) => term.kind === 'numeric').slice(0, 1);
}

function unitless(words: readonly Word[], at: number, names: Named[]): Mention[] {
  const value = words[at]!.value!;
  const span = { first: at, next: at + 1 };
  const name = namesNear(words, names, span).find(({ term, first, next }) => {
    if (term.kind !== 'numeric') return false;
    if (first > at)
      return (
        (first === at + 1 || (first === at + 2 && words[at + 1]!.text.endsWith('ed'))) && allows(term, value)
      );
    const link = textOf(words, next, at);
    const counts = /^\p{L}/u.test(words[at + 1]?.text ?? '') && !AFTER_A_TERM.test(words[at + 1]!.text);
    return LINK.test(link) && !counts && (value <= term.max || /[:=]/.test(link));
  });
  return name ? [{ ...span, term: name.term, value, name }] : [];
}

/** The number that borrows a measure's unit: "3 or 4 days", "24 months instead of 12". */
function companions(
  words: readonly Word[],
  mention: Mention,
  all: Mention[],
  taken: readonly boolean[],
): Mention[] {
  const { term, first, next } = mention;
  if (term.kind !== 'numeric') return [];
  const places = [first - 2, next + 1, next + 2, next + 3, next + 4];
  return places.flatMap((at) => {
    const { value, money } = words[at] ?? {};
    const isFree = !taken[at] && !money && !all.some((other) => other.first <= at && at < other.next);
    if (value === undefined || !isFree || value > term.max) return [];
    const linked =
      at < first ? /^(?:or|to|-)$/.test(words[at + 1]!.text) : REPLACED.test(textOf(words, next, at));
    return linked ? { term, value, first: at, next: at + 1 } : [];
  });
}
