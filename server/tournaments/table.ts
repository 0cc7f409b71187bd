import type { Role } from '../../shared/protocol/match.ts';
import type { MeetingView, Standing, TournamentView } from '../../shared/protocol/tournaments.ts';
import { WORST_SHARE } from '../../shared/ratings/results.ts';
import type { Field, Meeting } from '../../shared/tournaments/meetings.ts';
import { meanOf, type Appearance, type Placing } from '../../shared/tournaments/standings.ts';
import { mapInSteps, type Steps } from '../../shared/tournaments/steps.ts';
import { estimate, type Series } from '../bench/analysis/intervals.ts';

type Table = Pick<TournamentView, 'standings' | 'tooCloseToCall' | 'crossTable' | 'meetings'>;

/** A board is the unit, since its two games share their limits and their opponent. */
function shareOf({ appearances }: Placing): Standing['share'] {
  const boards: Series = new Map();
  for (const { game, side } of appearances) {
    const { sum, count } = boards.get(game.board) ?? { sum: 0, count: 0 };
    if (side.share !== null) boards.set(game.board, { sum: sum + side.share, count: count + 1 });
  }
  const share = estimate(boards, { low: WORST_SHARE, high: 1 });
  return share && { mean: share.mean, low: share.low, high: share.high };
}

export function* tableOf(
  field: Field,
  meetings: Meeting[],
  placings: Placing[],
  micros: ReadonlyMap<number, number>,
): Steps<Table> {
  const leader = placings[0] && shareOf(placings[0]);
  const standings = yield* mapInSteps(placings, (placing, index): Standing => {
    const { entrant, appearances, points, opponentPoints } = placing;
    const share = shareOf(placing);
    const ranked =
      field.withdrawnIn[entrant] === undefined && (share || (field.format !== 'round-robin' && points > 0));
    const score = (role: Role) =>
      meanOf(appearances.map((one) => (one.role === role ? one.side.score : null)));
    return {
      entrant,
      rank: ranked ? index + 1 : null,
      matches: appearances.length,
      points,
      opponentPoints,
      share,
      nearLeader: Boolean(ranked && index > 0 && share && leader && share.high >= leader.low),
      dealRate: meanOf(appearances.map(({ result }) => Number(result.priceCents !== null))),
      scores: {
        global: meanOf(appearances.map(({ result }) => result.globalScore)),
        buyer: score('buyer'),
        seller: score('seller'),
      },
      costUsd: (micros.get(entrant) ?? 0) / 1e6,
    };
  });
  const roundRobin = field.format === 'round-robin';
  const inDrawOrder = placings.toSorted((one, other) => one.entrant - other.entrant);
  return {
    standings,
    tooCloseToCall: standings.some(({ nearLeader }) => nearLeader),
    crossTable: roundRobin
      ? yield* mapInSteps(inDrawOrder, ({ appearances }) => againstEach(appearances, placings.length))
      : [],
    meetings: roundRobin ? [] : meetings.map(meetingView),
  };
}

function againstEach(appearances: Appearance[], size: number): (number | null)[] {
  const shares = Array.from({ length: size }, (): (number | null)[] => []);
  for (const { opponent, side } of appearances) shares[opponent]?.push(side.share);
  // Three places keep a large table small on the wire.
  return shares.map(meanOf).map((mean) => mean && Number(mean.toFixed(3)));
}

const meetingView = ({ round, pair, played, totals, state, winner }: Meeting): MeetingView => ({
  round,
  pair,
  shares: played.length > 0 ? totals.map((total) => total / played.length) : null,
  state,
  winner,
});
