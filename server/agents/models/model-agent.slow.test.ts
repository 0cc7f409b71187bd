import fc from 'fast-check';
import { expect, test } from 'vitest';
import { marketOf, TASKS } from '../../../shared/catalog/tasks.ts';
import { Action, Move } from '../../../shared/protocol/match.ts';
import { form, mockAgent } from '../testing/mock-agent.ts';
import { sensible } from '../testing/mocks.ts';
import { play } from '../testing/play.ts';

const SHAPES = [
  ...new Map(TASKS.map((task) => [`${task.topology} ${task.mode} ${task.legs?.length}`, task])).values(),
];

test.each([
  ['openai', 'standard'],
  ['anthropic', 'benchmark'],
] as const)(
  'a sensible model on the %s SDK closes every shape of market under %s rules',
  async (provider, rules) => {
    const { agent } = await mockAgent(sensible, { provider, difficulty: 'easy' });
    for (const task of SHAPES) {
      const { outcome } = await play(
        marketOf(task),
        { buyer: agent, seller: agent },
        { rules, ...(rules === 'standard' && { maxRounds: 6 }) },
      );
      expect(outcome, task.id).toMatchObject({ status: 'agreed', validDeal: true });
    }
  },
);

const anyText = fc.oneof(
  fc.string({ unit: 'binary' }),
  fc.constantFrom('Deal!', 'How about $120?', '😀'.repeat(1500)),
);
const anyPrice = fc.oneof(
  fc.integer({ min: 1, max: 400 }),
  fc.integer({ min: -5, max: 200_000 }),
  fc.double(),
  fc.constant(null),
);
const anyReply = fc.oneof(
  {
    weight: 5,
    arbitrary: fc
      .tuple(
        fc.constantFrom(...Action.options),
        anyPrice,
        anyText,
        fc.record({ to: fc.constantFrom('s1', 's2', 'b2', 'x', null) }),
      )
      .map((fields) => form(...fields)),
  },
  { weight: 1, arbitrary: anyText },
);

test.each([
  ['standard', true],
  ['standard', false],
  ['benchmark', true],
] as const)(
  'under %s rules with guards %s, any replies make turns that the engine takes',
  async (rules, guards) => {
    const replies = fc.sample(anyReply, { seed: 1, numRuns: 997 });
    const { agent } = await mockAgent(({ index }) => replies[index % replies.length]!, { guards });
    const moves: Move[] = [];
    for (const task of SHAPES) {
      const buyer = { ...agent, kind: task.set === 'basic' ? ('model' as const) : ('remote' as const) };
      // `play` throws if the engine refuses a turn, as it does one beyond the limit.
      await play(
        marketOf(task),
        { buyer, seller: agent },
        { rules, maxRounds: 4, onTurn: (_, turn) => moves.push(...turn.moves) },
      );
    }
    expect(moves.length).toBeGreaterThan(100);
    expect(moves.filter((move) => !Move.safeParse(move).success)).toEqual([]);
    expect(moves.some(({ confirm }) => confirm)).toBe(!guards);
  },
);
