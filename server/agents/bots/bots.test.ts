import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { findTask, marketOf } from '../../../shared/catalog/tasks.ts';
import { stakeOf, valueOf } from '../../../shared/engine/offer.ts';
import { tableOf } from '../../../shared/engine/table.ts';
import { withTerms } from '../../../shared/engine/testing/contracts.ts';
import { acceptablePrice, standingPrice, surplus } from '../../../shared/engine/thread.ts';
import { Move } from '../../../shared/protocol/match.ts';
import { PERSONAS } from '../personas.ts';
import { play } from '../testing/play.ts';
import { BOT_IDS, createBot } from './index.ts';
import { anyMatch } from './testing/fuzz.ts';
import { against, bot, MARKETS, mean, selfPlay } from './testing/league.ts';
import { scripted } from './testing/population.ts';
import { PEOPLE } from './testing/sparring.ts';

const market = (id) => marketOf(findTask(id));
const PHONE = market('1b1p1s/used-smartphone');
const FIXED = { limitsCents: { b1: 56_000, s1: 35_000 } };
const pricesOf = (state, seat) => state.messages.filter((m) => m.from === seat).map((m) => m.priceCents);
const saying = (move) => ({
  act: async ({ view }) => ({ moves: [view.turn.final ? { action: 'reject' } : move] }),
});
const bidding = (...dollars) => scripted(({ own }) => 100 * (dollars[own.length] ?? dollars.at(-1)));

function checkTurn({ view }, { moves }) {
  if (view.seats.find(({ seat }) => seat === view.you.seat).kind !== 'bot') return;
  for (const move of moves) {
    expect(Move.safeParse(move).error).toBeUndefined();
    const { rules, seat, role, limitCents, askingCents, messages } = tableOf(view, move.to);
    if (move.action === 'reject') continue;
    expect(surplus(role, limitCents, move.priceCents), 'within its limit').toBeGreaterThanOrEqual(0);
    if (move.action === 'accept') continue;
    const last = standingPrice(messages, seat) ?? move.priceCents;
    expect(surplus(role, last, move.priceCents), 'never going back').toBeLessThanOrEqual(0);
    const open = acceptablePrice(rules, messages, seat);
    expect(open === null || surplus(role, open, move.priceCents) > 0, 'better than the table').toBe(true);
    const listed = role === 'seller' && rules === 'standard' && limitCents < askingCents;
    expect(move.priceCents, 'within its asking price').toBeLessThanOrEqual(listed ? askingCents : Infinity);
  }
}

describe('in any match', () => {
  test.each([
    { maxRounds: 8, numRuns: 600 },
    { maxRounds: 100, numRuns: 60 },
  ])('of up to $maxRounds rounds, every turn is legal and sound', async ({ maxRounds, numRuns }) => {
    const property = fc.asyncProperty(anyMatch(maxRounds), async ({ market, players, options }) => {
      expect((await play(market, players, { ...options, onTurn: checkTurn })).status).toBe('ended');
    });
    await fc.assert(property, { seed: 1, numRuns });
  });

  test.each([
    ['on price alone', (each) => each],
    ['with terms', withTerms],
  ])('%s, a bot that takes over a seat keeps to its limit', async (_name, shaped) => {
    const anyHeir = fc.constantFrom(...BOT_IDS).map(bot);
    const property = fc.asyncProperty(anyMatch(10), anyHeir, async ({ market, players, options }, heir) => {
      const handedOver = Object.entries(players).map(([seat, player]) => [
        seat,
        { act: (situation) => (situation.view.round <= 2 ? player : heir).act(situation) },
      ]);
      const { setup, messages } = await play(shaped(market), Object.fromEntries(handedOver), options);
      const bound = messages.filter(({ round, priceCents }) => round > 2 && priceCents);
      expect(bound.filter((message) => valueOf(stakeOf(setup, message.from), message) < 0)).toEqual([]);
    });
    await fc.assert(property, { seed: 5, numRuns: 200 });
  });

  test('a turn depends on the situation alone, not on the task’s name or on who is opposite', async () => {
    const property = fc.asyncProperty(anyMatch(8), async ({ market, players, options }) => {
      const turns = [];
      await play(market, players, { ...options, onTurn: (...turn) => turns.push(turn) });
      for (const [{ view, ...rest }, turn] of turns.toReversed()) {
        const seats = view.seats.map((seat) => ({ ...seat, kind: 'remote', name: 'x', agent: undefined }));
        const disguised = { ...rest, view: { ...view, id: 'x', task: 'x', seats } };
        expect(await players[view.you.seat].act(disguised)).toEqual(turn);
      }
    });
    await fc.assert(property, { seed: 2, numRuns: 60 });
  });
});

describe.each(BOT_IDS)('%s', (id) => {
  test('closes every task with itself under benchmark rules', async () => {
    expect(await selfPlay(bot(id), 'benchmark', 1)).toMatchObject({ deals: 1, overflows: 0 });
  });

  test('closes with a person who bargains normally in a handful of rounds', async () => {
    for (const role of ['buyer', 'seller']) {
      const { rounds, deals } = await against(bot(id), role, PEOPLE, 1);
      expect(deals).toBeGreaterThan(0.9);
      expect(mean(rounds)).toBeGreaterThan(3);
      expect(mean(rounds)).toBeLessThan(id === 'bot:tactician' ? 12 : 10);
    }
  });

  test.each([
    ['chat', { action: 'talk', text: 'Nice weather.' }],
    ['a repeated offer', { action: 'offer', priceCents: 30_000 }],
  ])('keeps over half of its room through six rounds of %s', async (_name, move) => {
    const state = await play(PHONE, { buyer: saying(move), seller: bot(id) }, FIXED);
    expect(pricesOf(state, 's1')[5]).toBeGreaterThan((52_000 + 35_000) / 2);
  });

  test('names round prices', async () => {
    const state = await play(
      market('1b1p1s/used-car'),
      { buyer: bot(id), seller: bot(id) },
      { askingCents: 1_700_000 },
    );
    expect(state.messages.filter(({ priceCents }) => priceCents % 5000 !== 0)).toEqual([]);
  });

  test('takes the better of two good offers, and declines the other', async () => {
    const sellers = {
      s1: saying({ priceCents: 6000, confirm: true }),
      s2: saying({ priceCents: 5000, confirm: true }),
    };
    const state = await play(
      market('1b1pms/basic-parallel-two-sellers'),
      { buyer: bot(id), ...sellers },
      { firstMover: 'seller' },
    );
    expect(state.outcome).toMatchObject({ seller: 's2', priceCents: 5000 });
    expect(state.messages.at(-2)).toMatchObject({ to: 's1', action: 'reject' });
  });

  test('never bids more to one seller than another is asking, and says that it has better', async () => {
    const sellers = { s1: saying({ priceCents: 15_000 }), s2: saying({ priceCents: 12_500 }) };
    const limitsCents = { b1: 15_000, s1: 8000, s2: 8500 };
    const state = await play(
      market('1b1pms/basic-parallel-two-sellers'),
      { buyer: bot(id), ...sellers },
      { limitsCents },
    );
    expect(state.outcome).toMatchObject({ seller: 's2', priceCents: 12_500 });
    const toDearer = state.messages.filter(({ to }) => to === 's1');
    expect(Math.max(...toDearer.map(({ priceCents }) => priceCents))).toBeLessThanOrEqual(12_500);
    expect(toDearer.map(({ text }) => text).join()).toMatch(
      /other seller|someone else is|competition|only one/,
    );
  });

  test('leaves a seller who will not deal for one who will', async () => {
    for (const [stuck, willing] of [
      ['s1', 's2'],
      ['s2', 's1'],
    ]) {
      const players = {
        buyer: bot(id),
        [stuck]: saying({ priceCents: 90_000 }),
        [willing]: bot('bot:linear'),
      };
      expect((await play(market('1b1pms/used-smartphone'), players)).outcome.seller).toBe(willing);
    }
  });
});

test('any two bots close nearly every drawn match', async () => {
  const pairs = BOT_IDS.flatMap((buyer) =>
    BOT_IDS.map((seller) => ({ buyer: bot(buyer), seller: bot(seller) })),
  );
  const deals = [];
  for (const [index, each] of [...MARKETS, ...MARKETS].entries()) {
    deals.push(Number((await play(each, pairs[index % pairs.length], { seed: index })).outcome.validDeal));
  }
  expect(mean(deals)).toBeGreaterThan(0.97);
});

describe('temperament', () => {
  const thirdAsk = async (seller, buyer = bidding(330, 345, 360, 375)) =>
    pricesOf(await play(PHONE, { buyer, seller }, FIXED), 's1')[2];

  test('the conceder gives more than the linear bot, which gives more than Boulware', async () => {
    const [soft, even, hard] = await Promise.all(
      ['conceder', 'linear', 'boulware'].map((id) => thirdAsk(bot(`bot:${id}`))),
    );
    expect(soft).toBeLessThan(even);
    expect(even).toBeLessThan(hard);
  });

  test('tit-for-tat gives about what it gets', async () => {
    const state = await play(
      PHONE,
      { buyer: bidding(300, 340, 345, 345), seller: bot('bot:tit-for-tat') },
      FIXED,
    );
    const [first, second, third, fourth] = pricesOf(state, 's1');
    expect(Math.abs(first - second - 4000)).toBeLessThanOrEqual(1000);
    expect([second - third, third - fourth]).toEqual([500, 0]);
  });

  test('a persona sets the pace, and a free-text one changes only the name', async () => {
    const as = (id) =>
      createBot(
        'bot:linear',
        PERSONAS.find((persona) => persona.id === id),
      );
    const plain = await thirdAsk(bot('bot:linear'));
    expect(await thirdAsk(as('aggressive'))).toBeGreaterThan(plain);
    expect(await thirdAsk(as('friendly'))).toBeLessThan(plain);
    const custom = createBot('bot:linear', {
      id: 'pirate',
      name: 'Pirate',
      role: null,
      description: '',
      prompt: 'Arr.',
    });
    expect(custom).toMatchObject({ id: 'bot:linear+pirate', name: 'Linear Bot (Pirate)', kind: 'bot' });
    expect(await thirdAsk(custom)).toBe(plain);
  });
});

test.each(['bot:nobody', 'constructor'])('there is no bot called %s', (id) => {
  expect(createBot(id)).toBeUndefined();
});
