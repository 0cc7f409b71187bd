import { OTHER } from './in-currency.ts';
import { readNumber } from './numbers.ts';
import { exactly } from './phrases.ts';
import type { Token } from './tokens.ts';

/** A number with what its neighbours say it counts. It covers the tokens from `first` to before `next`. */
export interface Figure {
  /** `dollars` is the match's own money; `bare` has no sign of what it is; `count` stands before some noun; `measure` is never money. */
  kind: 'dollars' | 'foreign' | 'percent' | 'bare' | 'count' | 'measure';
  value: number;
  scaled: boolean;
  spelled: boolean;
  /** The one mark in "1.234" or "1,234", which may group thousands or start decimals. */
  separator?: string;
  first: number;
  next: number;
}

const DOLLAR_SIGN = exactly('\\$|us\\$|usd|💲');
const DOLLAR_WORD = exactly('usd|dol+(?:[aeo]?rs?|as)|dlrs?|bucks?|bux');
const FOREIGN_SIGN = exactly(
  OTHER,
  '[€£¥₹₩₽₿￥￡]|(?:ca?|au?|nz|hk|mx|r)\\$|eur|gbp|cad|aud|nzd|sgd|hkd|chf|jpy|inr|cny|rmb|rs',
);
const FOREIGN_WORD = exactly(
  'euros?|quid|sterling|yen|yuan|rupees?|pesos?|francs?|kronor|kroner?|r[ou]+bles?|canadian|australian|aussie|swiss|zloty|lira|reais|rand|dirhams?|shekels?|baht',
  'eur|gbp|cad|aud|nzd|sgd|hkd|krw|chf|jpy|inr|cny|rmb|mxn|sek|btc|bitcoins?|eth',
);
const UNIT = exactly(
  '(?:second|sec|minute|min|hour|hr|day|night|week|wk|month|year|yr|time|cycle|owner|round|star)s?',
  '(?:mile|km|kilometer|meter|inch|inche|lb|kg|ton|gallon|liter|litre|acre|degree|watt|volt|block)s?',
  '(?:bed|bedroom|bath|bathroom|room|door|seat|speed|piece|unit|item|page|user|guest|photo|image|pack)s?',
  'mi|ft|feet|foot|sq|sqft|square|cm|mm|oz|gb|tb|mb|gigs?|mp|hz|ghz|mah|hp|cc|mpg|mph|rpm|br|pcs|people',
  '[年月日時时点分個个台人回歳년월일시개]',
  "pm|am|o'clock|oclock|x|tv|uhd|hdr|resolution|display|screen|monitor|video|model|mileage|odometer",
);
const LABEL = exactly(
  'iphone|ipad|galaxy|pixel|series|model|size|version|gen|number|section|round|option|route|highway|unit',
  'apt|fortune|windows|ios|grade|seller|buyer|player|net|x|january|february|march|april|june|july|august',
  'september|october|november|december|iso|iatf|soc|ref|reference|calib(?:er|re)|serial|tier|phase|rated',
);
const BEFORE_YEAR = exactly("an?|in|since|from|year|late|early|mid|until|new|built|made|circa|'");
/** What may follow a price. Any other word is taken for the noun that the number counts. */
const AFTER_PRICE = exactly(
  'an?|the|and|or|but|if|so|then|for|to|in|on|at|as|of|off|with|without|per|each|plus|from|by|because|since',
  "(?:i|you|we|it|that)(?:'?(?:s|ll|d|m|re|ve))?|u|this|my|your|no|not|now|today|tonight|tomorrow|right|here",
  "(?:is|was|would|will|wo|could|can|does|do|did|should|might|ai)(?:n'?t|'t|not)?|(?:work|sound|seem|feel)s?",
  'cash|firm|obo|total|flat|even|max|tops|final|only|ish|all|out|instead|please|deal|sold|ok|okay|though|too',
  'more|less|extra|higher|lower|cheaper|under|below|over|above|shipped|delivered|including|take|last|thanks',
  'be|set|includes|covers|which|range|area|ballpark|offer|price|budget|again|already|anyway|either|maximum|minimum|sharp|bro|dude|yes|about',
  'next|up|down|when|after|before|upon|takes|gets|just|really|still|maybe|sir|man|lol|plz|pls|sorry|apiece|thank|congrats|congratulations',
);

/** Every number in the tokens, in order. */
export function findFigures(tokens: readonly Token[]): Figure[] {
  const figures: Figure[] = [];
  for (let at = 0; at < tokens.length; at += 1) {
    const previous = figures.at(-1);
    const figure = readFigure(tokens, at, previous?.next ?? 0);
    if (!figure) continue;
    at = figure.next - 1;
    const isNear = previous && figure.first - previous.next <= 1;
    const link = isNear ? (previous.next < figure.first ? tokens[previous.next]!.text : '') : null;
    const change = previous?.kind === 'dollars' ? changeOf(previous, link, figure, tokens[at]!.text) : null;
    if (previous && change !== null) {
      Object.assign(previous, { value: previous.value + change, next: figure.next });
      continue;
    }
    if (previous && /^(?:-|to|or|and|\/)$/.test(link ?? '')) shareUnit(previous, figure);
    figures.push(figure);
  }
  return figures;
}

/** The cents that end "9 dollars and 20 cents" or "nine dollars twenty", as a part of a dollar. */
function changeOf(dollars: Figure, link: string | null, figure: Figure, lastWord: string): number | null {
  if (/^cents?$/.test(lastWord)) return link === '' || link === 'and' ? figure.value : null;
  const isSpoken = dollars.spelled && figure.spelled && figure.kind === 'bare' && link === '';
  return isSpoken && figure.value >= 10 && figure.value < 100 ? figure.value / 100 : null;
}

/** In "14 or 15k" and "10 to 15 hours", the second number's size and unit are the first one's too. */
function shareUnit(first: Figure, second: Figure): void {
  const leadsTo = (value: number) => value < second.value && value * 3 >= second.value;
  if (second.scaled && !first.scaled) {
    const scale = [100, 1e3, 1e6].find((factor) => leadsTo(first.value * factor));
    if (scale) Object.assign(first, { value: first.value * scale, scaled: true });
  }
  if (first.kind === 'bare' && leadsTo(first.value)) first.kind = second.kind;
}

function readFigure(tokens: readonly Token[], at: number, free: number): Figure | null {
  const number = readNumber(tokens, at);
  if (!number) return null;
  const word = (index: number) => (index >= free ? (tokens[index]?.text ?? '') : '');
  const glued = (index: number) => index > 0 && tokens[index]?.start === tokens[index - 1]?.end;
  const { scaled, next } = number;
  const [before, after] = [word(at - 1), word(next)];
  const signed = DOLLAR_SIGN.test(before) || FOREIGN_SIGN.test(before);
  const first = signed ? at - 1 : at;
  const negative = word(first - 1) === '-' && glued(first) && !glued(first - 1) && first - 1 > free;
  const value = negative ? -number.value : number.value;
  const figure = (kind: Figure['kind'], length = 0): Figure => ({
    kind,
    value,
    scaled,
    spelled: /^[a-z]/.test(word(at)),
    separator: scaled ? undefined : /^\d{1,3}([.,])\d{3}$/.exec(word(at))?.[1],
    first,
    next: next + length,
  });

  // In "100 $120", the sign is the second number's.
  const signAfter = glued(next) || !/^\d/.test(word(next + 1));
  if (FOREIGN_WORD.test(after) || (FOREIGN_SIGN.test(after) && signAfter)) return figure('foreign', 1);
  if (FOREIGN_SIGN.test(before) || (signed && FOREIGN_WORD.test(word(at - 2)))) return figure('foreign');
  if (after === '%' || after === 'percent' || after === 'pct') return figure('percent', 1);
  if (after === 'per' && word(next + 1) === 'cent') return figure('percent', 2);
  if (/^(?:cents?|¢)$/.test(after) || (after === 'c' && glued(next)))
    return { ...figure('dollars', 1), value: value / 100, scaled: true };
  if (DOLLAR_WORD.test(after) || (after === '$' && signAfter)) {
    return FOREIGN_WORD.test(word(next + 1)) ? figure('foreign', 2) : figure('dollars', 1);
  }
  if (after === 'us' && DOLLAR_WORD.test(word(next + 1))) return figure('dollars', 2);
  const fused = glued(next) && /^\p{sc=Latin}/u.test(after) && !AFTER_PRICE.test(after);
  // "$12O" and "$1e5" are slips, not $12 and $1.
  if (signed)
    return fused && /^(?:o+$|.*\d)/.test(after) ? { ...figure('dollars', 1), value: NaN } : figure('dollars');
  if (/^[,.]$/.test(after) && word(next + 1) === '-' && glued(next + 1)) return figure('dollars', 2);
  if (after === 'pounds' || after === 'pound') return figure('foreign', 1);

  const noun =
    (after === '-' && glued(next) && glued(next + 1)) || after === '+' || after === 'more'
      ? word(next + 1)
      : after;
  const isYear = /^(?:19\d\d|20[0-3]\d)$/.test(word(at)) && BEFORE_YEAR.test(before);
  const inMarks = glued(next) && /^["'°]$/.test(after) && before !== after;
  const inName = before === '-' && glued(at) && glued(at - 1) && /^\p{L}{1,2}$/u.test(word(at - 2));
  // "One" is a pronoun, and "a thing or two" counts nothing.
  const isVague = value === 1 ? word(at) === 'one' : word(at) === 'two' && value === 2 && before === 'or';
  const isRating =
    (after === 'out' && word(next + 1) === 'of' && /^(?:5|10|five|ten|100)$/.test(word(next + 2))) ||
    (before === 'of' && word(at - 2) === 'out' && value <= 10);
  if (
    fused ||
    /^0\d/.test(word(at)) ||
    UNIT.test(noun) ||
    LABEL.test(before) ||
    isYear ||
    inMarks ||
    inName ||
    isVague ||
    isRating
  ) {
    return figure('measure');
  }
  return figure(/^\p{L}/u.test(noun) && !AFTER_PRICE.test(noun) ? 'count' : 'bare');
}
