import type { Task } from '../../shared/catalog/tasks.ts';
import type { Role } from '../../shared/protocol/match.ts';
import type { Agents } from '../agents/registry.ts';
import { agentNamed } from './make-plan.ts';
import { taskNamed, type Plan, type TaskList } from './plan.ts';

/** The mean rounds of the quickest and the slowest of the published models, rounded. */
export const ROUNDS = { quick: 4, slow: 15 };

/** What one agent's model is expected to use over the whole run, for each round that its matches last. */
export interface UsePerRound {
  id: string;
  calls: number;
  tokens: number;
  /** Null where the price is unknown. */
  costMicros: number | null;
}

/** Each side says one thing a round in each of this many threads. */
function activeThreads({ mode, buyers, sellers, legs }: Task): number {
  const choosers = sellers.length === 1 ? 1 : buyers.length;
  return (mode === 'parallel' ? buyers.length * sellers.length : choosers) * (legs?.length ?? 1);
}

export function expectedUse(
  plan: TaskList & Pick<Plan, 'pairings' | 'repeats' | 'rules'>,
  agents: Pick<Agents, 'find'>,
): UsePerRound[] {
  const { tasks, pairings, repeats, rules } = plan;
  const threads = tasks.reduce((sum, id) => sum + activeThreads(taskNamed(plan, id)), 0) * repeats;
  const sides = pairings.flatMap((pairing) =>
    (['buyer', 'seller'] satisfies Role[]).map((role) => pairing[role]),
  );
  return [...new Set(sides)].flatMap((id) => {
    const move = agentNamed(agents, id).model?.estimate(rules);
    if (!move) return [];
    const calls = threads * sides.filter((side) => side === id).length;
    const tokens = calls * (move.inputTokens + move.outputTokens);
    return [{ id, calls, tokens, costMicros: move.costMicros === null ? null : calls * move.costMicros }];
  });
}
