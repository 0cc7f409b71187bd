import { isRefusal } from '../../shared/protocol/refusal.ts';
import type { SeatKind } from '../../shared/protocol/match.ts';
import type { Forecast } from '../../shared/protocol/tournaments.ts';
import { SCENARIOS, taskOf } from '../../shared/ratings/season.ts';
import { matchCount, mostMeetings } from '../../shared/tournaments/schedule.ts';
import type { Agents } from '../agents/registry.ts';
import { expectedUse, ROUNDS } from '../bench/estimate.ts';
import { agentsOf } from './entrants.ts';
import { isPlayer, type TournamentState } from './state.ts';

/** A guess at how long each kind takes over a turn. */
const TURN_SECONDS: Record<SeatKind, number> = { bot: 0.005, model: 4, remote: 4, human: 20 };

/** The server's own work on one round of one match, which bounds bots at full speed. */
const WORK_SECONDS = 0.001;

/** The estimate depends only on a task's shape, which all of a tournament's share. */
const ONE_TO_ONE = taskOf(SCENARIOS[0]);

const sum = (values: number[]) => values.reduce((total, value) => total + value, 0);

/** What the whole tournament is likely to take, from short matches to long ones. */
export function forecastOf({ plan, entries }: TournamentState, agents: Agents): Forecast {
  const matches = matchCount(plan, entries.length);
  const most = mostMeetings(plan, entries.length);
  const models = entries.flatMap(({ id, version }) => {
    const found = version !== undefined && agentsOf(agents, id);
    return found && !isRefusal(found) ? [found] : [];
  });
  const pairings = models.map(({ buyer, seller }) => ({ buyer: buyer.id, seller: seller.id }));
  // For one meeting of each model, and one round of each of its matches.
  const uses = expectedUse(
    { tasks: plan.scenarios.map(() => ONE_TO_ONE), pairings, repeats: 1, rules: 'standard' },
    agents,
  );

  const turns = entries.map((entry) =>
    Math.max(TURN_SECONDS[entry.version ? 'model' : entry.kind], isPlayer(entry) ? 0 : plan.paceSeconds),
  );
  const meanTurn = sum(turns) / (turns.length || 1);
  const games = plan.scenarios.length * 2;
  const slowestPlayer = Math.max(
    0,
    ...turns.filter((_, place) => entries[place] && isPlayer(entries[place])),
  );
  const amongAgents = matchCount(plan, entries.filter((entry) => !isPlayer(entry)).length);
  const atOnce = Math.min(
    plan.matchesAtOnce,
    ...models.map(({ buyer }) => buyer.model?.concurrency ?? Infinity),
  );
  const waves = Math.max(Math.ceil(amongAgents / atOnce), plan.format === 'round-robin' ? 0 : most);
  // A player's matches come one after another.
  const seconds = Math.max(
    matches * WORK_SECONDS,
    waves * meanTurn * 2,
    slowestPlayer && most * games * (slowestPlayer + meanTurn),
  );

  const range = (perRound: number, fewer = 1) => ({
    low: perRound * fewer * Math.min(ROUNDS.quick, plan.maxRounds),
    high: perRound * Math.min(ROUNDS.slow, plan.maxRounds),
  });
  // In a knockout, a model may go out at once or reach the final.
  const used = (perMeeting: number[]) =>
    range(sum(perMeeting) * most, plan.format === 'knockout' ? 1 / (most || 1) : 1);
  return {
    matches,
    calls: used(uses.map(({ calls }) => calls)),
    costUsd: used(uses.map(({ costMicros }) => (costMicros ?? 0) / 1e6)),
    seconds: range(seconds),
  };
}
