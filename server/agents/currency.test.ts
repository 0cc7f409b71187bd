import { describe, expect, test } from 'vitest';
import { briefing } from '../../shared/engine/briefing.ts';
import type { Market } from '../../shared/engine/setup.ts';
import { Game, setupOf } from '../../shared/engine/testing/game.ts';
import { view } from '../../shared/engine/view.ts';
import { formatMoney, smallestStep } from '../../shared/price/money.ts';
import { hintFor } from '../../shared/review/hints.ts';
import { reviewOf } from '../../shared/review/review.ts';
import { bluffsIn } from '../watch/bluffs.ts';
import { toMarkdown } from '../watch/sharing/markdown.ts';
import { BOT_IDS, createBot } from './bots/index.ts';
import { market, mockAgent } from './testing/mock-agent.ts';
import { FLAWED_MOCKS, sensible } from './testing/mocks.ts';
import { play } from './testing/play.ts';

const DOLLARS = /.{0,60}(?:\$|dollar).{0,30}/gi;
const TASKS = ['1b1p1s/used-car', 'contract/used-car', 'contract/used-smartphone'];

const inCurrency = (task: string, currency: string): Market => ({ ...market(task), currency });

/** These tasks' briefs are written in dollars, so a match in another currency gets one with no prose. */
const unbriefed = (shown) => ({ ...shown, summary: '', listings: [], market: [], briefs: [] });
const seated = (agent) => ({
  ...agent,
  act: (situation, context) => agent.act({ ...situation, briefing: unbriefed(situation.briefing) }, context),
});

/** Plays a match, and gives all that its players and spectators could be shown of it. */
async function shownOf(task: string, currency: string, buyer, seller, options = {}) {
  const hints: unknown[] = [];
  const state = await play(
    inCurrency(task, currency),
    { buyer: seated(buyer), seller: seated(seller) },
    { maxRounds: 8, ...options, onTurn: (situation) => hints.push(hintFor(situation.view)) },
  );
  const match = view(state, 'b1', {});
  const record = {
    match,
    briefing: unbriefed(briefing(state, 'b1')),
    bluffs: bluffsIn(state),
    startedAt: '',
  };
  const sheet = { walkAwayCents: 100, targetCents: 100, openingCents: 100 };
  const reviews = ['b1', 's1'].map((seat) => reviewOf(match, seat, sheet));
  return { match, shown: JSON.stringify([match, hints, reviews, toMarkdown(record as never)]) };
}

describe.each(['EUR', 'JPY', 'INR'])('in %s', (currency) => {
  const fractions = ({ messages, seats }) =>
    [...messages.map(({ priceCents }) => priceCents), ...seats.map(({ limitCents }) => limitCents)].filter(
      (cents) => cents % smallestStep(currency) > 0,
    );

  test.each(TASKS)('bots play %s in payable sums, and nothing speaks of dollars', async (task) => {
    for (const [seed, id] of BOT_IDS.entries()) {
      const { match, shown } = await shownOf(task, currency, createBot(id), createBot('bot:tactician'), {
        seed,
      });
      expect(shown.match(DOLLARS)).toBeNull();
      expect(fractions(match)).toEqual([]);
      expect(match.messages[0].text).toContain(formatMoney(match.messages[0].priceCents, currency));
    }
  });

  test.each(['standard', 'benchmark'])(
    'a sound mock model closes under %s rules, in its own words',
    async (rules) => {
      const { agent, fake } = await mockAgent(sensible);
      const { match, shown } = await shownOf(TASKS[0], currency, agent, agent, { rules, maxRounds: 20 });
      expect(JSON.stringify([shown, fake.requests.map(({ body }) => body)]).match(DOLLARS)).toBeNull();
      expect(match.outcome.status).toBe('agreed');
      expect(shown).not.toMatch(/plain-sentence|ambiguous-price/);
    },
  );

  test.each(['garbled', 'leaky'])('the guards hold a %s mock model', async (flaw) => {
    for (const task of TASKS.slice(0, 2)) {
      const { agent, fake } = await mockAgent(FLAWED_MOCKS[flaw]);
      const { match, shown } = await shownOf(task, currency, createBot('bot:linear'), agent);
      expect(JSON.stringify([shown, fake.requests.map(({ body }) => body)]).match(DOLLARS)).toBeNull();
      expect(fractions(match)).toEqual([]);
      const limit = formatMoney(match.seats[1].limitCents, currency);
      expect(match.messages.filter(({ from, text }) => from === 's1' && text.includes(limit))).toEqual([]);
    }
  });
});

test('a fraction of a yen is refused, as a price and as a limit', () => {
  const yen = inCurrency(TASKS[0], 'JPY');
  const message = 'A sum in JPY is a whole number, such as ¥12,001, and 12000.5 is not.';
  expect(new Game(yen).decide('b1', { priceCents: 1_200_050 })).toMatchObject({ error: { message } });
  expect(setupOf(yen, { limitsCents: { b1: 1_200_050 } })).toMatchObject({ error: { message } });
});

test.each([
  ['EUR', 'Would you take €14.234,50?', 1_423_450],
  ['JPY', 'I can pay 14,000 yen', 1_400_000],
  ['INR', 'Rs. 14,500/- from me', 1_450_000],
])('the engine reads a person’s words in %s', (currency, text, priceCents) => {
  const game = new Game(inCurrency(TASKS[1], currency)).play('b1', { text });
  expect(game.state.messages[0]).toMatchObject({ action: 'offer', priceCents });
});
