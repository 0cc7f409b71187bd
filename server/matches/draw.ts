import { TASKS } from '../../shared/catalog/tasks.ts';
import type { Role } from '../../shared/protocol/match.ts';
import { drawFrom, type Random } from '../../shared/random.ts';

/** The ten one-to-one scenarios. */
export const SCENARIOS = TASKS.filter(({ topology, set }) => topology === '1b1p1s' && set === 'realistic');

export const drawTable = (random: Random): { task: string; role: Role } => ({
  task: drawFrom(random, SCENARIOS).id,
  role: drawFrom<Role>(random, ['buyer', 'seller']),
});
