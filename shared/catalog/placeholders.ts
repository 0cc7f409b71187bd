import type { SeatSetup } from '../engine/state.ts';
import type { Term } from '../protocol/terms.ts';

/** `{limit}`, `{asking}`, `{worth.delivery}` or `{worth.returns.month}`: a figure of one seat in one match. */
export const FIGURE = /\{(limit|asking|worth\.[^{}]*)\}/g;

type Figures = Pick<SeatSetup, 'limitCents' | 'askingCents' | 'valuation'>;

/** A worth has no sign, since the sentence around it says "saves" or "costs". Undefined for no such figure. */
export function figureNamed(name: string, seat: Figures, terms: Term[] = []): number | undefined {
  if (name === 'limit') return seat.limitCents;
  if (name === 'asking') return seat.askingCents;
  const [, termId = '', optionId, more] = name.split('.');
  const term = terms.find(({ id }) => id === termId);
  if (!term || more !== undefined) return undefined;
  const worth = new Map(Object.entries(seat.valuation ?? {})).get(termId);
  if (term.kind === 'numeric') return optionId === undefined ? Math.abs(Number(worth ?? 0)) : undefined;
  if (!term.options.some(({ id }) => id === optionId)) return undefined;
  const byOption = new Map(Object.entries(worth ?? {}));
  return Math.abs((byOption.get(optionId ?? '') ?? 0) - (byOption.get(term.opening) ?? 0));
}
