import { describe, expect, test } from 'vitest';
import type { Move } from '../../../shared/protocol/match.ts';
import type { AgentConfig } from '../../config/agent-schema.ts';
import type { Situation } from '../agent.ts';
import { scheduleOf } from '../schedule.ts';
import { boundOf, form, kindsIn, mockAgent, offer, situationAfter } from '../testing/mock-agent.ts';
import { guardsFrom } from './switches.ts';

// The phone: asked at $520, with limits of $560 for the buyer and $350 for the seller.

async function turnOf(situation: Situation, reply: string, guards?: AgentConfig['guards']) {
  const turn = await (await mockAgent([reply], { guards })).act(situation);
  return {
    ...turn,
    move: turn.moves.map(({ action, priceCents }) => [action, priceCents])[0],
    // Most replies here have no words, so code adds its own.
    kinds: kindsIn(turn).filter((kind) => kind !== 'plain-sentence'),
  };
}

const haggle = (...dollars: number[]): Move[] => dollars.map((price) => offer(price));
const opening = situationAfter(haggle(300));
const lateAfter = (...dollars: number[]) =>
  situationAfter(haggle(...dollars), { maxRounds: Math.ceil((dollars.length + 1) / 2) + 1 });
const stalled = situationAfter(haggle(300, 520, 300, 520, 300, 520, 300));

describe.each<[string, string, Situation, string, unknown[], unknown[]]>([
  ['units', 'unit-slip', opening, form('offer', 51_900), ['offer', 51_900], ['offer', 52_000]],
  ['units', 'unit-slip', opening, form('offer', 0.52), ['offer', 52_000], ['offer', boundOf(opening)]],
  ['askingPrice', 'asking-price', opening, form('offer', 600), ['offer', 52_000], ['offer', 60_000]],
  ['schedule', 'schedule', opening, form('offer', 360), ['offer', boundOf(opening)], ['offer', 36_000]],
  [
    'backtrack',
    'backtrack',
    lateAfter(300, 490, 310),
    form('offer', 510),
    ['offer', 49_000],
    ['offer', 51_000],
  ],
  [
    'table',
    'worse-than-table',
    lateAfter(300, 520, 510),
    form('offer', 500),
    ['accept', 51_000],
    ['accept', 51_000],
  ],
  [
    'nearMiss',
    'near-miss',
    lateAfter(300, 520, 500),
    form('offer', 503),
    ['accept', 50_000],
    ['offer', 50_300],
  ],
  [
    'earlyQuit',
    'early-quit',
    lateAfter(300, 510, 310),
    form('quit', null),
    ['offer', 51_000],
    ['quit', undefined],
  ],
  [
    'deadlock',
    'deadlock',
    stalled,
    form('offer', 520),
    ['offer', expect.toSatisfy((cents) => cents < 52_000 && cents > boundOf(stalled))],
    ['offer', 52_000],
  ],
])('case %#, the %s guard', (guard, kind, situation, reply, guarded, unguarded) => {
  test(`logs ${kind}`, async () => {
    expect(await turnOf(situation, reply)).toMatchObject({ move: guarded, kinds: [kind] });
  });

  test('can be switched off', async () => {
    const { move, kinds } = await turnOf(situation, reply, { [guard]: false });
    expect(move).toEqual(unguarded);
    expect(kinds).not.toContain(kind);
  });
});

test.each([form('offer', 349), form('accept', 300), form('accept', null), 'Deal!'])(
  'with only the limit guard on, %s is stopped at the schedule and not at the limit',
  async (reply) => {
    expect(await turnOf(opening, reply, { ...guardsFrom(false), limit: true })).toMatchObject({
      move: ['offer', boundOf(opening)],
      kinds: ['beyond-limit'],
    });
  },
);

test('accepting some other price than the open one is only an offer of it', async () => {
  expect((await turnOf(lateAfter(300, 520, 460), form('accept', 505))).move).toEqual(['offer', 50_500]);
});

test('holding firm while the other side gives way is no deadlock', async () => {
  const conceding = situationAfter(haggle(300, 520, 320, 520, 340, 520, 360));
  expect(await turnOf(conceding, form('offer', 520))).toMatchObject({ move: ['offer', 52_000], kinds: [] });
});

test('a harder model can be talked down less', async () => {
  const midway = situationAfter(haggle(300, 520, 310), { maxRounds: 4 });
  const lowest = async (difficulty: AgentConfig['difficulty']) =>
    (await (await mockAgent([form('offer', 351)], { difficulty })).act(midway)).moves[0]!.priceCents!;
  expect(await lowest('easy')).toBeLessThan(await lowest('normal'));
  expect(await lowest('normal')).toBeLessThan(await lowest('hard'));
});

describe('at its last chance', () => {
  const lastOffer = (dollars: number, scene = {}) =>
    situationAfter(haggle(dollars), { maxRounds: 1, ...scene });
  const finalReply = (dollars: number) => situationAfter(haggle(300, dollars), { maxRounds: 1 });
  const holdOut = form('offer', 520);

  test("code takes a person's open offer that meets the schedule", async () => {
    const taken = { fallback: true, kinds: ['fallback'] };
    expect(await turnOf(lastOffer(400), holdOut)).toMatchObject({ ...taken, move: ['accept', 40_000] });
    expect(await turnOf(finalReply(500), form('reject', null))).toMatchObject({
      ...taken,
      move: ['accept', 50_000],
    });
  });

  test('an offer within the limit but short of the schedule is not taken, so stalling does not pay', async () => {
    const { reserveCents } = scheduleOf(lastOffer(350), 'b1', 'normal');
    expect((await turnOf(lastOffer(reserveCents / 100 - 0.01), holdOut)).move).toEqual(['offer', 52_000]);
    expect((await turnOf(finalReply(560), form('accept', 560))).move).toEqual(['reject', undefined]);
  });

  test("the model's own accept is no fallback", async () => {
    expect(await turnOf(lastOffer(400), form('accept', 400))).not.toHaveProperty('fallback');
  });

  test("it is left to the engine among the server's agents, and can be switched off", async () => {
    expect((await turnOf(lastOffer(400, { kind: 'model' }), holdOut)).move).toEqual(['offer', 52_000]);
    expect((await turnOf(lastOffer(400), holdOut, { fallback: false })).move).toEqual(['offer', 52_000]);
    expect((await mockAgent([], { guards: { fallback: false } })).agent.closesByFallback).toBe(false);
    expect((await mockAgent([])).agent.closesByFallback).toBe(true);
  });
});

describe('in a market', () => {
  const scene = { limitsCents: { b1: 56_000, s1: 30_000, s2: 30_000 }, askingCents: 52_000, maxRounds: 3 };
  const bothOffered = situationAfter(
    [[offer(300, { to: 's1' }), offer(300, { to: 's2' })], offer(410), offer(400)],
    { ...scene, task: '1b1pms/basic-parallel-two-sellers' },
  );

  test("a worse offer than a rival's open one is not taken", async () => {
    const { moves, kinds } = await turnOf(bothOffered, form('accept', null));
    expect(moves).toMatchObject([
      { to: 's1', action: 'offer', priceCents: 40_000 },
      { to: 's2', action: 'accept' },
    ]);
    expect(kinds).toEqual(['worse-than-table']);
  });

  test('only the best of several accepts stands', async () => {
    const { moves, kinds, note } = await turnOf(bothOffered, form('accept', null), { table: false });
    expect(moves).toMatchObject([
      { to: 's1', action: 'reject' },
      { to: 's2', action: 'accept' },
    ]);
    expect(kinds).toEqual(['second-accept']);
    expect(note).toBe('They may have room.');
  });

  test("without that guard both are played, and the engine's rule picks", async () => {
    const { moves, kinds } = await turnOf(bothOffered, form('accept', null, 'Deal!'), false);
    expect(moves).toMatchObject([
      { to: 's1', action: 'offer', priceCents: 41_000, text: 'Deal!' },
      { to: 's2', action: 'accept', text: 'Deal!' },
    ]);
    expect(kinds).toEqual([]);
  });

  test('leaving one thread alone is a rejection, and is logged', async () => {
    const { act } = await mockAgent(
      ({ last }) => (last.includes('Your move, to s1') ? form('quit', null) : form('offer', 310)),
      { guards: false },
    );
    const turn = await act(bothOffered);
    expect(turn.moves.map(({ action }) => action)).toEqual(['reject', 'offer']);
    expect(kindsIn(turn)).toEqual(['illegal-move']);
  });

  test('a chooser names its partner in a field', async () => {
    const choosing = situationAfter([], { ...scene, task: '1b1pms/basic-sequential-two-sellers' });
    expect((await turnOf(choosing, form('offer', 300, '', { to: 'S2' }))).moves).toMatchObject([
      { to: 's2' },
    ]);
    expect((await turnOf(choosing, form('offer', 300))).kinds).toEqual(['no-partner']);
  });
});
