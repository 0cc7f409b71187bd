import { DEALING, GOOD, PRICE_NOUN } from '../lexicon.ts';
import { containing, exactly, oneOf, opening } from '../phrases.ts';
import { plainWords } from '../words.ts';
import type { Mention, Named } from './spans.ts';
import { extentOf } from './stance.ts';
import { endsSentence, isPriceLike, isStop, CURRENCY, type Span, type Word } from './words.ts';

// No list of synonyms holds every way to put a term, so an author is shown what else their offer asks or promises.

const JOINS = exactly('and|but|plus|if|unless|provided|providing|assuming|including');
const SETS_A_CONDITION = opening('if|unless|provid(?:ed|ing)|assuming|as long as|subject to');
const ADDS = opening('(?:(?:and|but) )?(?:with|without|including|plus)');
const LEAD = /^(?:(?:and|but|though|ok|well|then|now|so(?= (?:i|we|you) (?:will|would|can) )) )+/;
const NO_VERB =
  'i|we|you|it|is|are|was|has|have|does|did|can|could|will|would|that|what|how|why|if|so|as|since|because|given|for|with|at|on|in|to|of|after|from|about|all|not|such|love|like|appreciate|thanks|tell|trust|believe';
const ASKS_OR_PROMISES = opening(
  '(?:can|could|would|will) (?:you|we|i)(?! (?:tell|explain|confirm|let me know))|you (?:can|will|would|could|must|need|have to)|let us',
  '(?:i|we) (?:can|could|will)(?! (?:not|see|tell|understand|be honest))|(?:i|we) (?:would like|need|want) (?:it|them|to (?:keep the|have|be able))|(?:i|we) would (?:want|need|expect)',
  'as long as you (?:like|want|need)|(?:i|we)(?: \\S+){1,6} until|(?:there is )?no need|(?:\\S+ ){0,6}(?:it|they) (?:has to|have to|must|needs? to)',
  '(?:(?:i|we) (?:am|are) )?(?:(?:in )?no (?:rush|hurry)|not in a (?:rush|hurry)|(?:happy|glad|willing) to|flexible)',
  '\\w+ing(?: \\S+){1,5} (?:works|is (?:fine|ok|no problem))|the(?: \\S+){1,3} (?:is|are) (?:up to you|on (?:you|me|us))',
);
const REQUESTS = containing('^(?:can|could|would|will) you|whenever');
/** A verb with its object and no subject: "speed things up", "give us someone to call". */
const COMMANDS = opening(
  `(?!${oneOf(NO_VERB)} |\\w+(?:ing|ed) )\\S+ (?:it|them|us|me|things|the|an?|free|sure|in(?! mind))`,
);
/** Before the price, these only lead up to it: "I need a phone for work". */
const WISHES = opening('(?:i|we) (?:would like|need|want)(?! (?:this|your|to know|to hear))|no \\S+|nobody');
const PROMISES = /^(?:i|we) (?:will (\S+) .*|(?:can|will) \S+ with (?:the|an?) (\S+).*) (?:for|at) /;
const SHIFTS = containing(
  'whenever|whole (?:bundle|package|kit|set)|longer|shorter|(?<!rest )later|sooner|earlier|faster|quicker|extra|(?<!have )(?:another|more|fewer) \\S+',
);
const REMARKS = [
  opening(
    '(?:i|we) (?:do not |can not )?(?:think|hope|know|like|love|care|understand|appreciate|believe|feel|see|have|had|am|are)(?! to)',
    '(?:i|we) (?:can|could|will) not|not|which|given|considering|(?:as|since|because|so)(?! long as)|how|what|why|thanks',
    '(?:another|other|someone|similar)(?= \\S+ (?:gives|offers|has|said|quoted|will|would|can))',
  ),
  containing('is|are|was|were|seems?|looks?|been|(?<!your \\S+ )has(?! to)|had|ago|said|says|matters'),
];
/** What follows a sum and is still about it: "450 for the phone", "450 would suit me". */
const OF_THE_SUM = opening(
  'for (?:the|this|that|your\\w*|it|them|both|everything)|would|will|could|should|sound|(?!plus)\\w{3,}s|at (?:a|the|most|best)|an?|per|each|from|instead|to|so|i|we',
);
const BARGAINING = exactly(
  DEALING,
  GOOD,
  PRICE_NOUN,
  '\\P{L}+|an?|the|this|that|it|them|i|we|me|us|you|my|our|your|yours|and|but|or|if|so|then|to|for|of|on|at|in|with|as|from|than|about|off|down|all|any|both|no|not|yes',
  'can|could|will|would|shall|should|is|are|am|be|have|has|got|does|want|like|let|works|sounds?|suits?|helps?|sold|done|agreed|leave|get|know|think|hope|what',
  'final|best|last|firm|max|maximum|top|tops|total|limit|budget|ceiling|lowest|highest|most|more|higher|lower|cheaper|less|even|flat|only|now|today|rest|later|answer|word|order|job|sale|approved|obo',
  'willing|able|ready|open|happy|interested|afford|middle|half|way|difference|splitting|gap|hands|shake|business|forward|thanks|sorry|afraid|hi|hello|hey|well|sir|friend|mate|man|hmm|maybe|perhaps|though',
  'see|closer|some|thought|moment',
);

const isStrange = (word?: string): boolean =>
  word !== undefined && !BARGAINING.test(word) && !CURRENCY.test(word);

interface Part extends Span {
  sentence: number;
  plain: string[];
}

/** The words in pieces, cut at every mark, after every sum, and before every word that adds something on. */
function partsOf(words: readonly Word[], isSum: (at: number) => boolean): Part[] {
  const parts: Part[] = [];
  let sentence = 0;
  words.forEach((word, at) => {
    if (endsSentence(word)) sentence += 1;
    if (isStop(word)) return;
    const previous = words[at - 1];
    const isAsLongAs = word.text === 'as' && words[at + 1]?.text === 'long';
    const adds = (isAsLongAs || JOINS.test(word.text)) && !JOINS.test(previous?.text ?? '');
    if (isStop(previous) || adds || isSum(at - 1)) parts.push({ first: at, next: at, sentence, plain: [] });
    const part = parts.at(-1)!;
    part.next = at + 1;
    part.plain.push(...(word.value === undefined ? plainWords(word.text) : ['#']));
  });
  return parts;
}

function covering(length: number, spans: readonly Span[]): boolean[] {
  const covered = Array.from({ length }, () => false);
  for (const { first, next } of spans) covered.fill(true, first, next);
  return covered;
}

/** The first words that ask or promise something beside the price, and in which no term was read. */
export function riderIn(
  words: readonly Word[],
  mentions: readonly Mention[],
  names: readonly Named[],
): Span | undefined {
  const read = new Set(mentions.map(({ term }) => term));
  const isRead = covering(words.length, mentions.map(extentOf));
  const isName = covering(
    words.length,
    names.filter(({ term }) => !read.has(term)),
  );
  const isSum = (at: number) => at >= 0 && !isRead[at] && isPriceLike(words[at]!);
  const parts = partsOf(words, isSum);
  const marked = words.findIndex(({ money }, at) => money && isSum(at));
  const price = marked >= 0 ? marked : words.findIndex(({ text }, at) => isSum(at) || text === 'deal');
  const offer = parts.find(({ next }) => next > price && price >= 0);
  const isTerse = offer?.plain.join(' ').replace(LEAD, '') === '#' && endsSentence(words[offer.first - 1]);

  return parts.find(({ first, next, sentence, plain }, at) => {
    if (isRead.slice(first, next).includes(true) || !plain.some(isStrange)) return false;
    const text = plain.join(' ');
    const rest = text.replace(LEAD, '');
    // Sentences before a worded offer argue for it: "I can wait. My offer is 450."
    if (offer && sentence < offer.sentence && !isTerse && !REQUESTS.test(rest)) return false;
    const isRemark = REMARKS.some((remark) => remark.test(rest));
    // "We'll prepay the whole stay for 450."
    if (isSum(next - 1))
      return !isRemark && (SHIFTS.test(rest) || PROMISES.exec(rest)?.slice(1).some(isStrange));
    if (isSum(first - 1) && OF_THE_SUM.test(text) && !SHIFTS.test(text)) return false;
    if (ASKS_OR_PROMISES.test(rest) || COMMANDS.test(rest)) return true;
    if (!isRemark && (SHIFTS.test(rest) || isName.slice(first, next).includes(true))) return true;
    if (sentence !== offer?.sentence) return first > price && price >= 0 && WISHES.test(rest);
    if (SETS_A_CONDITION.test(rest)) return true;
    // "Sort out the title and I'll pay 450."
    if (first < price)
      return !isRemark && parts[at + 1] === offer && /^and (?:i|we) (?:will|can)/.test(offer.plain.join(' '));
    return ADDS.test(text) || !isRemark;
  });
}
