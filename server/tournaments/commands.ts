import type { Player } from '../../shared/protocol/api.ts';
import { isRefusal, refuse, type Refusal } from '../../shared/protocol/refusal.ts';
import type { Adjustment, TournamentPlan } from '../../shared/protocol/tournaments.ts';
import { MAX_MATCHES } from '../../shared/tournaments/limits.ts';
import { matchCount } from '../../shared/tournaments/schedule.ts';
import { nextRound } from '../../shared/tournaments/standings.ts';
import { refuseOverCeiling } from '../agents/spend/ceiling.ts';
import { inSlices } from '../giving-way.ts';
import { newId, newSecret } from '../ids.ts';
import type { Services } from '../services.ts';
import type { Director } from './director.ts';
import { drawnByLot } from './draws.ts';
import { entryFor, objectionTo } from './entrants.ts';
import { describe, pinOwnTasks } from './own-tasks.ts';
import { tryModels } from './spending.ts';
import { isPlayer, type TournamentState } from './state.ts';
import type { Tournament } from './tournament.ts';

// What organisers and entrants can do. Each runs in the tournament's turn.

type Answer = Promise<Refusal | void>;

const LOCKED = refuse('forbidden', 'Entries locked when the tournament started.');
const FINISHED = refuse('forbidden', 'This tournament has finished.');
const NOT_STARTED = refuse('forbidden', 'This tournament has not started.');
export const NOT_YOURS = refuse('forbidden', 'Only its organiser or an admin can do that.');

export const organises = ({ organiserId }: Tournament, player: Player | undefined): boolean =>
  player?.role === 'admin' || (player?.role === 'organiser' && player.id === organiserId);

export async function create(
  { db, agents, config, feeds, lobby }: Services,
  organiser: Player,
  chosen: TournamentPlan,
): Promise<{ id: string } | Refusal> {
  const pinned =
    refuseOverCeiling(config, 'usd', chosen.maxCostUsd) ?? (await pinOwnTasks(lobby, organiser.id, chosen));
  if (isRefusal(pinned)) return pinned;
  const { entrants, ...plan } = pinned.plan;
  const id = newId();
  const state: TournamentState = {
    plan,
    ownScenarios: pinned.ownTasks.map(describe),
    status: 'entering',
    createdAt: Date.now(),
    secret: newSecret(),
    entries: entrants.map((entrant) => entryFor(agents, entrant)),
    drawn: [],
    trialMicros: 0,
    log: [],
  };
  await db.prisma.tournament.create({
    data: {
      id,
      organiserId: organiser.id,
      status: state.status,
      state: JSON.stringify(state),
      ownTasks: JSON.stringify(pinned.ownTasks),
    },
  });
  feeds.changed('tournaments');
  return { id };
}

export async function join(director: Director, { id, kind }: Player): Answer {
  const { plan, entries, status } = director.tournament.state;
  if (status !== 'entering') return LOCKED;
  if (entries.some((entry) => entry.id === id)) return;
  if (plan.openTo !== 'anyone' && plan.openTo !== (kind === 'human' ? 'people' : 'agents'))
    return refuse(
      'forbidden',
      `This tournament is not open to ${kind === 'human' ? 'people' : 'remote agents'}.`,
    );
  if (entries.length >= plan.maxEntrants || matchCount(plan, entries.length + 1) > MAX_MATCHES)
    return refuse('forbidden', 'This tournament is full.');
  await director.save({ entries: [...entries, { id, kind }] });
}

export async function withdraw(director: Director, player: Player, id = player.id): Answer {
  const { tournament } = director;
  if (id !== player.id && !organises(tournament, player)) return NOT_YOURS;
  if (tournament.state.status === 'finished') return FINISHED;
  const entrant = tournament.placeOf(id);
  if (entrant === undefined) return refuse('not-found', 'There is no such entrant in this tournament.');
  await director.withdraw(entrant, id === player.id ? 'withdrew' : 'removed');
}

export async function start(director: Director): Answer {
  const { tournament, services } = director;
  const { state } = tournament;
  if (state.status !== 'entering') return refuse('forbidden', 'This tournament has already started.');
  if (state.entries.length < 2) return refuse('invalid', 'A tournament needs at least two entrants.');
  const pinned = state.entries.map((entry) =>
    isPlayer(entry) ? entry : entryFor(services.agents, entry.id),
  );
  const objection = objectionTo(services.agents, { ...state, entries: pinned });
  if (objection) return refuse('invalid', objection);
  await tryModels(services.agents, tournament);
  const first = await inSlices(nextRound(tournament.field));
  await director.resume(
    { entries: drawnByLot(pinned, state.secret), drawn: first ? [first.pairs] : [] },
    'started',
  );
}

const unlessUnderWay = ({ status }: TournamentState) =>
  status === 'entering' ? NOT_STARTED : status === 'finished' ? FINISHED : undefined;

export async function pause(director: Director): Answer {
  const { state } = director.tournament;
  if (state.status !== 'running') return unlessUnderWay(state);
  await director.save({ status: 'paused' }, 'paused');
  void director.halt();
}

export async function resume(director: Director): Answer {
  const { state } = director.tournament;
  if (state.status !== 'paused') return unlessUnderWay(state);
  const objection = objectionTo(director.services.agents, state);
  return objection ? refuse('invalid', objection) : director.resume({}, 'resumed');
}

export const stop = async (director: Director): Answer =>
  unlessUnderWay(director.tournament.state) ?? director.finish('stopped');

export async function adjust(director: Director, changes: Adjustment): Answer {
  const { plan, status } = director.tournament.state;
  const newCap = changes.maxCostUsd !== undefined && changes.maxCostUsd !== plan.maxCostUsd;
  if (status === 'finished') return FINISHED;
  if (newCap && status === 'running') return refuse('forbidden', 'Pause the tournament to change its cap.');
  const tooMuch = newCap && refuseOverCeiling(director.services.config, 'usd', changes.maxCostUsd);
  if (tooMuch) return tooMuch;
  await director.save(
    { plan: { ...plan, ...changes } },
    newCap && status === 'paused' ? 'changed-cap' : undefined,
  );
}
