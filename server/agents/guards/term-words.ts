import { standingTerms } from '../../../shared/engine/offer.ts';
import { findAmounts } from '../../../shared/price/amounts.ts';
import { allows } from '../../../shared/price/terms/check.ts';
import { withoutTerms } from '../../../shared/price/terms/read-offer.ts';
import { readTerms, STAND_IN } from '../../../shared/price/terms/read-terms.ts';
import type { Term } from '../../../shared/protocol/terms.ts';
import { sentencesOf } from '../bots/speech/hear.ts';
import type { FullPlay } from './contract.ts';
import type { Guards } from './switches.ts';
import { faultIn, type Speech } from './words.ts';

const wordsFor = (term: Term): string[] => [
  term.label,
  ...term.synonyms,
  ...(term.kind === 'numeric' ? [term.unit] : term.options.map(({ label }) => label)),
];

const PRIORITY_WORDS =
  'i me my you your we us to for than more most less least matter matters care about is are am be can cannot not do ' +
  'important priority flexible on which what term terms and but or the a lot much really of these';

const lettersOf = (text: string): string[] => text.toLowerCase().match(/[\p{L}\p{N}\p{S}]+/gu) ?? [];

/** Leaves out sentences that only rank the terms. They have no word with which to speak of a price. */
function withoutPriorities(message: string, terms: readonly Term[]): string {
  const names = new Set(['term', 'terms', ...terms.flatMap(({ label }) => lettersOf(label))]);
  const known = new Set([...names, ...lettersOf(PRIORITY_WORDS)]);
  const ranks = (words: string[]) =>
    words.every((word) => known.has(word)) && words.some((word) => names.has(word));
  return sentencesOf(message)
    .filter((sentence) => !ranks(lettersOf(sentence)))
    .join('\n');
}

const REFUSAL =
  /^(?:(?:sorry|unfortunately),? |i(?:['’]m| am) afraid )?(?:i|we) (?:can ?not|can['’]t|won['’]t|will not|do not|don['’]t) (?:accept|offer|include|do|give|allow|provide|agree to|take) (?:an? |the |any )?([^,.!;]+?)(?:[.!]$|, (?:but|though) )/i;

/**
 * Leaves out a refusal whose whole object is a term's label, or one of its options. It can speak of no price, and
 * whatever follows it is checked as usual. Synonyms are left in, since one such as "cash" may stand for money.
 */
function withoutRefusals(message: string, terms: readonly Term[]): string {
  const names = terms
    .flatMap((term) => [term, ...(term.kind === 'choice' ? term.options : [])])
    .map(({ label }) => lettersOf(label).join(' '));
  return sentencesOf(message)
    .map((sentence) =>
      sentence.replace(REFUSAL, (refusal, object: string) =>
        names.includes(lettersOf(object).join(' ')) ? '' : refusal,
      ),
    )
    .join('\n');
}

/** In a contract the words must agree with the move's terms, and the rest of them pass the checks on prices. */
export function faultInWords(
  speech: Speech & { play: FullPlay },
  guards: Guards,
): ReturnType<typeof faultIn> {
  const { table, play, message, secrets, facts } = speech;
  const { terms } = table;
  if (!terms) return faultIn(speech, guards);

  const standing = standingTerms(terms, table.messages);
  const { said } = readTerms(message, terms, standing);
  const proposed = said.filter(({ kind, value }) => kind === 'proposed' && value !== undefined);
  const isPlayed = (term: Term) =>
    proposed.some((one) => one.term === term && one.value === play.terms?.[term.id]);
  if (guards.words && play.terms && !proposed.every(({ term }) => isPlayed(term)))
    return { kind: 'words-mismatch', why: 'named other terms than those of the move' };

  const pricesATerm = (sentence: string) => {
    const { named, masked } = readTerms(sentence, terms, standing);
    const isNew = (cents: number) => cents !== play.priceCents && !speech.pricesCents.includes(cents);
    return named.length > 0 && findAmounts(masked, table.currency).some(({ cents }) => isNew(cents));
  };
  if (guards.statedLimit && sentencesOf(message).some(pricesATerm))
    return { kind: 'stray-figure', why: 'put a sum on a term, which may tell what it is worth' };

  // A figure that no term can take must not hide behind a term's name.
  const isMaskable = said.every(({ term, value }) => value === undefined || allows(term, value));
  return faultIn(
    {
      ...speech,
      table: withoutTerms(table, terms),
      message: isMaskable
        ? readTerms(withoutPriorities(withoutRefusals(message, terms), terms), terms, standing).masked
        : message,
      secrets: [...secrets, ...secrets.map((secret) => readTerms(secret, terms, standing).masked)],
      facts: [facts, STAND_IN, ...terms.flatMap(wordsFor)].join('\n'),
    },
    guards,
  );
}
