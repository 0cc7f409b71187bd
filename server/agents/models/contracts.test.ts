import { describe, expect, test } from 'vitest';
import { limitOn, valueOf } from '../../../shared/engine/offer.ts';
import { ownStake } from '../equivalent.ts';
import { boundOf, form, kindsIn, market, mockAgent, offer, situationAfter } from '../testing/mock-agent.ts';
import { play } from '../testing/play.ts';

const task = 'contract/used-smartphone';
const LISTED = { delivery: 7, payment: 'card', extras: 'none', returns: 'none' };

/** The seller's turn. Its limit is $405, and faster delivery and returns both cost it. */
const sellerFacing = (...turns) => situationAfter(turns, { task });
const reply = (action, price, terms, message = '') => form(action, price, message, { terms });

describe('under standard rules', () => {
  test.each(['openai', 'anthropic'])(
    '%s is asked for terms, and told only its own valuation',
    async (provider) => {
      const message = 'I can do $540 with delivery in 2 days.';
      const { act, fake } = await mockAgent([reply('offer', 540, { delivery: 2, returns: null }, message)], {
        provider,
      });
      const situation = sellerFacing(offer(400, { terms: { extras: 'dock' } }));
      const turn = await act(situation);
      const terms = { ...LISTED, extras: 'dock' };
      expect(turn.moves[0]).toMatchObject({ action: 'offer', terms: { ...terms, delivery: 2 } });
      const [{ system, last, body }] = fake.requests;
      expect(system).toContain('"delivery" (Delivery): from 1 to 7 days. The listing has 7.');
      expect(system.match(/^- delivery: \+\$[\d.]+ for each 1 day more/gm)).toHaveLength(1);
      expect(last).toContain('offers $400 (delivery=7; payment=card; extras=dock; returns=none)');
      expect(last).toMatch(/their open offer is \$400 \(.*\), worth [+-]\$[\d.]+ to you/);
      expect(JSON.stringify(body)).toContain('"enum":["card","transfer"]');
    },
  );

  test('words that fit the move are sent as they are', async () => {
    const message = 'I can do $530 with delivery in 2 days.';
    const { act } = await mockAgent([reply('offer', 530, { delivery: 2 }, message)]);
    const turn = await act(sellerFacing(offer(400)));
    expect([turn.moves[0].text, kindsIn(turn)]).toEqual([message, []]);
  });

  test.each([
    ['Payment matters more to me than delivery. I can do $520.', []],
    ['Which terms matter most to you? I can do $520.', []],
    ['Each day of delivery costs me $3. I can do $520.', ['stray-figure', 'plain-sentence']],
    ['Delivery matters to me. I can do $520. That is my limit.', ['stated-limit', 'plain-sentence']],
  ])('a model may rank the terms, but not put a sum on one: %j', async (message, kinds) => {
    const { act } = await mockAgent([reply('offer', 520, {}, message)]);
    expect(kindsIn(await act(sellerFacing(offer(400))))).toEqual(kinds);
  });

  test('words that name other terms are not sent', async () => {
    const { act } = await mockAgent([
      reply('offer', 530, { delivery: 2 }, 'I can do $530 with delivery in 1 day.'),
    ]);
    const turn = await act(sellerFacing(offer(400)));
    expect(kindsIn(turn)).toEqual(['words-mismatch', 'plain-sentence']);
    expect(turn.moves[0].text).toContain('That is with delivery at 2 days.');
  });

  test.each([true, { schedule: false }])(
    'a good price on ruinous terms is beyond the limit (guards: %j)',
    async (guards) => {
      const terms = { delivery: 1, returns: 'allowed' };
      const situation = sellerFacing(offer(410, { terms }));
      const { act } = await mockAgent([reply('accept', 410, null)], { guards });
      const turn = await act(situation);
      expect(kindsIn(turn)).toContain('beyond-limit');
      expect(turn.moves[0]).toMatchObject({ action: 'offer', terms });
      const least = valueOf(ownStake(situation), { priceCents: boundOf(situation) });
      expect(valueOf(ownStake(situation), turn.moves[0])).toBeGreaterThanOrEqual(least);
    },
  );

  test('the raw model takes those terms, though the price alone is within its limit', async () => {
    const terms = { delivery: 1, returns: 'allowed' };
    const { act } = await mockAgent([reply('accept', 410, null)], { guards: false });
    const [move] = (await act(sellerFacing(offer(410, { terms })))).moves;
    expect(move).toMatchObject({ action: 'accept', priceCents: 41_000, terms, confirm: true });
  });

  test('a price below the listed limit is allowed on terms that make up for it', async () => {
    const terms = { payment: 'transfer', extras: 'dock' };
    const situation = sellerFacing(offer(390, { terms }));
    expect(limitOn(ownStake(situation), { ...LISTED, ...terms })).toBeLessThan(39_000);
    const { act } = await mockAgent([reply('accept', 390, null)], { guards: { schedule: false } });
    expect((await act(situation)).moves[0]).toMatchObject({ action: 'accept', priceCents: 39_000, terms });
  });

  test('an acceptance on other terms is a counter-offer, which no near miss undoes', async () => {
    const { act } = await mockAgent([reply('accept', 515, { extras: 'dock' })]);
    const turn = await act(sellerFacing(offer(515, { confirm: true })));
    expect(turn.moves[0]).toMatchObject({ action: 'offer', priceCents: 51_500, terms: { extras: 'dock' } });
  });

  test('a term out of bounds is asked about again, and then the schedule is played on the terms that stand', async () => {
    const { act } = await mockAgent([reply('offer', 500, { delivery: 90 })]);
    const turn = await act(sellerFacing(offer(300, { terms: { delivery: 3 } })));
    expect(kindsIn(turn)).toEqual(['asked-again', 'unusable-reply']);
    expect(turn.moves[0]).toMatchObject({ action: 'offer', terms: { ...LISTED, delivery: 3 } });
  });

  test('a voice keeps its bot’s terms, and is told no valuation', async () => {
    const { act, fake } = await mockAgent([form('offer', 1, 'What do you think?')], {
      voiceFor: 'bot:tactician',
    });
    const turn = await act(sellerFacing(offer(400)));
    expect(turn.moves[0].terms).toMatchObject({ payment: 'transfer' });
    expect(fake.requests[0].last).toMatch(/is decided: offer \$\d+ \(delivery=7; payment=transfer/);
    expect(fake.requests[0].system + fake.requests[0].last).not.toMatch(/worth (?:to you|[+-])/);
  });
});

describe('under benchmark rules', () => {
  const tagged = (terms) => `Fine. ### SELLER_PRICE($470) ### ### TERMS(${terms}) ###`;
  const situation = () => situationAfter([offer(400)], { task, rules: 'benchmark' });

  test.each([
    [
      tagged('delivery=2 days; Payment: Bank transfer'),
      { action: 'offer', priceCents: 47_000, terms: { ...LISTED, delivery: 2, payment: 'transfer' } },
    ],
    [
      '### SELLER_PRICE($470) ### with delivery in 3 days',
      { action: 'offer', terms: { ...LISTED, delivery: 3 } },
    ],
    [tagged('delivery=2 weeks'), { action: 'talk' }],
    [tagged('colour=red'), { action: 'talk' }],
  ])('%j is played as %j', async (text, move) => {
    const turn = await (await mockAgent([text])).act(situation());
    expect(turn.moves[0]).toMatchObject(move);
    expect(kindsIn(turn)).toEqual(move.action === 'talk' ? ['unclear-terms'] : []);
  });

  test('two models that write the same contract close on it', async () => {
    const { agent } = await mockAgent(({ system }) =>
      tagged('delivery=1; extras=dock').replace(
        'SELLER',
        system.includes('BUYER_PRICE') ? 'BUYER' : 'SELLER',
      ),
    );
    const { outcome } = await play(market(task), { buyer: agent, seller: agent }, { rules: 'benchmark' });
    expect(outcome).toMatchObject({ rounds: 1, priceCents: 47_000, terms: { delivery: 1, extras: 'dock' } });
  });
});
