import type { Figure, StatedValuation, Term, Valuation } from '../protocol/terms.ts';
import { drawInt, type Random } from '../random.ts';

/** A round figure from `low` to `high`, with at least twenty to choose from where there are so many cents. */
export function drawRound(random: Random, low: number, high: number, leastStep = 1): number {
  const step = Math.max(leastStep, 10 ** Math.floor(Math.log10((high - low) / 20)));
  const [from, to] = [Math.ceil(low / step), Math.floor(high / step)];
  return drawInt(random, from, leastStep > 1 ? Math.max(from, to) : to) * step;
}

/** Without `random`, a range gives its middle. */
function settle(figure: Figure, scale: number, random: Random | undefined, leastStep: number): number {
  const [low, high] = typeof figure === 'number' ? [figure, figure] : figure;
  const [from, to] = [Math.round(low * scale), Math.round(high * scale)];
  // A worth for each unit may be stated in fractions that no price has.
  const step = from % leastStep === 0 && to % leastStep === 0 ? leastStep : 1;
  // Adding nought turns -0, which JSON cannot hold, into 0.
  return (
    (random && from < to ? drawRound(random, from, to, step) : Math.round((from + to) / 2 / step) * step) + 0
  );
}

const isFigure = (stated: StatedValuation[string]): stated is Figure =>
  typeof stated === 'number' || Array.isArray(stated);

const entry = <T>(record: Record<string, T>, id: string): T | undefined =>
  Object.hasOwn(record, id) ? record[id] : undefined;

/** One match's valuation, with a figure for every term and option. */
export function settleValuation(
  terms: readonly Term[],
  stated: StatedValuation,
  scale: number,
  random: Random | undefined,
  leastStep = 1,
): Valuation {
  const cents = (figure: Figure = 0) => settle(figure, scale, random, leastStep);
  return Object.fromEntries(
    terms.map((term) => {
      const worth = entry(stated, term.id) ?? 0;
      if (term.kind === 'numeric') return [term.id, cents(isFigure(worth) ? worth : 0)];
      const byOption = isFigure(worth) ? {} : worth;
      return [term.id, Object.fromEntries(term.options.map(({ id }) => [id, cents(entry(byOption, id))]))];
    }),
  );
}
