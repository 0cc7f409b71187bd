import { REHEARSAL_TABLES } from '../../shared/classes/limits.ts';
import { SEAT_OF } from '../../shared/classes/results.ts';
import { opposite } from '../../shared/engine/thread.ts';
import type { NewMatch, Player } from '../../shared/protocol/api.ts';
import { Role } from '../../shared/protocol/match.ts';
import type { Preparation } from '../../shared/protocol/practice.ts';
import { isRefusal } from '../../shared/protocol/refusal.ts';
import { seededRandom } from '../../shared/random.ts';
import { insertClassSeat, insertTable } from '../db/class-writes.ts';
import { putPreparation } from '../db/practice-writes.ts';
import { dropHost } from '../db/writes.ts';
import type { Arrangement } from '../matches/lobby.ts';
import type { Services } from '../services.ts';
import { purseOf, type Exercise } from './exercise.ts';

// Every match of a class starts here.

type Source = Pick<Exercise, 'id' | 'plan' | 'seed' | 'classroom'>;

export interface Sitter {
  studentId: string;
  player: Player;
  role: Role;
  preparation: string | null;
}

function start(
  { lobby }: Services,
  { id, plan, seed, classroom }: Source,
  starter: Player,
  seats: NewMatch['seats'],
  { players, writes, place = 0 }: Pick<Arrangement, 'players' | 'writes'> & { place?: number },
) {
  const { task, rules, maxRounds, turnSeconds, paceMs, allowsDelegation, homework } = plan;
  const inTurns = rules === 'standard' ? Role.options[place % 2] : undefined;
  const firstMover = plan.firstMover === 'either' ? inTurns : plan.firstMover;
  return lobby.start(
    starter,
    { task, seats, rules, maxRounds, turnSeconds, firstMover, paceMs },
    {
      terms: {
        contest: { kind: 'class', id },
        private: true,
        // Homework draws afresh for every try, so its limits are of no use to anyone else.
        holdsReveal: !homework,
        freeTalk: plan.freeTalk && players !== undefined,
        allowsDelegation,
      },
      random: homework ? undefined : seededRandom(seed),
      purse: { purse: purseOf(classroom.id), capUsd: classroom.budgetUsd, capTokens: classroom.budgetTokens },
      organiserId: classroom.ownerId,
      players,
      writes,
    },
  );
}

/** Seats a student with another, or with an agent. */
export function startTable(
  services: Services,
  exercise: Exercise,
  sitter: Sitter,
  other: Sitter | string,
  { late = false, attempt = 1, place = attempt - 1 }: { late?: boolean; attempt?: number; place?: number },
) {
  const facing = SEAT_OF[opposite(sitter.role)];
  const isAgent = typeof other === 'string';
  const seats = { [SEAT_OF[sitter.role]]: 'me', [facing]: isAgent ? other : 'invite' };
  return start(services, exercise, sitter.player, seats, {
    place,
    players: isAgent ? undefined : { [facing]: other.player },
    writes: ({ id }) => [
      insertTable(id, exercise.id, late),
      ...(isAgent ? [sitter] : [sitter, other]).flatMap(({ studentId, player, preparation }) => [
        insertClassSeat(exercise.id, studentId, attempt, id),
        ...(preparation ? [putPreparation(id, player.id, JSON.parse(preparation) as Preparation)] : []),
      ]),
    ],
  });
}

/** A match with the exercise's limits and nobody in it. It stays out of its maker's history. */
export const startSpecimen = (services: Services, source: Source, staff: Player) =>
  start(
    services,
    source,
    staff,
    { b1: 'invite', s1: 'invite' },
    { writes: ({ id }) => [dropHost(id, staff.id)] },
  );

/** Bots only, so that a rehearsal costs nothing. Their temperaments vary, or many tables would be alike. */
export async function startRehearsal(services: Services, exercise: Exercise, staff: Player) {
  const { agents } = services;
  const bots = agents.list().filter(({ kind }) => kind === 'bot');
  const cast = (role: Role, turn: number, table: number) => {
    const personas = agents.personas().filter((persona) => (persona.role ?? role) === role);
    const persona = personas[table % (personas.length + 1)];
    return `${bots[turn % bots.length]?.id}${persona ? `+${persona.id}` : ''}`;
  };
  const started = await Promise.all(
    Array.from({ length: REHEARSAL_TABLES }, (_, table) => {
      const seats = {
        b1: cast('buyer', table, table),
        s1: cast('seller', Math.floor(table / bots.length), table + 1),
      };
      return start(services, exercise, staff, seats, {
        place: table,
        writes: ({ id }) => [dropHost(id, staff.id), insertTable(id, exercise.id, false)],
      });
    }),
  );
  return started.find(isRefusal);
}
