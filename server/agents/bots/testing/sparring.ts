import { toward, type Scene, type Script } from './population.ts';

// The counterparts that the tactician's settings were chosen against.

const clock =
  (power: number): Script =>
  ({ start, limit, time }) =>
    toward(start, limit, time ** power);

const closer =
  (share: number, patience = Infinity): Script =>
  ({ own, theirs, start }) => {
    if (own.length >= patience) return 'quit';
    return own.length === 0 ? start : toward(own.at(-1) ?? start, theirs.at(-1) ?? start, share);
  };

function mirror({ own, theirs, start, limit, time }: Scene): number {
  if (time === 1) return limit;
  if (own.length === 0) return start;
  return toward(start, limit, 0.1) + (theirs[0] ?? 0) - (theirs.at(-1) ?? 0);
}

export const SPARRING: Record<string, Script> = {
  'early clock': clock(0.4),
  'even clock': clock(1),
  'late clock': clock(4),
  'closes 15% of the gap': closer(0.15),
  'closes 40% of the gap': closer(0.4),
  'closes 30% of the gap, five times': closer(0.3, 5),
  mirror,
  firm: ({ start, limit }) => toward(start, limit, 0.4),
};
