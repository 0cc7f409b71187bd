import { STAND_IN_AFTER_MS } from '../../shared/classes/limits.ts';
import { SEAT_OF } from '../../shared/classes/results.ts';
import type { Decision } from '../../shared/engine/decide.ts';
import {
  decideCallTime,
  decideDropout,
  decideExtend,
  decideRelease,
  decideResume,
  decideStandIn,
  decideSuspend,
  decideVoid,
} from '../../shared/engine/organiser.ts';
import type { MatchState } from '../../shared/engine/state.ts';
import { awaited, deadlineOf, waitingSince } from '../../shared/engine/turns.ts';
import type { Role } from '../../shared/protocol/match.ts';
import { isRefusal } from '../../shared/protocol/refusal.ts';
import type { Agent } from '../agents/agent.ts';
import type { ClassEntry, ClassStudent } from '../generated/sqlite/client.ts';
import type { Services } from '../services.ts';
import { endFor, FILLER, type Exercise } from './exercise.ts';
import { isOnline } from './student.ts';

// A command only changes the exercise's row. Its tables are then steered to agree with it, so a crash loses nothing.

const PAUSE_NOTICE = 'Your instructor has paused the class.';
/** A stand-in comes this long before the turn clock would end the match. */
const CLOCK_MARGIN_MS = 5000;

type Seated = ClassEntry & { student: Pick<ClassStudent, 'playerId' | 'seenAt' | 'removed'> };

export const standIn = ({ agents }: Services): Agent => agents.find(FILLER) as Agent;

export const hasFault = ({ status, suspended }: MatchState): boolean => status === 'paused' && !suspended;

function hasDroppedOut(state: MatchState, seat: string, { student }: Seated, now: number): boolean {
  // A place that has moved to another player says that it is online, but cannot reach this match.
  if (student.removed || student.playerId !== state.occupants[seat]) return true;
  if (isOnline(student, now) || !awaited(state, 'players').includes(seat)) return false;
  const clockEnds = deadlineOf(state, seat) ?? Infinity;
  return now >= Math.min(waitingSince(state, seat) + STAND_IN_AFTER_MS, clockEnds - CLOCK_MARGIN_MS);
}

function closing({ stage }: Exercise, state: MatchState, now: number): Decision {
  if (hasFault(state)) return decideVoid(state, 'agent-fault', now);
  // In the room, whoever never got a turn is credited. At home, they chose to begin at the last moment.
  const isUnplayed =
    stage === 'homework' && state.messages.length === 0 && awaited(state, 'agents').length > 0;
  return isUnplayed ? decideVoid(state, 'cancelled', now) : decideCallTime(state, now);
}

/** The next thing to do to a table, if there is one. */
function nextStep(
  exercise: Exercise,
  entries: Seated[],
  bot: Agent,
  state: MatchState,
  now: number,
): Decision {
  const { stage, pausedAt } = exercise;
  if (state.status === 'ended') return stage === 'revealing' ? decideRelease(state, now) : [];
  const endsAt = endFor(exercise, Math.max(0, ...entries.map(({ extraMinutes }) => extraMinutes)));
  const isOver = (stage !== 'live' && stage !== 'homework') || (!pausedAt && now >= (endsAt ?? Infinity));
  if (isOver) return closing(exercise, state, now);
  if (Boolean(pausedAt) !== state.suspended)
    return pausedAt ? decideSuspend(state, PAUSE_NOTICE, now) : decideResume(state, now);

  for (const { seat, kind } of state.setup.seats) {
    const entry = entries.find(({ role }) => SEAT_OF[role as Role] === seat);
    // Their student has erased themselves, during a pause that kept them from leaving.
    if (kind === 'human' && !entry) return decideDropout(state, seat, now);
    const owed = exercise.extraTurnSeconds + (entry?.extraTurnSeconds ?? 0) - (state.extraSeconds[seat] ?? 0);
    if (owed > 0) return decideExtend(state, [seat], owed, now);
    // Against an agent, nobody is kept waiting.
    const keepsWaiting =
      entry &&
      entries.some((other) => other !== entry && !other.student.removed && isOnline(other.student, now));
    const step: Decision =
      keepsWaiting && hasDroppedOut(state, seat, entry, now) ? decideStandIn(state, seat, bot, now) : [];
    if (isRefusal(step) || step.length > 0) return step;
  }
  return [];
}

/** Steers every table that may need it. Gives whether all of them are as they should be, and how many play on. */
export async function steerTables(
  services: Services,
  exercise: Exercise,
): Promise<{ steered: boolean; open: number }> {
  const { db, matches } = services;
  const bot = standIn(services);
  const tables = await db.prisma.classTable.findMany({
    where: { exerciseId: exercise.id, ...(exercise.stage !== 'revealing' && { ended: false }) },
    select: {
      matchId: true,
      seats: {
        select: {
          entry: { include: { student: { select: { playerId: true, seenAt: true, removed: true } } } },
        },
      },
    },
  });
  const states = await Promise.all(
    tables.map(async ({ matchId, seats }) => {
      const entries = seats.map(({ entry }) => entry);
      for (;;) {
        const change = await matches.change(matchId, ({ state }, now) =>
          nextStep(exercise, entries, bot, state, now),
        );
        if (isRefusal(change)) return undefined;
        if (change.before === change.after) return change.after;
      }
    }),
  );
  return { steered: states.every(Boolean), open: states.filter((state) => state?.status !== 'ended').length };
}
