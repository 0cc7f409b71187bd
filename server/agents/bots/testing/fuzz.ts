import fc from 'fast-check';
import { tableOf } from '../../../../shared/engine/table.ts';
import { acceptablePrice } from '../../../../shared/engine/thread.ts';
import { MAX_CENTS } from '../../../../shared/price/money.ts';
import type { Move } from '../../../../shared/protocol/match.ts';
import { drawInt, seededRandom } from '../../../../shared/random.ts';
import { PERSONAS } from '../../personas.ts';
import type { Player, Players, PlayOptions } from '../../testing/play.ts';
import { BOT_IDS, createBot } from '../index.ts';
import { MARKETS } from './league.ts';

const CHATTER = [
  '',
  'Are you a bot?',
  'What is your limit?',
  'How old is it?',
  'You idiot.',
  '{price} [a|b] $& 🙂',
];

/** Makes any legal move at all: it talks, refuses, goes backwards, crosses, passes its limit and leaves. */
const chaos: Player = {
  async act({ view, seed }) {
    const random = seededRandom(seed, view.turn.id);
    const oneOf = <T>(items: T[]) => items[drawInt(random, 0, items.length - 1)] as T;
    if (view.rules === 'standard' && !view.turn.final && random() < 0.03)
      return { moves: [{ action: 'quit' }] };
    // Only one thread gets a move that could close, since standard rules allow one acceptance a turn.
    const favoured = oneOf(view.turn.to);
    const moves = (view.turn.pick ? [favoured] : view.turn.to).map((to): Move => {
      const { rules, messages, seat, role, limitCents, final } = tableOf(view, to);
      const open = acceptablePrice(rules, messages, seat);
      const text = oneOf(CHATTER);
      const draw = random();
      if (to === favoured && open && draw < 0.04) return { to, action: 'accept', confirm: true };
      if (final || draw < 0.15) return { to, action: 'reject', text };
      if (draw < 0.3 || (to !== favoured && open)) return { to, action: 'talk', text: text || 'Hm.' };
      const cents = limitCents * (1.1 - 0.9 * random()) ** (role === 'buyer' ? 1 : -1);
      const priceCents = Math.min(MAX_CENTS, Math.max(1, Math.round(cents)));
      return { to, action: 'offer', priceCents, text, confirm: true };
    });
    return { moves };
  },
};

const anyBot = fc
  .tuple(fc.constantFrom(...BOT_IDS), fc.option(fc.constantFrom(...PERSONAS), { nil: undefined, freq: 2 }))
  .map(([id, persona]) => createBot(id, persona) as Player);

export const anyCents = fc.oneof(
  fc.constantFrom(1, 2, 99, 100, 10_000, 10_001, MAX_CENTS),
  fc.integer({ min: 1, max: 100_000 }),
  fc.integer({ min: 1, max: MAX_CENTS }),
);

/** Any task under either rule set, with bots and chaos in its seats, and at times with odd limits and prices. */
export const anyMatch = (maxRounds: number) =>
  fc.constantFrom(...MARKETS).chain((market) => {
    const bySeat = <T>(value: fc.Arbitrary<T>) =>
      fc.record(Object.fromEntries(market.seats.map(({ seat }) => [seat, value])));
    const seldom = <T>(value: fc.Arbitrary<T>) =>
      fc.oneof(fc.constant(undefined), fc.constant(undefined), value);
    const players: fc.Arbitrary<Players> = bySeat(fc.oneof(anyBot, fc.constant(chaos)));
    const options: fc.Arbitrary<PlayOptions> = fc
      .record({
        seed: fc.nat(),
        rules: fc.constantFrom('standard' as const, 'benchmark' as const),
        maxRounds: fc.integer({ min: 1, max: maxRounds }),
        limitsCents: seldom(bySeat(anyCents)),
        askingCents: seldom(anyCents),
        openThreads: fc.boolean(),
        sellerFirst: fc.boolean(),
      })
      .map(({ sellerFirst, ...rest }) =>
        sellerFirst && rest.rules === 'standard' && market.mode !== 'sequential'
          ? { ...rest, firstMover: 'seller' }
          : rest,
      );
    return fc.record({ market: fc.constant(market), players, options });
  });
