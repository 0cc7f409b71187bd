import { createSetup, type MatchOptions } from '../../engine/setup.ts';
import type { Setup } from '../../engine/state.ts';
import { seededRandom } from '../../random.ts';
import { marketOf, type Task } from '../tasks.ts';

export const seatsOf = (task: Task): string[] => marketOf(task).seats.map(({ seat }) => seat);

/** A match of this task between bots, as the engine would set it up. */
export function setupOf(task: Task, options: MatchOptions = {}): Setup {
  const seating = Object.fromEntries(
    seatsOf(task).map((seat) => [seat, { kind: 'bot' as const, occupant: 'bot:linear' }]),
  );
  const setup = createSetup(marketOf(task), seating, options, {
    id: 'm',
    now: 0,
    random: seededRandom(task.id),
  });
  if (!('seats' in setup)) throw new Error(JSON.stringify(setup));
  return setup;
}

/** Every string in a value, however deep. */
export const textsOf = (value: unknown): string[] =>
  typeof value === 'string' ? [value] : Object.values(value ?? {}).flatMap(textsOf);
