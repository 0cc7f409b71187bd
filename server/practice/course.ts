import { findTask } from '../../shared/catalog/tasks.ts';
import type { MatchState } from '../../shared/engine/state.ts';
import { roleOf } from '../../shared/engine/thread.ts';
import { view } from '../../shared/engine/view.ts';
import type { NewMatch, Player } from '../../shared/protocol/api.ts';
import type { View } from '../../shared/protocol/match.ts';
import type { Course, Drill, Verdict } from '../../shared/protocol/practice.ts';
import { drawInt, type Random } from '../../shared/random.ts';
import { reviewOf, type MarkKind } from '../../shared/review/review.ts';
import type { Agents } from '../agents/registry.ts';
import type { Write } from '../db/group-commit.ts';
import { insertDrillTry } from '../db/practice-writes.ts';
import { agentName } from '../matches/runtime.ts';
import type { Services } from '../services.ts';
import { drillOf } from './contests.ts';
import { DRILLS, type DrillPlan } from './drills.ts';

export const studentSeat = ({ match: { seats } }: DrillPlan): string =>
  Object.keys(seats).find((seat) => seats[seat] === 'me') as string;

const nameOf = (drill: DrillPlan | undefined) => (drill ? { id: drill.id, title: drill.title } : null);

export const drillThatMends = (kind: string) =>
  nameOf(DRILLS.find(({ mends }) => mends.includes(kind as MarkKind)));

export function drawMatch({ match, limits }: DrillPlan, random: Random): NewMatch {
  const drawn = Object.entries(limits).map(([seat, [from, to, step]]) => [
    seat,
    drawInt(random, from / step, to / step) * step,
  ]);
  return { ...match, limitsCents: Object.fromEntries(drawn) };
}

export function describeDrill(drill: DrillPlan, agents: Agents): Drill {
  const { id, title, teaser, lesson, goals, match } = drill;
  const others = Object.values(match.seats).filter((seated) => seated !== 'me');
  return {
    id,
    title,
    teaser,
    lesson,
    goals: goals.map(({ goal }) => goal),
    scenario: findTask(match.task)?.scenario ?? null,
    role: roleOf(studentSeat(drill)),
    counterpart: others.map((agent) => agentName(agents, agent)).join(' and '),
    rounds: match.maxRounds,
  };
}

/** The sheet plays no part, so that filling one in can never fail a drill. */
export function verdictOn(drill: DrillPlan, ended: View): Verdict {
  const seat = studentSeat(drill);
  const review = reviewOf(ended, seat);
  const goals: Verdict['goals'] = drill.goals.map(({ goal, isMet, resultOf }) => ({
    goal,
    met: isMet(review),
    result: resultOf?.(review),
  }));
  if (ended.messages.some(({ from, delegated }) => from === seat && delegated))
    goals.push({ goal: 'Play every move yourself.', met: false });
  return {
    id: drill.id,
    title: drill.title,
    goals,
    passed: goals.every(({ met }) => met),
    next: nameOf(DRILLS[DRILLS.indexOf(drill) + 1]),
  };
}

export function drillWrites(state: MatchState): Write[] {
  const drill = drillOf(state.setup);
  if (!drill || state.outcome?.status === 'void') return [];
  const seat = studentSeat(drill);
  const { passed } = verdictOn(drill, view(state, seat, {}));
  return [insertDrillTry(state.setup.id, state.occupants[seat] as string, drill.id, passed)];
}

export async function courseOf({ db, agents }: Services, player: Player | undefined): Promise<Course> {
  const counts = player
    ? await db.prisma.drillTry.groupBy({
        by: ['drill', 'result'],
        where: { playerId: player.id },
        _count: true,
      })
    : [];
  return {
    drills: DRILLS.map((drill) => {
      const own = counts.filter((row) => row.drill === drill.id);
      return {
        ...describeDrill(drill, agents),
        tries: own.reduce((sum, { _count }) => sum + _count, 0),
        passed: own.some(({ result }) => result === 'passed'),
      };
    }),
  };
}
