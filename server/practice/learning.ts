import { briefing } from '../../shared/engine/briefing.ts';
import type { Player } from '../../shared/protocol/api.ts';
import type { Habit, Learning, Review } from '../../shared/protocol/practice.ts';
import { isRefusal } from '../../shared/protocol/refusal.ts';
import { GRAVITY, isMistake, MARKS, reviewOf } from '../../shared/review/review.ts';
import { trendOf } from '../../shared/review/trends.ts';
import type { Services } from '../services.ts';
import { originalOf } from './contests.ts';
import { drillThatMends } from './course.ts';
import { preparationsIn } from './preparations.ts';
import { checkRevealed, seatedIn, type Seated } from './seated.ts';

const MOST_MATCHES = 20;
/** Some of the latest will be retries, held or called off. */
const MOST_READ = 60;
/** A mistake that is one match older weighs this much less. */
const FADE = 0.7;

/** A retry repeats its original's mistakes, and is played with both limits known. */
const tellsOfHabits = (seated: Seated) =>
  !checkRevealed(seated) &&
  !originalOf(seated.view) &&
  seated.view.messages.some(
    ({ from, action, delegated }) => from === seated.view.you.seat && action !== 'quit' && !delegated,
  );

function habitsIn(reviews: Review[]): Habit[] {
  const urgency = ({ tone, estimate, seenIn }: Habit) =>
    GRAVITY[tone] * (estimate ? 0.5 : 1) * seenIn.reduce((sum, seen) => sum * FADE + Number(seen), 0);
  const isOver = ({ trend }: Habit) => Number(trend === 'gone');
  return Object.entries(MARKS)
    .filter(([, rule]) => isMistake(rule))
    .flatMap(([kind, { title, tone, estimate, advice }]): Habit | [] => {
      const seenIn = reviews.map(({ marks }) => marks.some((mark) => mark.kind === kind));
      if (!seenIn.includes(true)) return [];
      return {
        kind,
        title,
        tone,
        estimate,
        advice,
        drill: drillThatMends(kind),
        seenIn,
        trend: trendOf(seenIn),
      };
    })
    .sort((a, b) => isOver(a) - isOver(b) || urgency(b) - urgency(a));
}

/** Reviews a player's latest matches afresh, so that nothing is stored that a better mark would outdate. */
export async function learningOf({ db, matches }: Services, player: Player): Promise<Learning> {
  const seats = await db.prisma.seat.findMany({
    where: { playerId: player.id, ended: true },
    orderBy: { matchId: 'desc' },
    select: { matchId: true },
    take: MOST_READ,
  });
  const ids = seats.map(({ matchId }) => matchId);
  const sheetIn = await preparationsIn(db, ids);
  const reviewed = (await matches.store.read(ids))
    .map((match) => seatedIn(match, player))
    .filter((seated): seated is Seated => !isRefusal(seated) && tellsOfHabits(seated))
    .slice(-MOST_MATCHES)
    .map(({ match: { state }, view }) => ({
      state,
      review: reviewOf(view, view.you.seat, sheetIn(view.id, player.id)),
    }));
  return {
    matches: reviewed.map(({ state, review: { seat, marks, takings } }) => ({
      id: state.setup.id,
      title: briefing(state, seat).title,
      createdAt: state.setup.createdAt,
      takings,
      mistakes: marks.filter(isMistake).length,
      goodMoves: marks.filter((mark) => !isMistake(mark)).length,
    })),
    habits: habitsIn(reviewed.map(({ review }) => review)),
  };
}
