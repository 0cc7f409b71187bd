import { z } from 'zod';
import { withWords } from '../../shared/catalog/briefing.ts';
import { findTask, marketOf, type Task } from '../../shared/catalog/tasks.ts';
import { createSetup } from '../../shared/engine/setup.ts';
import type { Setup } from '../../shared/engine/state.ts';
import { roleOf } from '../../shared/engine/thread.ts';
import { Rules } from '../../shared/protocol/match.ts';
import { isRefusal } from '../../shared/protocol/refusal.ts';
import { seededRandom } from '../../shared/random.ts';
import { withGuardLabel, type GuardRecord } from '../agents/guards/switches.ts';

export const Pairing = z.object({ buyer: z.string(), seller: z.string() });
export type Pairing = z.infer<typeof Pairing>;

const Entrant = z.object({
  name: z.string(),
  kind: z.enum(['bot', 'model']),
  closesByFallback: z.boolean().optional(),
  /** What its model is sent. */
  sent: z.record(z.string(), z.json()).optional(),
  /** The words of a persona from the configuration. */
  persona: z.string().optional(),
});
type Entrant = z.infer<typeof Entrant>;

/** All that decides a run's results. Two runs are the same run when their plans are equal. */
export const Plan = z
  .object({
    rules: Rules,
    rulesVersion: z.int(),
    seed: z.int(),
    repeats: z.int().positive(),
    openThreads: z.boolean(),
    tasks: z.array(z.string()).min(1),
    /** Those of `tasks` that come from a scenario file, and not from the catalog. */
    ownTasks: z
      .array(z.custom<Task>((task) => z.object({ id: z.string() }).safeParse(task).success))
      .optional(),
    pairings: z.array(Pairing).min(1),
    /** Bots that play themselves on the first repeat of every task. */
    baselines: z.array(z.string()),
    agents: z.record(z.string(), Entrant),
  })
  .refine((plan) => plan.tasks.every((id) => taskNamed(plan, id)));
export type Plan = z.infer<typeof Plan>;

/** A place in the run, which one match fills. */
export interface Slot extends Pairing {
  id: string;
  task: string;
  /** From 1. */
  repeat: number;
}

export const RUN_PREFIX = 'm';
export const BASELINE_PREFIX = 'b';

export const selfPlay = (agent: string): Pairing => ({ buyer: agent, seller: agent });

export const pairingKey = ({ buyer, seller }: Pairing): string => `${buyer} ${seller}`;

export interface TaskList {
  tasks: string[];
  ownTasks?: Task[];
}

export const taskNamed = ({ ownTasks }: TaskList, id: string): Task =>
  (ownTasks?.find((task) => task.id === id) ?? findTask(id)) as Task;

/** A run has contracts only, or none. */
export const playsContracts = (plan: TaskList): boolean => plan.tasks.some((id) => taskNamed(plan, id).terms);

/** Whether its tasks are among those that the paper's figures are for. */
export const playsTheBenchmark = (plan: TaskList): boolean => !plan.ownTasks && !playsContracts(plan);

/** Pairings vary fastest, so that a run which stops early has played the same tasks with each. */
function slots(prefix: string, tasks: string[], pairings: Pairing[], repeats: number): Slot[] {
  const all: Slot[] = [];
  for (let repeat = 1; repeat <= repeats; repeat++) {
    for (const task of tasks) {
      for (const pairing of pairings) {
        all.push({ id: prefix + String(all.length + 1).padStart(7, '0'), task, repeat, ...pairing });
      }
    }
  }
  return all;
}

export const runSlots = ({ tasks, pairings, repeats }: Plan): Slot[] =>
  slots(RUN_PREFIX, tasks, pairings, repeats);

/** A baseline that is one of the run's own pairings is not played twice. */
export function baselineSlots({ tasks, pairings, baselines }: Plan): Slot[] {
  const own = new Set(pairings.map(pairingKey));
  return slots(
    BASELINE_PREFIX,
    tasks,
    baselines.map(selfPlay).filter((pairing) => !own.has(pairingKey(pairing))),
    1,
  );
}

export const entrantOf = ({ agents }: Plan, id: string): Entrant => agents[id] ?? { name: id, kind: 'model' };

/** The switches that its model played with. */
export const guardsOf = ({ sent }: Pick<Entrant, 'sent'>) => sent?.guards as GuardRecord | undefined;

/** Under benchmark rules no model is guarded, so none is marked. */
export const labelled = (plan: Plan, id: string, name = id): string =>
  plan.rules === 'standard' ? withGuardLabel(name, guardsOf(entrantOf(plan, id))) : name;

export const nameOf = (plan: Plan, id: string): string => labelled(plan, id, entrantOf(plan, id).name);

/** The draws depend on the seed, the task and the repeat alone, so every pairing meets the same limits. */
export function setupOf(plan: Plan, slot: Slot, id: string): Setup {
  const task = taskNamed(plan, slot.task);
  const market = marketOf(task);
  const seating = market.seats.map(({ seat }) => {
    const occupant = slot[roleOf(seat)];
    const { kind, closesByFallback } = entrantOf(plan, occupant);
    return [seat, { kind, occupant, ...(closesByFallback && { closesByFallback }) }] as const;
  });
  const { rules, openThreads, seed } = plan;
  const random = seededRandom('bench', seed, slot.task, slot.repeat);
  const setup = createSetup(
    market,
    Object.fromEntries(seating),
    { rules, openThreads },
    { id, now: 0, random },
  );
  if (isRefusal(setup)) throw new Error(setup.error.message);
  return withWords(setup, task);
}
