import { LRUCache } from 'lru-cache';
import { opposite } from '../../shared/engine/thread.ts';
import type { NewMatch, Player } from '../../shared/protocol/api.ts';
import { isRefusal } from '../../shared/protocol/refusal.ts';
import { drawFrom } from '../../shared/random.ts';
import { CALIBRATED_BOTS } from '../../shared/ratings/calibration.ts';
import { CELLS, RANKED_TURN_SECONDS, taskOf, type Cell } from '../../shared/ratings/season.ts';
import { seatAt } from '../../shared/catalog/tasks.ts';
import { closeRanked, openRanked } from '../db/rating-writes.ts';
import { secureRandom } from '../ids.ts';
import { asView } from '../matches/actions.ts';
import type { Lobby } from '../matches/lobby.ts';
import type { Services } from '../services.ts';

type Started = ReturnType<Lobby['start']>;

export const RANKED = { contest: { kind: 'ranked' } } as const;

/** An agent that has failed to answer is left out of the draw for this long. */
const BENCHED_MS = 10 * 60_000;
/** A match that has been retried this often in a row, for at least as long, will not come back. */
const HOPELESS_PAUSES = 3;

export const matchIn = ({ scenario, role }: Cell, own: string, counterpart: string): NewMatch => ({
  task: taskOf(scenario),
  seats: { [seatAt(role, 0)]: own, [seatAt(opposite(role), 0)]: counterpart },
});

/** Gives each player their one open ranked match, and draws all its terms when they have none. */
export class RankedPlay {
  readonly #benched = new LRUCache<string, true>({ max: 1000, ttl: BENCHED_MS });

  constructor(private readonly services: Pick<Services, 'db' | 'agents' | 'matches' | 'lobby'>) {
    const { matches } = services;
    matches.whenEnding(({ setup }) => (setup.contest?.kind === 'ranked' ? [closeRanked(setup.id)] : []));
    matches.onChange(({ before, after }) => {
      if (after.status !== 'paused' || before.status === 'paused' || after.setup.contest?.kind !== 'ranked')
        return;
      for (const seat of Object.keys(after.due)) this.#benched.set(after.occupants[seat] ?? '', true);
    });
  }

  start(player: Player, paceMs: number | undefined): Started {
    return this.services.db.exclusively(
      `ranked ${player.id}`,
      async () => (await this.#resume(player)) ?? this.#draw(player, paceMs),
    );
  }

  async #resume(player: Player): Promise<Awaited<Started> | undefined> {
    const { db, matches } = this.services;
    const open = await db.prisma.openRanked.findUnique({ where: { playerId: player.id } });
    if (!open) return undefined;
    const hopeless = await this.#isHopeless(open.matchId);
    const change = await matches.change(open.matchId, ({ state }, at) => {
      if (state.status !== 'paused') return [];
      return [hopeless ? { type: 'voided', at, cause: 'agent-fault' } : { type: 'resumed', at }];
    });
    const answer = asView(change, player);
    if (isRefusal(answer)) return answer;
    return answer.match.status === 'ended' ? undefined : { ...answer, invites: {} };
  }

  /** Every retry restarts a paused match's wait, so a broken model could otherwise hold its player for ever. */
  async #isHopeless(matchId: string): Promise<boolean> {
    const events = await this.services.matches.store.eventsOf(matchId);
    const sinceLastMove = events.slice(events.findLastIndex(({ type }) => type === 'moved') + 1);
    const pauses = sinceLastMove.filter(({ type }) => type === 'paused');
    return pauses.length >= HOPELESS_PAUSES && pauses.some(({ at }) => at <= Date.now() - BENCHED_MS);
  }

  async #draw(player: Player, paceMs: number | undefined): Started {
    const { agents, lobby } = this.services;
    const cell = drawFrom(secureRandom, CELLS);
    const against = (counterpart: string) =>
      lobby.start(
        player,
        { ...matchIn(cell, 'me', counterpart), turnSeconds: RANKED_TURN_SECONDS, paceMs },
        { terms: RANKED, writes: ({ id }) => [openRanked(player.id, id)] },
      );
    const models = agents.list().filter(({ id, kind }) => kind === 'model' && !this.#benched.has(id));
    const started = await against(
      drawFrom(secureRandom, [...CALIBRATED_BOTS, ...models.map(({ id }) => id)]),
    );
    const overCap = isRefusal(started) && started.error.code === 'spending-cap';
    return overCap ? against(drawFrom(secureRandom, CALIBRATED_BOTS)) : started;
  }
}
