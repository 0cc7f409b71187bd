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

/** A sentence as it is, and in a contract with a stand-in for each term that it names. */
export function termReadings({ terms, messages }: Speech['table']): (sentence: string) => string[] {
  if (!terms) return (sentence) => [sentence];
  const standing = standingTerms(terms, messages);
  const labels = terms
    .flatMap((term) => [term, ...(term.kind === 'choice' ? term.options : [])])
    .map(({ label }) => label.toLowerCase())
    .sort((a, b) => b.length - a.length);
  return (sentence) => {
    const { said, masked } = readTerms(sentence, terms, standing);
    const labelled = labels.reduce((text, label) => text.replaceAll(label, STAND_IN), sentence.toLowerCase());
    return [sentence, labelled, ...(isMaskable(said) ? [masked] : [])];
  };
}

/** A figure that no term can take must not hide behind a term's name. */
const isMaskable = (said: ReturnType<typeof readTerms>['said']): boolean =>
  said.every(({ term, value }) => value === undefined || allows(term, value));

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

  return faultIn(
    {
      ...speech,
      table: withoutTerms(table, terms),
      message: isMaskable(said) ? readTerms(message, terms, standing).masked : message,
      secrets: [...secrets, ...secrets.map((secret) => readTerms(secret, terms, standing).masked)],
      facts: [facts, ...terms.flatMap(wordsFor)].join('\n'),
    },
    guards,
  );
}
