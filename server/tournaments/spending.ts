import { roundKey } from '../../shared/tournaments/schedule.ts';
import type { Agent } from '../agents/agent.ts';
import type { Agents } from '../agents/registry.ts';
import { checkModels, distinctModels } from '../bench/check-models.ts';
import { dollars } from '../bench/format.ts';
import type { Database } from '../db/database.ts';
import { giveWay, roomForTurn } from '../giving-way.ts';
import type { Sponsor } from '../matches/agent-turns.ts';
import { Supervisor } from '../runs/supervisor.ts';
import { UserError } from '../user-error.ts';
import { requireAgents } from './entrants.ts';
import { hasModels, isPlayer } from './state.ts';
import type { Tournament } from './tournament.ts';

/** The size of prompt that a trial move is charged for until its true cost is known. */
const TRIAL_BYTES = 500;

/** Only free entrants play with no cap: `objectionTo` sees to that. */
const capOf = ({ state }: Tournament): number => (state.plan.maxCostUsd ?? Infinity) * 1e6;

/** Starts from all that has been charged, which includes the worst case of any call that a crash cut off. */
export async function newSupervisor(
  db: Database,
  agents: Agents,
  tournament: Tournament,
): Promise<Supervisor> {
  await db.commit([]);
  let chargedMicros = tournament.state.trialMicros;
  const rounds = hasModels(tournament.state) ? tournament.field.rounds.length : 0;
  for (let round = 1; round <= rounds; round++) {
    const [gt, lt] = [round, round + 1].map((number) => tournament.fixtureId(roundKey(number)));
    const { _sum } = await db.prisma.spend.aggregate({
      where: { matchId: { gt, lt } },
      _sum: { spent: true },
    });
    chargedMicros += _sum.spent ?? 0;
    await giveWay();
  }
  return new Supervisor(db, agents, { capMicros: capOf(tournament), chargedMicros });
}

/** The supervisor, with each call's cost also put down to its entrant. */
export const sponsorOf = (supervisor: Supervisor, tournament: Tournament): Sponsor => ({
  find: (id, role) => supervisor.find(id, role),
  admit: () => roomForTurn().then(() => supervisor.admit()),
  record(matchId, seat, agent, call) {
    supervisor.record(matchId, seat, agent, call);
    tournament.charge(matchId, seat, call.costMicros);
  },
});

/** Asks each model for one move, so that a wrong key shows before anyone has played. Throws UserError. */
export async function tryModels(agents: Agents, tournament: Tournament): Promise<void> {
  const { entries, trialMicros } = tournament.state;
  const entered = entries.filter((entry) => !isPlayer(entry));
  const models = distinctModels(entered.map(({ id }) => requireAgents(agents, id).buyer));
  const worstOf = ({ billing }: Agent) => billing?.worstCase(1, 1, TRIAL_BYTES) ?? 0;
  const worst = models.reduce((sum, model) => sum + worstOf(model), 0);
  if (trialMicros + worst > capOf(tournament))
    throw new UserError(
      `The cap is too low: the trial moves alone could cost ${dollars(trialMicros + worst)}.`,
    );
  await tournament.save({ trialMicros: trialMicros + worst });
  // Each model has a time limit of its own.
  const { signal } = new AbortController();
  await tournament.save({ trialMicros: trialMicros + (await checkModels(models, Infinity, signal)) });
}
