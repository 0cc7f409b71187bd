import type { Role } from '../../shared/protocol/match.ts';
import { drawFrom, type Random } from '../../shared/random.ts';
import { CELLS, taskOf } from '../../shared/ratings/season.ts';

/** One of the ten one-to-one scenarios, and a side in it. */
export function drawTable(random: Random): { task: string; role: Role } {
  const { scenario, role } = drawFrom(random, CELLS);
  return { task: taskOf(scenario), role };
}
