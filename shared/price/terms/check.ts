import type { Package, Term, TermValue } from '../../protocol/terms.ts';
import { describeRange } from './describe.ts';

/** Whether a number is a whole number of steps above the lowest, and within the bounds. */
export function isOnScale(
  { min, max, step }: Record<'min' | 'max' | 'step', number>,
  value: number,
): boolean {
  const steps = (value - min) / step;
  return value >= min && value <= max && Math.abs(steps - Math.round(steps)) < 1e-6;
}

export const allows = (term: Term, value: TermValue): boolean =>
  term.kind === 'choice'
    ? term.options.some(({ id }) => id === value)
    : typeof value === 'number' && isOnScale(term, value);

/** Why these values cannot be offered, as a sentence for a person, if they cannot. */
export function objectionToTerms(terms: readonly Term[], offered: Package): string | undefined {
  for (const [id, value] of Object.entries(offered)) {
    const term = terms.find((known) => known.id === id);
    if (!term) {
      const known = terms.map((other) => other.id).join(', ');
      return `There is no term "${id}". ${known ? `The terms are ${known}.` : 'This match is on price alone.'}`;
    }
    if (!allows(term, value))
      return `${term.label} must be ${describeRange(term)}, not ${JSON.stringify(value)}.`;
  }
  return undefined;
}
