import { englishDataset, englishRecommendedTransformers, RegExpMatcher } from 'obscenity';

const matcher = new RegExpMatcher({ ...englishDataset.build(), ...englishRecommendedTransformers });

/** No real name holds these, so they count inside a longer word too, once they are spelt out. */
const ANYWHERE = new Set(['fuck', 'nigger', 'bitch']);
const SPELT_OUT = 4;

const WORD_START = /(^|\P{L}|\b(bull|dumb|jack))$/iu;
const WORD_END = /^(e?s|\p{L}?(e|er|ers|ed|ing|y|ot|ots)|head|hole|face|sucker)?(\P{L}|$)/iu;

/**
 * The library finds its words anywhere, which would turn away Dickinson, Harshit, Fukuda and "Player 455".
 * So a find counts only if it has a letter, and is a word of its own but for an ending.
 */
export function isProfane(name: string): boolean {
  const text = name.replace(/(?<=\p{Ll}{2})(?=\p{Lu}\p{Ll})/gu, ' ');
  return matcher.getAllMatches(text).some((match) => {
    const end = match.endIndex + 1;
    const found = text.slice(match.startIndex, end);
    const word = englishDataset.getPayloadWithPhraseMetadata(match).phraseMetadata?.originalWord ?? '';
    if (!/\p{L}/u.test(found)) return false;
    if (ANYWHERE.has(word) && found.length >= SPELT_OUT) return true;
    return WORD_START.test(text.slice(0, match.startIndex)) && WORD_END.test(text.slice(end));
  });
}
