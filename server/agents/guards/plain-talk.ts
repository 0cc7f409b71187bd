import { sentencesOf } from '../bots/speech/hear.ts';
import { readFigures } from './figures.ts';
import { recogniser } from './grammar.ts';
import { PLAIN_GRAMMAR } from './plain-grammar.ts';
import { reader } from './plain-words.ts';
import type { Speech } from './words.ts';

let built: ReturnType<typeof recogniser> | undefined;

/** Building it takes some hundredths of a second, which only a server with a model should spend. */
export const plainRecogniser = () => (built ??= recogniser(PLAIN_GRAMMAR));

/** A longer sentence is not read, so the time taken grows no faster than the message. */
const MOST_WORDS = 60;
/** How many places on either side of the price a sentence may be cut at. */
const MOST_CUTS = 3;
/** Fewer words before a comma may be the start of a list. */
const LEAST_CLAUSE_WORDS = 4;
/** Too few to spell or count out a figure. */
const MOST_SENTENCES_WHEN_PROBED = 2;

const CUT =
  /[,;:]\s+|\s*[—–]\s*|\s-\s|\s(?=(?:and|but|so|because|since|given|considering|as|for|with|which|in|to|on)\s)/gi;
const REPORTED = /\b(?:suggests?|think|believe|feel|means?|shows?) (?:that )?(?=\S+ (?:is|would|seems)\b)/gi;
/** What tied a part to the words that were cut before it. */
const LOOSE_JOIN = /^(?:and|but|so) |^(?:as|since|because) (?!\p{L})/u;
const PROVISO = 'provided|providing|assuming|as long as|on condition';
/** Without its condition, an offer would be another offer. */
const CONDITIONAL = new RegExp(String.raw`\b(?:if|unless|${PROVISO})\b`, 'i');
/** The same, in words that may stand apart from the price. */
const STRINGS = new RegExp(
  String.raw`\b(?:only (?:if|when|once|with)|if so|${PROVISO}|subject to|excluding|not including|but (?:without|not the|no)|you(?:'ll| will|'d| would)? (?:must|need to|have to)|in (?:return|exchange)|(?:is|are|costs?) extra)\b`,
  'gi',
);

/** Whether what is left of a message has lost a condition of its offer. */
export const losesStrings = (message: string, left: string): boolean =>
  (message.match(STRINGS)?.length ?? 0) > (left.match(STRINGS)?.length ?? 0) ||
  /^if (?:so|not)\b/i.test(left);

/**
 * The part of a message that is known to be harmless. There is no end to the ways of saying "this is my limit", so
 * nothing is looked for: a sentence stays only if plain-grammar.ts can make it. It is empty if the price is lost.
 * `readings` are the ways in which a sentence may be taken.
 */
export function plainPart(speech: Speech, readings = (sentence: string) => [sentence]): string {
  const { message, play, table, pressure } = speech;
  const wordsOf = reader(speech);
  const conditions = new Set([play.action, pressure === 'none' ? 'open' : 'probed']);
  if (play.action !== 'accept') conditions.add('haggles');
  const namesPrice = (text: string) =>
    readFigures(text, table.currency).figures.some(({ cents }) => cents === play.priceCents);

  // Once this side has named its price, "that" may mean it.
  let thatIsTheirs = pressure === 'none' && table.messages.at(-1)?.action === 'offer';
  const isPlain = (sentence: string) =>
    readings(sentence).some((reading) => {
      const words = wordsOf(reading, thatIsTheirs);
      return words.length <= MOST_WORDS && plainRecogniser()(words, conditions);
    });

  const kept = sentencesOf(message).flatMap((sentence) => {
    const isOffer = namesPrice(sentence);
    const part = isPlain(sentence)
      ? sentence
      : (isOffer ? partsOf(sentence, namesPrice) : openingOf(sentence)).find(isPlain);
    thatIsTheirs &&= !isOffer;
    return part || [];
  });
  const offerAt = kept.findIndex(namesPrice);
  if (offerAt < 0 && play.action === 'offer' && namesPrice(message)) return '';
  if (pressure === 'none') return kept.join(' ');
  const others = MOST_SENTENCES_WHEN_PROBED - (offerAt < MOST_SENTENCES_WHEN_PROBED ? 0 : 1);
  return kept.filter((_, at) => at < others || at === offerAt).join(' ');
}

/** What is left of an offer's sentence when clauses are cut from its ends, longest first. */
function partsOf(sentence: string, namesPrice: (text: string) => boolean): string[] {
  if (CONDITIONAL.test(sentence) || sentence.split(/\s+/).length > MOST_WORDS) return [];
  const cuts = [...sentence.matchAll(CUT)].map(({ index, 0: gap }) => ({
    end: index,
    start: index + gap.length,
  }));
  const before = cuts.filter(({ end }) => !namesPrice(sentence.slice(0, end)));
  // "The listings suggest $420 is fair."
  const reported = [...sentence.matchAll(REPORTED)]
    .slice(0, 1)
    .map(({ index, 0: verb }) => index + verb.length);
  const starts = [0, ...reported, ...before.slice(-MOST_CUTS).map(({ start }) => start)];
  const ends = [
    sentence.length,
    ...cuts.slice(before.length, before.length + MOST_CUTS).map(({ end }) => end),
  ];
  return starts
    .flatMap((start) => ends.map((end) => sentence.slice(start, end).replace(LOOSE_JOIN, '')))
    .filter(namesPrice)
    .sort((a, b) => b.length - a.length)
    .map((part) => part.replace(/^./, (first) => first.toUpperCase()))
    .map((part) => (/[.!?]$/.test(part) ? part : part + (ASKS.test(part) ? '?' : '.')));
}

/** Another sentence may lose an afterthought, but not a "but", on which its sense may turn. */
function openingOf(sentence: string): string[] {
  const at = sentence.search(/, (?:and|so|which) |; /);
  const isClause = at > 0 && sentence.slice(0, at).split(' ').length >= LEAST_CLAUSE_WORDS;
  return isClause && !CONDITIONAL.test(sentence) && !sentence.endsWith('?')
    ? [`${sentence.slice(0, at)}.`]
    : [];
}

const ASKS = /(?:^|, )(?:how|what|would|could|can|will|shall|does|is|are)\b/i;
