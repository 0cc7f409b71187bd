import { findTask, marketOf } from '../../../shared/catalog/tasks.ts';
import { opposite } from '../../../shared/engine/thread.ts';
import type { Calibration } from '../../../shared/ratings/calibration.ts';
import { ratedSides } from '../../../shared/ratings/results.ts';
import { cellIndex, CELLS, SCENARIOS, taskOf, type Cell } from '../../../shared/ratings/season.ts';
import { BOT_IDS } from '../../agents/bots/index.ts';
import { bot } from '../../agents/bots/testing/league.ts';
import { play, type Player } from '../../agents/testing/play.ts';

const REPEATS = 10;

/** One ranked match on the real engine, in memory. */
export async function playRanked(player: Player, other: Player, { scenario, role }: Cell, seed: string) {
  const market = marketOf(findTask(taskOf(scenario))!);
  const state = await play(market, { [role]: player, [opposite(role)]: other }, { seed });
  return { ...state, setup: { ...state.setup, contest: { kind: 'ranked' as const } } };
}

/** Every bot plays every other, on both sides of every scenario. */
export async function calibrate(): Promise<Calibration> {
  const others = (id: string) => BOT_IDS.filter((other) => other !== id);
  const shares = Object.fromEntries(
    BOT_IDS.map((id) => [id, Object.fromEntries(others(id).map((other) => [other, CELLS.map(() => 0)]))]),
  );
  for (const [buyer, seller] of BOT_IDS.flatMap((id) => others(id).map((other) => [id, other] as const))) {
    for (const scenario of SCENARIOS) {
      for (let repeat = 0; repeat < REPEATS; repeat++) {
        // A pair plays both sides of the same limits, so luck in the draw cancels out.
        const seed = `${[buyer, seller].sort().join()} ${repeat}`;
        const state = await playRanked(bot(buyer), bot(seller), { scenario, role: 'buyer' }, seed);
        for (const { entrantId, opponentId, role, share } of ratedSides(state))
          shares[entrantId]![opponentId]![cellIndex(scenario, role)]! += share / REPEATS;
      }
    }
  }
  const rounded = (_key: string, value: unknown) => (typeof value === 'number' ? +value.toFixed(3) : value);
  return JSON.parse(JSON.stringify({ repeats: REPEATS, shares }, rounded));
}
