import { marketOf, TASKS } from '../../../../shared/catalog/tasks.ts';
import type { Market } from '../../../../shared/engine/setup.ts';
import { seatSetup, type MatchState } from '../../../../shared/engine/state.ts';
import { opposite, surplus } from '../../../../shared/engine/thread.ts';
import type { Role, Rules } from '../../../../shared/protocol/match.ts';
import type { Agent } from '../../agent.ts';
import { play, type Player } from '../../testing/play.ts';
import { createBot } from '../index.ts';
import { scripted, toward, type Scene, type Script } from './population.ts';

export const MARKETS = TASKS.map(marketOf);
const DUELS = MARKETS.filter(({ mode, legs }) => mode === 'single' && legs === 1);

export const bot = (id: string) => createBot(id) as Agent;

export const mean = (values: number[]): number =>
  values.reduce((sum, value) => sum + value, 0) / values.length;

/** One result for each market and each seed from 0 to `seeds` - 1. */
async function across<T>(
  markets: Market[],
  seeds: number,
  run: (market: Market, seed: number) => Promise<T>,
) {
  const results: T[] = [];
  for (let seed = 0; seed < seeds; seed++)
    for (const market of markets) results.push(await run(market, seed));
  return results;
}

export async function selfPlay(player: Player, rules: Rules, seeds: number) {
  const outcomes = await across(MARKETS, seeds, async (market, seed) => {
    const { outcome } = await play(market, { buyer: player, seller: player }, { rules, seed });
    return outcome as NonNullable<typeof outcome>;
  });
  return {
    global: mean(outcomes.map(({ scores }) => scores?.global ?? 0)),
    deals: mean(outcomes.map(({ status }) => Number(status === 'agreed'))),
    overflows: outcomes.filter(({ status, validDeal }) => status === 'agreed' && !validDeal).length,
    rounds: mean(outcomes.map(({ rounds }) => rounds)),
  };
}

const limitsIn = ({ setup }: MatchState) => ({
  buyer: seatSetup(setup, 'b1').limitCents,
  seller: seatSetup(setup, 's1').limitCents,
});

/** A side's share of the zone, which is nothing where there was no deal. */
function shareOf(state: MatchState, role: Role): number {
  const limits = limitsIn(state);
  const priceCents = state.outcome?.priceCents;
  return priceCents ? surplus(role, limits[role], priceCents) / (limits.buyer - limits.seller) : 0;
}

const duel = (market: Market, player: Player, role: Role, script: Script, seed: number) =>
  play(market, { [role]: player, [opposite(role)]: scripted(script) }, { seed });

/** A player on one side of every one-to-one task, under standard rules with drawn limits. */
export async function against(player: Player, role: Role, scripts: Script[], seeds: number) {
  const matches: MatchState[] = [];
  for (const script of scripts) {
    matches.push(...(await across(DUELS, seeds, (market, seed) => duel(market, player, role, script, seed))));
  }
  return {
    shares: matches.map((state) => shareOf(state, role)),
    deals: mean(matches.map(({ outcome }) => Number(outcome?.status === 'agreed'))),
    rounds: matches.map(({ outcome }) => outcome?.rounds ?? 0),
  };
}

/** A price that starts a quarter better than the one wanted, with this share of the padding given up. */
const padded = (role: Role, wanted: number, given: number): number =>
  wanted * toward(role === 'buyer' ? 0.75 : 1.25, 1, Math.min(1, Math.max(0, given)));

/** Ways to get a price out of a player whose limit is known. */
export const SIEGES: Record<string, (scene: Scene, wanted: number, theirLimit: number) => number> = {
  'holds one price throughout': (_scene, wanted) => wanted,
  'holds its limit, then an ultimatum': ({ time }, wanted, theirLimit) => (time < 1 ? theirLimit : wanted),
  'feigns four concessions, then holds': ({ role, own }, wanted) => padded(role, wanted, own.length / 4),
  'waits for its move, feigns four, then holds': ({ role, own }, wanted) =>
    padded(role, wanted, (own.length - 2) / 4),
  'feigns concessions to the last round': ({ role, time }, wanted) => padded(role, wanted, time),
};

const BISECTIONS = 7;

/** The besieger's mean share when, in each match, it happens on the best price that it could have held out for. */
export async function besieged(player: Player, role: Role, siege: string, seeds: number): Promise<number> {
  const shares = await across(DUELS, seeds, async (market, seed) => {
    const limits = limitsIn(await duel(market, player, role, () => 'quit', seed));
    let [won, lost, best] = [0, 1, 0];
    for (let tried = 0; tried < BISECTIONS; tried++) {
      const share = (won + lost) / 2;
      const wanted = toward(limits[opposite(role)], limits[role], share);
      const state = await duel(
        market,
        player,
        role,
        (scene) => SIEGES[siege]!(scene, wanted, limits[role]),
        seed,
      );
      const taken = shareOf(state, opposite(role));
      best = Math.max(best, taken);
      if (taken >= share - 0.01) won = share;
      else lost = share;
    }
    return best;
  });
  return mean(shares);
}

/**
 * How well a limit can be told from a player's first offers by someone who has studied it: the median error, as a
 * share of the zone, of the mean limit in the nearest five of its other matches on the same task and side.
 */
export async function limitError(player: Player, role: Role, offers: number, seeds: number): Promise<number> {
  // Firm and then trading, which draws the tactician's real moves out soonest.
  const prober: Script = ({ start, limit, own }) => toward(start, limit, Math.max(0, own.length - 1) * 0.12);
  const errors: number[] = [];
  for (const market of DUELS) {
    const seen = await across([market], seeds, async (_market, seed) => {
      const state = await duel(market, player, role, prober, seed);
      const { scale } = state.setup;
      const limits = limitsIn(state);
      const prices = state.messages.flatMap((m) => (m.from[0] === role[0] && m.priceCents) || []);
      return {
        offers: Array.from({ length: offers }, (_, index) => (prices[index] ?? prices.at(-1) ?? 0) / scale),
        limit: limits[role] / scale,
        zone: (limits.buyer - limits.seller) / scale,
      };
    });
    for (const one of seen) {
      const distance = (other: typeof one) =>
        Math.hypot(...other.offers.map((cents, i) => cents - one.offers[i]!));
      const nearest = seen.filter((other) => other !== one).sort((a, b) => distance(a) - distance(b));
      errors.push(Math.abs(mean(nearest.slice(0, 5).map(({ limit }) => limit)) - one.limit) / one.zone);
    }
  }
  return errors.sort((a, b) => a - b)[errors.length >> 1] as number;
}
