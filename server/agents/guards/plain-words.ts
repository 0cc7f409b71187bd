import { LRUCache } from 'lru-cache';
import { STAND_IN } from '../../../shared/price/terms/read-terms.ts';
import { sentencesOf } from '../bots/speech/hear.ts';
import { readFigures } from './figures.ts';
import type { Words } from './grammar.ts';
import { PLAIN_GRAMMAR } from './plain-grammar.ts';
import { gapsBetween } from './stray-figure.ts';
import { NEVER_GOODS, VOCABULARY } from './vocabulary.ts';
import type { Speech } from './words.ts';

const CLASSES = Object.keys(VOCABULARY);
const FEW = ['one', 'two', 'three'];
/** Stands for a talking point. */
const POINT = '¶';

/** Reads a sentence as words, each with the classes of plain-grammar.ts that it is in. */
export function reader(speech: Speech): (sentence: string, thatIsTheirs: boolean) => Words {
  const { play, pricesCents, facts, names, points, currency } = speech;
  const gaps = gapsBetween(speech.table, play.priceCents);
  const { messages, seat, role, askingCents } = speech.table;
  const theirs = messages.filter(({ from }) => from !== seat).map(({ priceCents }) => priceCents);
  if (role === 'buyer') theirs.push(askingCents ?? null);
  const listed = readFigures(facts, currency).figures;
  const named = new Set(split(names.toLowerCase()).filter((word) => /^\p{L}+$/u.test(word)));
  const gists = points.flatMap((point) => gistsOfPoints.memo(point));

  const classesOf = (word: string, thatIsTheirs: boolean) => [
    word,
    ...CLASSES.filter((name) => VOCABULARY[name]?.has(word)),
    ...(named.has(word) && !NEVER_GOODS.has(word) && !isGrammarWord(word) ? ['<goods>'] : []),
    ...(word === STAND_IN && speech.table.terms ? ['<term>'] : []),
    ...(word === POINT ? ['<point>'] : []),
    ...(thatIsTheirs && (word === 'that' || word === 'it') ? ['<theirs>'] : []),
  ];

  function classesOfFigure({ cents, kind }: (typeof listed)[number]): string[] {
    const isListed = (isMoney: boolean) =>
      listed.some((fact) => fact.cents === cents && (fact.kind === 'money') === isMoney);
    if (kind === 'percent') return isListed(false) ? ['<count>'] : [];
    if (cents === play.priceCents) return play.action === 'accept' ? ['<own>', '<seen>'] : ['<own>'];
    return [
      ...(pricesCents.includes(cents) ? ['<seen>'] : []),
      ...(theirs.includes(cents) ? ['<theirs>'] : []),
      ...(gaps.includes(cents) ? ['<gap>'] : []),
      ...(isListed(true) ? ['<listed>'] : []),
      ...(kind !== 'money' && isListed(false) ? ['<count>'] : []),
    ];
  }

  return (sentence, thatIsTheirs) => {
    // Marks that a reader cannot see could carry anything.
    if (/[\p{Cf}¶]/u.test(sentence)) return [[]];
    const unquoted = gists.reduce((text, gist) => text.replace(gist, ` ${POINT} `), gistOf(sentence));
    const { plain, figures } = readFigures(unquoted, currency);
    const words: string[][] = [];
    let from = 0;
    let beforePrice = thatIsTheirs;
    const readTo = (end?: number) => {
      for (const word of split(plain.slice(from, end))) words.push(classesOf(word, beforePrice));
    };
    for (const figure of figures) {
      readTo(figure.start);
      const written = plain.slice(figure.start, figure.end);
      words.push([...classesOfFigure(figure), ...(FEW.includes(written) ? [written] : [])]);
      beforePrice &&= figure.cents !== play.priceCents;
      from = figure.end;
    }
    readTo();
    return words;
  };
}

const GRAMMAR_WORDS = new Set(PLAIN_GRAMMAR.match(/[a-z]+/g));
/** A word with a place of its own in the grammar must not get a second one from a product's name. */
const isGrammarWord = (word: string): boolean => GRAMMAR_WORDS.has(word);

const gistOf = (sentence: string): string =>
  sentence
    .toLowerCase()
    .replace(/’/g, "'")
    .replace(/(?<![.!?])[.!?]{1,3}$/, '');

/** A scenario's talking points are the same in all its matches. */
const gistsOfPoints = new LRUCache<string, string[]>({
  max: 5000,
  memoMethod: (point) => sentencesOf(point).map(gistOf),
});

const ENDINGS = { m: 'am', re: 'are', ve: 'have', ll: 'will', d: 'would' };

/** Any pause is a comma. Any other sign is a word that no rule has. */
const split = (text: string): string[] =>
  text
    .replace(/\bcan(?:'t|not)\b/g, 'can not')
    .replace(/\bwon't/g, 'will not')
    .replace(/\blet's/g, 'let us')
    .replace(/n't\b/g, ' not')
    .replace(/'(m|re|ve|ll|d)\b/g, (_, ending: keyof typeof ENDINGS) => ` ${ENDINGS[ending]}`)
    .replace(/\b(it|that|there|here|what|how|everything)'s\b/g, '$1 is')
    .replace(/ - |--|[;:—–…]|\.\.\./g, ',')
    .match(/'s\b|[\p{L}\p{M}]+|[^\s()-]/gu) ?? [];
