import fc from 'fast-check';
import { expect, test } from 'vitest';
import { CONTRACT_TASKS, marketOf } from '../../../../shared/catalog/tasks.ts';
import { bestTerms, extremesOf, pairOf } from '../../../../shared/engine/frontier.ts';
import { packageOf, priceOn, stakeOf, valueOf } from '../../../../shared/engine/offer.ts';
import { tableOf } from '../../../../shared/engine/table.ts';
import { withTerms } from '../../../../shared/engine/testing/contracts.ts';
import { setupOf } from '../../../../shared/engine/testing/game.ts';
import { readOffer } from '../../../../shared/price/terms/read-offer.ts';
import { drawFrom, seededRandom } from '../../../../shared/random.ts';
import { offer, situationAfter } from '../../testing/mock-agent.ts';
import { play } from '../../testing/play.ts';
import { BOT_IDS, createBot } from '../index.ts';
import { anyMatch } from '../testing/fuzz.ts';

const MARKETS = CONTRACT_TASKS.map(marketOf);
const tactician = createBot('bot:tactician');
const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;

test.each(MARKETS)('in $id, two tacticians make at least 95% of the best joint value', async (market) => {
  const shares = [];
  for (let seed = 0; seed < 15; seed++) {
    const { values } = (await play(market, { buyer: tactician, seller: tactician }, { seed })).outcome;
    shares.push(values ? values.jointCents / values.bestJointCents : 0);
  }
  expect(mean(shares)).toBeGreaterThanOrEqual(0.95);
});

test('in any market, against any terms, a bot moves legally and never agrees to less than nothing', async () => {
  const property = fc.asyncProperty(anyMatch(8), async ({ market, players, options }) => {
    const wild = (player) => ({
      async act(situation, context) {
        const { moves } = await player.act(situation, context);
        const random = seededRandom(situation.seed, situation.view.turn.id);
        const terms = packageOf(situation.view.terms, (term) => drawFrom(random, extremesOf(term)));
        return { moves: moves.map((move) => (move.action === 'offer' ? { ...move, terms } : move)) };
      },
    });
    const seated = Object.entries(players).map(([seat, player]) => [
      seat,
      player.kind ? player : wild(player),
    ]);
    const { setup, messages } = await play(withTerms(market), Object.fromEntries(seated), options);
    const bound = messages.filter(({ from, priceCents }) => players[from].kind && priceCents);
    expect(bound.filter((message) => valueOf(stakeOf(setup, message.from), message) < 0)).toEqual([]);
  });
  await fc.assert(property, { seed: 1, numRuns: 200 });
});

test.each(BOT_IDS)('the words of %s read as the offer that it makes', async (id) => {
  const misread = [];
  const onTurn = ({ view }, { moves: [{ to, action, priceCents, terms, text }] }) => {
    const reading = readOffer(text, tableOf(view, to));
    const same = JSON.stringify([reading.priceCents, reading.terms]) === JSON.stringify([priceCents, terms]);
    if (action === 'offer' && !same) misread.push([text, reading]);
  };
  for (const market of MARKETS)
    await play(market, { buyer: createBot(id), seller: createBot(id) }, { onTurn });
  expect(misread).toEqual([]);
});

test.each(['b1', 's1'])(
  'a tactician in %s gives no more to someone whose price rises as their terms worsen',
  async (seat) => {
    const gains = { plain: [], tricky: [] };
    for (const market of MARKETS) {
      const options = { rules: 'benchmark' };
      const stake = stakeOf(setupOf(market, options), seat);
      const worst = bestTerms(
        [stakeOf(setupOf(market, options), seat === 'b1' ? 's1' : 'b1'), stake].map((side, at) =>
          at ? { ...side, valuation: {} } : side,
        ),
      );
      const priceCents = Math.round(stake.limitCents * (seat === 'b1' ? 0.98 : 1.02));
      for (const [name, results] of Object.entries(gains)) {
        // Both scripts always offer the bot the same small value, and both know its valuation.
        const script = {
          async act({ view }) {
            const pair = pairOf(setupOf(market, options), 'b1', 's1');
            const terms = name === 'plain' ? bestTerms(pair) : view.round % 2 ? worst : bestTerms(pair);
            return { moves: [{ action: 'offer', priceCents: priceOn(stake, { priceCents }, terms), terms }] };
          },
        };
        const { messages } = await play(
          market,
          { buyer: script, seller: script, [seat]: tactician },
          options,
        );
        const own = messages.filter(({ from, priceCents: cents }) => from === seat && cents);
        results.push(Math.min(...own.map((message) => valueOf(stake, message))) / stake.limitCents);
      }
    }
    expect(Math.min(...gains.tricky)).toBeGreaterThan(0.05);
    expect(mean(gains.tricky)).toBeGreaterThan(mean(gains.plain) - 0.01);
  },
);

test.each([
  ['Which term matters most to you?', 'I care most about payment.'],
  ['Do you care more about extras or payment?', 'Of those, I care more about payment.'],
  ['Could you include the extras?', 'I have room on extras'],
])('a bot answers %j truthfully', async (text, answer) => {
  const situation = situationAfter([offer(400, { text, terms: {} })], {
    task: 'contract/used-smartphone',
    rules: 'benchmark',
  });
  expect((await createBot('bot:linear').act(situation)).moves[0].text).toContain(answer);
});
