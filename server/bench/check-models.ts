import type { Agent } from '../agents/agent.ts';
import { UserError } from '../user-error.ts';
import { dollars } from './format.ts';

/** More than the prompt of a check. */
const CHECK_BYTES = 500;

/** One agent for each model that the run asks, whatever its personas. */
export const distinctModels = (agents: Agent[]): Agent[] => [
  ...new Map(agents.filter(({ model }) => model).map((agent) => [agent.id.split('+')[0], agent])).values(),
];

export function refuseUnpriced(models: Agent[]): void {
  const unpriced = models.find(({ billing }) => billing?.unit === 'tokens');
  if (!unpriced) return;
  throw new UserError(
    `--max-cost cannot be kept, because the price of ${unpriced.model?.sent.model} is unknown. Give ${unpriced.id} a price in the configuration, or leave the flag out.`,
  );
}

/** Asks each model for one move, so that a bad key or setting fails before the run. Gives what that cost. */
export async function checkModels(models: Agent[], leftMicros: number, signal: AbortSignal): Promise<number> {
  const worst = ({ billing }: Agent) =>
    billing?.unit === 'micros' ? billing.worstCase(1, 1, CHECK_BYTES) : 0;
  const needed = models.reduce((sum, agent) => sum + worst(agent), 0);
  if (needed > leftMicros) {
    throw new UserError(
      `--max-cost leaves ${dollars(leftMicros)}, and the first move alone could cost ${dollars(needed)}.`,
    );
  }
  let micros = 0;
  const failed = new AbortController();
  const check = (agent: Agent) =>
    agent.model?.check(
      AbortSignal.any([signal, failed.signal]),
      ({ costMicros }) => (micros += costMicros ?? worst(agent)),
    );
  await Promise.all(models.map(check)).finally(() => failed.abort());
  return micros;
}
