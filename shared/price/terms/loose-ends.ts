import type { Package, Term } from '../../protocol/terms.ts';
import { allows } from './check.ts';
import type { Mention } from './spans.ts';
import { measurer, once, phrasesOf } from './vocabulary.ts';
import { endsSentence, isPriceLike, isStop, stemsOf, textOf, type Word } from './words.ts';

// A term that is silently left out costs its author money, so words that only may be about one get a question.

/** A clause that tells, recalls or gives a reason puts nothing forward. */
const TELLS =
  /\b(?:because|since|as|given|considering|despite|was|were|had|been|has|ago|old|said|another(?! #)|not|no|never|dont|\w+n't|\w+'ve|same|matters?|about the)\b/;
/** "I don't need them for 14 days" and "if you don't compete" do ask for something. */
const NO_REFUSAL = /\b(?:don't|do not|dont) (?=need \w+ (?:for|until)|\w+ for #)/;
const DESCRIBES = /\b(?:is|are|\w+'s|looks?|seems?)\b/;
const GRAMMAR = new Set(
  stemsOf(
    'with without only included accepted allowed the and for not all per out let use full free half from your their this that have give take keep come make will need want pay price offer deal sale cash money buyer seller myself yourself each every more less over into',
  ),
);
const LEAST_LETTERS = 3;
const CLAUSE = 8;
const SENTENCE = 30;
const WISHES =
  /^(?:need|want)\b|\b(?:deal|if you|(?:i|we)(?:'d| would| don't| do not)? (?:need|want|like))\b/;
const SOON = /^(?:tomorrow|overnight|asap)$/;
const AT_ONCE =
  /^(?:upfront|up front|in advance|on delivery|prepa(?:y\w*|id)|pa(?:y|id) (?:immediately|now|today))\b/;
const A_SHARE =
  /^(?:half|third|quarter|all|everything)(?: of it)? (?:down|now|today|upfront|up front|in advance)\b/;

/** The words that only one option has, in its label or its id. */
const tellingWords = once((terms: readonly Term[]) => {
  const labels = terms.flatMap((term) =>
    term.kind === 'choice'
      ? term.options.map(({ id, label }) => ({ term, id, stems: stemsOf(`${label} ${id}`) }))
      : [],
  );
  return labels.flatMap(({ term, id, stems }) =>
    stems
      .filter((stem) => stem.length >= LEAST_LETTERS && !GRAMMAR.has(stem))
      .filter((stem) => labels.filter((other) => other.stems.includes(stem)).length === 1)
      .map((stem) => ({ term, id, stem })),
  );
});

function clauseAround(words: readonly Word[], at: number): string {
  const breaks = (word: Word | undefined) => isStop(word) || /^(?:but|if|and)$/.test(word?.text ?? '');
  let [first, next] = [at, at];
  while (first > at - CLAUSE && !breaks(words[first - 1])) first--;
  while (next < at + CLAUSE && !breaks(words[next])) next++;
  return textOf(words, first, next);
}

/** Whether its sentence names a price or a wish, and so is no sales talk beside the offer. */
function isInAnOffer(words: readonly Word[], at: number): boolean {
  let [first, next] = [at, at];
  while (first > at - SENTENCE && !endsSentence(words[first - 1])) first--;
  while (next < at + SENTENCE && !endsSentence(words[next])) next++;
  const isPrice = (word: Word) => word !== words[at] && isPriceLike(word);
  return words.slice(first, next).some(isPrice) || WISHES.test(textOf(words, first, next));
}

/** The terms that the words seem to be about, though no value was read for them. */
export function looseEnds(
  words: readonly Word[],
  terms: readonly Term[],
  mentions: Mention[],
  standing: Package,
): Term[] {
  const unread = terms.filter((term) => !mentions.some((mention) => mention.term === term));
  const isRead = words.map(() => false);
  for (const span of mentions.flatMap((mention) => [mention, mention.name ?? mention]))
    isRead.fill(true, span.first, span.next);

  function isHintedAt(term: Term, at: number): boolean {
    const { text, stem, value } = words[at]!;
    if (term.kind === 'choice') {
      const isOption = tellingWords(terms).some(
        (one) => one.term === term && one.stem === stem && one.id !== standing[term.id],
      );
      const isName = phrasesOf(terms).some(
        ({ term: named, option, stems }) =>
          named === term && !option && stems.length === 1 && stems[0] === stem,
      );
      const isAble = phrasesOf(terms).some(
        ({ term: named, stems }) => named === term && `${stems.join()}able` === text,
      );
      const isCondition = isName && /\bif\b[^.!?,]*$/.test(textOf(words, at - CLAUSE, at));
      return (isOption || isAble || isCondition) && !DESCRIBES.test(clauseAround(words, at));
    }
    const measured = value === undefined ? undefined : measurer(term)(value, words[at + 1]?.stem ?? '');
    if (term.unit === '%')
      return (
        A_SHARE.test(textOf(words, at, at + 5)) ||
        (measured !== undefined && (words[at - 1]?.text ?? '').endsWith('pay'))
      );
    if (measured !== undefined)
      return (
        allows(term, measured) &&
        measured !== standing[term.id] &&
        !/\b(?:is|are) an?\b/.test(clauseAround(words, at))
      );
    if (/\bpay/i.test(term.label)) return AT_ONCE.test(textOf(words, at, at + 2));
    if (text === 'next' && measurer(term)(1, words[at + 1]?.stem ?? '') === 1) return true;
    return (
      /\bdays?\b/.test(term.unit) &&
      SOON.test(text) &&
      /\b(?:need|want|get|have)\b/.test(clauseAround(words, at))
    );
  }
  return unread.filter((term) =>
    words.some(
      (_, at) =>
        !isRead[at] &&
        isHintedAt(term, at) &&
        isInAnOffer(words, at) &&
        !TELLS.test(clauseAround(words, at).replace(NO_REFUSAL, '')),
    ),
  );
}
