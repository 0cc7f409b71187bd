import { findTask, type Task } from '../../shared/catalog/tasks.ts';
import { isRefusal, refuse, type Refusal } from '../../shared/protocol/refusal.ts';
import type { OwnScenario, TournamentPlan } from '../../shared/protocol/tournaments.ts';
import { taskOf } from '../../shared/ratings/season.ts';
import { readOwnTaskId } from '../../shared/scenarios/ids.ts';
import type { Lobby } from '../matches/lobby.ts';

export const builtInTask = (scenario: string, contracts: boolean | undefined): Task =>
  findTask(contracts ? `contract/${scenario}` : taskOf(scenario)) as Task;

export const describe = ({ id, title, currency }: Task): OwnScenario => ({ id, title, currency });

/** The plan with each organiser's scenario at one version, and copies of those that no edit or deletion reaches. */
export async function pinOwnTasks(
  lobby: Lobby,
  organiserId: string,
  plan: TournamentPlan,
): Promise<{ plan: TournamentPlan; ownTasks: Task[] } | Refusal> {
  const scenarios = [...plan.scenarios];
  const ownTasks: Task[] = [];
  let { contracts } = plan;
  for (const [index, id] of plan.scenarios.entries()) {
    if (!readOwnTaskId(id)) continue;
    const complain = (why: string) => refuse('invalid', `scenarios[${index}]: ${why}`);
    const task = await lobby.findTask(id, organiserId);
    if (isRefusal(task)) return complain(task.error.message);
    if (plan.scenarios.every(readOwnTaskId)) contracts ??= Boolean(task.terms);
    const objection = ownTasks.some((earlier) => earlier.id === task.id)
      ? 'is listed twice.'
      : objectionTo(task, { ...plan, contracts });
    if (objection) return complain(`“${task.title}” ${objection}`);
    scenarios[index] = task.id;
    ownTasks.push(task);
  }
  return { plan: { ...plan, scenarios, contracts }, ownTasks };
}

function objectionTo(task: Task, { contracts, openTo }: TournamentPlan): string | undefined {
  const parties = [...task.buyers, ...task.sellers];
  if (parties.length > 2 || task.legs) return 'is not one negotiation between one buyer and one seller.';
  if (Boolean(task.terms) !== Boolean(contracts)) {
    const kind = task.terms ? 'has terms besides the price' : 'has only a price';
    return `${kind}. All of a tournament’s scenarios have terms (contracts: true), or none has.`;
  }
  const isDrawn = task.scaled || parties.every(({ limitRangeCents: range }) => range?.[0] !== range?.[1]);
  return isDrawn || openTo === 'nobody'
    ? undefined
    : 'has a fixed limit, which a player would know after changing sides. Give each limit a range, such as "400 to 500".';
}
