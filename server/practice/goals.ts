import type { Review } from '../../shared/protocol/practice.ts';
import type { MarkKind } from '../../shared/review/review.ts';

export interface Goal {
  goal: string;
  isMet(review: Review): boolean;
  /** How the student did, where a tick or a cross does not say it all. */
  resultOf?(review: Review): string | undefined;
}

const countOf = ({ marks }: Review, kinds: MarkKind[]) =>
  marks.filter(({ kind }) => kinds.includes(kind as MarkKind)).length;

export const earn = (goal: string, kind: MarkKind, times = 1): Goal => ({
  goal,
  isMet: (review) => countOf(review, [kind]) >= times,
});

export const avoid = (goal: string, ...kinds: MarkKind[]): Goal => ({
  goal,
  isMet: (review) => countOf(review, kinds) === 0,
});

export const keep = (percent: number, of = 'the money between the two limits'): Goal => ({
  goal: `Make a deal that keeps at least ${percent}% of ${of}.`,
  isMet: ({ takings: { priceCents, keptCents, zoneCents } }) =>
    priceCents !== null && keptCents * 100 >= zoneCents * percent,
  resultOf: ({ takings: { keptCents, zoneCents } }) =>
    keptCents > 0 ? `You kept ${Math.floor((keptCents * 100) / zoneCents)}%.` : undefined,
});

export const create = (percent: number): Goal => ({
  goal: `Agree on terms that give the two of you at least ${percent}% of the most that any could.`,
  isMet: ({ takings: { contract, zoneCents } }) =>
    contract !== undefined && contract.jointCents * 100 >= zoneCents * percent,
  resultOf: ({ takings: { contract, zoneCents } }) =>
    contract && `Yours gave ${Math.floor((contract.jointCents * 100) / zoneCents)}%.`,
});
