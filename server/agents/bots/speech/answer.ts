import type { Briefing, Fact } from '../../../../shared/protocol/briefing.ts';

const FILLER = new Set(
  'the and for with what how has have does are you your any this that about there'.split(' '),
);

/** Rough stems, so that "scratches" finds "scratch" and "included" finds "includes". */
const stemsOf = (text: string): string[] =>
  (text.toLowerCase().match(/[\p{L}\d]+/gu) ?? []).map((word) =>
    word.replace(/(?<=...)(?:ing|ed|es|e|s)$/, ''),
  );

const topicsOf = (text: string): string[] =>
  stemsOf(text.replaceAll(/\w+/g, (word) => (word.length < 3 || FILLER.has(word.toLowerCase()) ? '' : word)));

/** A keyword is the start of a word, unless it is so short that it starts too many: "age", "agent". */
function mentions(asked: string, keyword: string): boolean {
  const stem = stemsOf(keyword).join(' ');
  return asked.includes(stem.length < 4 ? ` ${stem} ` : ` ${stem}`);
}

/** What this seat can truthfully say to a question: from its brief, or else from the listing. */
export function answerTo(
  question: string,
  briefing: Briefing,
  seat: string,
  seller: string,
): string | undefined {
  const stems = stemsOf(question);
  const asked = ` ${stems.join(' ')} `;
  const answers = briefing.briefs.find((brief) => brief.seat === seat)?.answers ?? [];
  const answer = bestOf(answers, ({ keywords }) =>
    keywords.reduce((score, keyword) => score + (mentions(asked, keyword) ? keyword.length : 0), 0),
  );
  if (answer) return answer.says;

  const listing = briefing.listings.find((candidate) => candidate.seat === seller);
  const products = listing?.products ?? [];
  const hits = (text: string) => topicsOf(text).filter((topic) => stems.includes(topic)).length;
  // In a bundle, the product that the question names comes first.
  const facts = products.toSorted((a, b) => hits(b.name) - hits(a.name)).flatMap((product) => product.facts);
  const fact = bestOf(
    [...facts, ...(listing?.facts ?? []), ...briefing.market],
    ({ label, value }) => 2 * hits(label) + hits(value),
  );
  if (fact) return factSentence(fact);
  const general =
    /\btell me (?:more|about)\b|\bwhat (?:is it|is this|are you selling|am i (?:buying|getting))/;
  return general.test(question) && products.length > 0
    ? `We're talking about this: ${products.map(({ name }) => name).join(', ')}.`
    : undefined;
}

const factSentence = ({ label, value }: Fact) => `The listing says “${label}: ${value.replace(/\.$/, '')}”.`;

/** The first of the items that score highest, if any scores at all. */
function bestOf<T>(items: readonly T[], score: (item: T) => number): T | undefined {
  const scores = items.map(score);
  const most = Math.max(0, ...scores);
  return most > 0 ? items[scores.indexOf(most)] : undefined;
}
