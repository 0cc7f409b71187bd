import { calibratedResults } from '../../shared/ratings/calibration.ts';
import type { RatedSide } from '../../shared/ratings/results.ts';
import type { Write } from '../db/group-commit.ts';
import { addToTally, applyResult, countResults, insertResult } from '../db/rating-writes.ts';
import { weekOf } from '../leaderboard/boards.ts';
import { parTerm } from './terms.ts';

/** What a ranked match's sides add to the ratings. Both entrants must already be on the boards. */
export function resultWrites(matchId: string, sides: RatedSide[], at: number): Write[] {
  const week = weekOf(at);
  return sides.flatMap((side) => [
    insertResult({ ...side, matchId, at }, parTerm(side), calibratedResults(side.entrantId)),
    applyResult(matchId, side.entrantId, week),
    countResults(side.entrantId, 1, week),
    addToTally(matchId, tallyOf(side), 1),
  ]);
}

export function tallyOf({ entrantId, opponentKind, scenario, role, share, ending }: RatedSide) {
  const isDeal = ending === 'deal' || ending === 'breach';
  return {
    entrantId,
    opponentKind,
    scenario,
    role,
    matches: 1,
    deals: Number(isDeal),
    forfeits: Number(ending === 'forfeit'),
    ahead: Number(isDeal && share > 0.5),
    behind: Number(isDeal && share < 0.5),
    shareSum: share,
  };
}
