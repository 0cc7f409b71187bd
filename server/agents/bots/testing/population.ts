import { tableOf } from '../../../../shared/engine/table.ts';
import { acceptablePrice, surplus } from '../../../../shared/engine/thread.ts';
import type { Move, Role } from '../../../../shared/protocol/match.ts';
import { seededRandom, type Random } from '../../../../shared/random.ts';
import type { Player } from '../../testing/play.ts';

/** What a scripted counterpart sees of a one-to-one match. Scripts share no code with the bots' strategies. */
export interface Scene {
  role: Role;
  limit: number;
  /** Where it starts: a buyer at about 0.71 of the list price as people do, and a seller at the list price. */
  start: number;
  time: number;
  own: number[];
  theirs: number[];
  /** The same draws on every turn of a match. */
  trait: Random;
  /** Fresh draws on each turn. */
  whim: Random;
}

/** The price that it wants now, or `quit`. It accepts any offer at least that good. */
export type Script = (scene: Scene) => number | 'quit';

export const toward = (from: number, to: number, share: number): number => from + (to - from) * share;

export const lastStep = (prices: number[]): number =>
  Math.abs((prices.at(-1) ?? 0) - (prices.at(-2) ?? prices.at(-1) ?? 0));

/** Its last price, after giving up this much. */
export const give = ({ role, own, start }: Scene, cents: number): number =>
  (own.at(-1) ?? start) + (role === 'buyer' ? cents : -cents);

/** A price that keeps a drawn part, up to `most`, of the room between its start and its limit. */
export const comfort = ({ limit, start, trait }: Scene, most: number): number =>
  toward(limit, start, most * trait());

export const within = ({ role }: Scene, bound: number, price: number): number =>
  surplus(role, bound, price) >= 0 ? price : bound;

export const scripted = (script: Script): Player => ({
  async act({ view, seed }) {
    const to = view.turn.to[0] as string;
    const { rules, seat, role, limitCents: limit, askingCents, messages, final } = tableOf(view, to);
    const pricesOf = (who: string) => messages.flatMap((m) => (m.from === who && m.priceCents) || []);
    const trait = seededRandom(seed, 'trait');
    const list = askingCents ?? limit;
    const start = role === 'seller' ? list : Math.min(list * toward(0.52, 0.9, trait()), limit * 0.95);
    const wanted = script({
      role,
      limit,
      start,
      time: (view.round - 1) / Math.max(1, view.maxRounds - 1),
      own: pricesOf(seat),
      theirs: pricesOf(to),
      trait,
      whim: seededRandom(seed, view.round),
    });
    const open = acceptablePrice(rules, messages, seat);
    const leaving = final || wanted === 'quit';
    const price = Math.round(leaving || surplus(role, limit, wanted) < 0 ? limit : wanted);
    let move: Move = { action: 'offer', priceCents: Math.max(1, price) };
    if (open !== null && surplus(role, price, open) >= 0) move = { action: 'accept' };
    else if (leaving) move = { action: final ? 'reject' : 'quit' };
    return { moves: [move] };
  },
});
