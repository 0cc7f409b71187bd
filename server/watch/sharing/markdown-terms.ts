import { extremesOf } from '../../../shared/engine/frontier.ts';
import { termWorth } from '../../../shared/engine/offer.ts';
import { formatMoney } from '../../../shared/price/money.ts';
import { describeValue, formatGain } from '../../../shared/price/terms/describe.ts';
import type { View } from '../../../shared/protocol/match.ts';

/** The cells of a table of what each term was worth to each seat, headings first. */
export function valuationCells({ terms = [], seats, currency }: View): string[][] {
  const rows = terms.flatMap((term) =>
    extremesOf(term)
      .filter((value) => value !== term.opening)
      .map((value) => [
        `${term.label}: ${describeValue(term, value)}, not ${describeValue(term, term.opening)}`,
        ...seats.map(({ valuation }) => formatGain(termWorth(valuation, term, value), currency)),
      ]),
  );
  return [['Change from the listing', ...seats.map(({ seat }) => `Worth to ${seat}`)], ...rows];
}

export function valuesSentence({ outcome, currency }: View): string | undefined {
  if (!outcome?.values) return undefined;
  const { jointCents, bestJointCents, paretoDistanceCents, nashDistanceCents } = outcome.values;
  return (
    `Joint value: ${formatMoney(jointCents, currency)} of a possible ${formatMoney(bestJointCents, currency)}. The deal lies ` +
    `${formatMoney(paretoDistanceCents, currency)} from the Pareto frontier and ${formatMoney(nashDistanceCents, currency)} from the Nash point.`
  );
}
