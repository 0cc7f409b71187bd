// scripts/compile-catalog.ts writes this from scenarios/, so that start-up need not read or check YAML.
import { compiled } from './generated/tasks.ts';
import type { Task } from './task.ts';

export { marketOf, seatAt, summaryOf, type Task } from './task.ts';

/** The benchmark's 111: the ten one-to-one scenarios, then their other market shapes, then the basic tasks. */
export const TASKS: readonly Task[] = compiled.filter(({ set }) => set !== 'contracts');

/** Each of the ten scenarios, with terms besides the price. */
export const CONTRACT_TASKS: readonly Task[] = compiled.filter(({ set }) => set === 'contracts');

const byId = new Map(compiled.map((task) => [task.id, task]));

/** A built-in task. On a server, `lobby.findTask` finds organisers' own too. */
export const findTask = (id: string): Task | undefined => byId.get(id);
