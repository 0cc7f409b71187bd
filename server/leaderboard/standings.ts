import { findTask } from '../../shared/catalog/tasks.ts';
import { isRanked } from '../../shared/engine/ranked.ts';
import type { MatchState } from '../../shared/engine/state.ts';
import { roleOf } from '../../shared/engine/thread.ts';
import type { Write } from '../db/group-commit.ts';
import { addToStanding } from '../db/writes.ts';

/** The scenario or role of a standing that totals all of them. */
export const ALL = '';

/** What an ended match adds to the standings of both its seats. */
export function standingWrites(state: MatchState): Write[] {
  const { setup, outcome, occupants } = state;
  if (!outcome?.scores || !isRanked(state)) return [];
  const { scores } = outcome;
  const scenario = findTask(setup.task)?.scenario;
  return setup.seats.flatMap(({ seat, kind }) => {
    const role = roleOf(seat);
    const result = {
      board: kind === 'human' ? 'human' : 'model',
      entrantId: occupants[seat] ?? '',
      kind,
      matches: 1,
      deals: Number(outcome.status === 'agreed'),
      buyerMatches: Number(role === 'buyer'),
      globalSum: scores.global,
      buyerSum: role === 'buyer' ? scores.buyer : 0,
      sellerSum: role === 'seller' ? scores.seller : 0,
      meanScore: scores[role],
    };
    return (scenario ? [ALL, scenario] : [ALL]).flatMap((within) =>
      [ALL, role].map((side) => addToStanding({ ...result, scenario: within, role: side })),
    );
  });
}
