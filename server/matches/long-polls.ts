import { EventEmitter } from 'node:events';
import { z } from 'zod';
import { seatOf } from '../../shared/engine/lifecycle.ts';
import { awaited } from '../../shared/engine/turns.ts';
import type { Player } from '../../shared/protocol/api.ts';
import { isRefusal, type Refusal } from '../../shared/protocol/refusal.ts';
import { findFor, viewerOf } from './actions.ts';
import type { Match } from './match-store.ts';
import type { Matches } from './matches.ts';

/** Below the minute after which proxies and MCP clients commonly give up. */
export const MAX_WAIT_SECONDS = 50;
const MAX_TURNS = 50;

export const WaitQuery = z.object({
  wait: z.coerce
    .number()
    .min(0)
    .max(MAX_WAIT_SECONDS)
    .default(0)
    .describe('How many seconds to wait for news.'),
  after: z.coerce
    .number()
    .int()
    .optional()
    .describe('Wait for a later revision than this. Without it, wait for your turn.'),
});

/** The request that is waiting. It stops when its connection closes. */
type Caller = Pick<EventEmitter, 'once' | 'off'> & { destroyed: boolean };

/** Holds a request until there is something to say, for programs that have no socket. */
export class LongPolls {
  /** Named by match id, and by the id of each player who is to move. */
  readonly #news = new EventEmitter().setMaxListeners(0);
  #waiting = 0;

  constructor(private readonly matches: Matches) {
    matches.onChange(({ after }) => {
      if (this.#waiting === 0) return;
      this.#news.emit(`match ${after.setup.id}`);
      for (const seat of awaited(after, 'players')) this.#news.emit(`player ${after.occupants[seat]}`);
    });
  }

  /** The match once it has ended, paused, passed revision `after` or, with no `after`, come to this player's turn. */
  match(
    id: string,
    player: Player | undefined,
    { wait, after }: z.infer<typeof WaitQuery>,
    caller: Caller,
  ): Promise<Match | Refusal> {
    return this.#until(
      `match ${id}`,
      wait,
      caller,
      () => findFor(this.matches, id, player),
      (match) => {
        if (isRefusal(match)) return true;
        const { state } = match;
        const viewer = viewerOf(state, player);
        if (after !== undefined)
          return (state.revisions[viewer] ?? 0) > after || (!!state.outcome && !state.held);
        return (
          state.status === 'ended' || state.status === 'paused' || awaited(state, 'players').includes(viewer)
        );
      },
    );
  }

  /** The matches that wait for this player, once there is any. */
  turns(player: Player, wait: number, caller: Caller): Promise<Match[]> {
    const look = async () => {
      const open = await Promise.all(
        (await this.matches.store.openIdsOf(player.id)).map((id) => this.matches.find(id)),
      );
      return open
        .filter(
          (match): match is Match =>
            !isRefusal(match) &&
            awaited(match.state, 'players').includes(seatOf(match.state, player.id) ?? ''),
        )
        .slice(0, MAX_TURNS);
    };
    return this.#until(`player ${player.id}`, wait, caller, look, (due) => due.length > 0);
  }

  async #until<T>(
    topic: string,
    seconds: number,
    caller: Caller,
    look: () => Promise<T>,
    isNews: (seen: T) => boolean,
  ): Promise<T> {
    if (seconds === 0) return look();
    let over = caller.destroyed;
    let wake = () => {};
    const onNews = () => wake();
    const end = () => {
      over = true;
      wake();
    };
    const timer = setTimeout(end, seconds * 1000);
    caller.once('close', end);
    this.#news.on(topic, onNews);
    this.#waiting++;
    try {
      for (;;) {
        // Made before looking, so that a change during the look is not missed.
        const woken = new Promise<void>((resolve) => (wake = resolve));
        const seen = await look();
        if (over || isNews(seen)) return seen;
        await woken;
        if (caller.destroyed) return seen;
      }
    } finally {
      clearTimeout(timer);
      caller.off('close', end);
      this.#news.off(topic, onNews);
      this.#waiting--;
    }
  }
}
