import { onTestFinished } from 'vitest';
import { briefing } from '../../../shared/engine/briefing.ts';
import { findTask, marketOf } from '../../../shared/catalog/tasks.ts';
import { decide } from '../../../shared/engine/decide.ts';
import { evolve, initialState } from '../../../shared/engine/evolve.ts';
import { createSetup, type Market, type MatchOptions } from '../../../shared/engine/setup.ts';
import { view } from '../../../shared/engine/view.ts';
import type { Aside, Move, SeatKind } from '../../../shared/protocol/match.ts';
import { isRefusal, type Refusal } from '../../../shared/protocol/refusal.ts';
import { seededRandom } from '../../../shared/random.ts';
import type { AgentConfig } from '../../config/agent-schema.ts';
import { Config } from '../../config/schema.ts';
import type { Call, Situation } from '../agent.ts';
import type { Env, Sampling } from '../models/settings.ts';
import { createAgents } from '../registry.ts';
import { scheduleOf } from '../schedule.ts';
import { startFakeProvider, type FakeReply, type Mock } from './fake-provider.ts';

export function unrefused<Value>(value: Value | Refusal): Value {
  if (isRefusal(value)) throw new Error(value.error.message);
  return value;
}

export const market = (task: string): Market => marketOf(findTask(task)!);

/** A reply in the form that standard rules ask for. */
export const form = (action: string, price: number | null, message = '', more = {}): string =>
  JSON.stringify({ note: 'They may have room.', to: null, action, price, message, ...more });

/** A model agent on the real SDK, against a fake provider that lasts for one test. The last of a list repeats. */
export async function mockAgent(
  replies: Mock | FakeReply[],
  { provider = 'openai', ...fields }: Partial<AgentConfig> = {},
  { env = {}, sampling, persona }: { env?: Env; sampling?: Sampling; persona?: string } = {},
) {
  const reply: Mock = Array.isArray(replies) ? ({ index }) => replies[index] ?? replies.at(-1)! : replies;
  const fake = await startFakeProvider({ reply });
  onTestFinished(() => fake.close());
  const agents = [{ id: 'mock', provider, model: 'mock-1', baseUrl: fake.urls[provider], ...fields }];
  const registry = createAgents(Config.parse({ agents }), env, { sampling });
  const agent = unrefused(registry.find(persona ? `mock+${persona}` : 'mock'));
  const calls: Call[] = [];
  const act = (situation: Situation, signal = new AbortController().signal) =>
    agent.act(situation, { signal, onCall: (call) => calls.push(call) });
  return { fake, agent, calls, act };
}

interface Scene extends MatchOptions {
  task?: string;
  /** Who holds every seat. The default stands for a match with a person in it. */
  kind?: SeatKind;
}

/**
 * What the next seat to move sees after these turns. Unless a task is named, it is a phone with an asking
 * price of $520, a buyer's limit of $560 and a seller's of $350.
 */
export function situationAfter(
  turns: (Move | Move[])[],
  { task, kind = 'human', ...options }: Scene = {},
): Situation {
  const terms = market(task ?? '1b1p1s/used-smartphone');
  const seating = Object.fromEntries(terms.seats.map(({ seat }) => [seat, { kind, occupant: seat }]));
  const phone = task ? {} : { limitsCents: { b1: 56_000, s1: 35_000 }, askingCents: 52_000 };
  const origin = { id: 'test', now: 0, random: seededRandom('scene') };
  const setup = unrefused(createSetup(terms, seating, { limitsCents: {}, ...phone, ...options }, origin));
  let state = initialState(setup);
  const mover = () => view(state, Object.keys(state.due)[0]!, {}) as Situation['view'];
  for (const moves of turns) {
    const { you, turn } = mover();
    const events = decide(state, you.seat, { key: turn.id, turnId: turn.id, moves: [moves].flat() }, 0);
    state = unrefused(events).reduce(evolve, state);
  }
  return { view: mover(), briefing: briefing(state, mover().you.seat), seed: 1 };
}

export const offer = (dollars: number, more: Move = {}): Move => ({
  action: 'offer',
  priceCents: Math.round(dollars * 100),
  ...more,
});

export const kindsIn = ({ interventions = [] }: Aside): string[] => interventions.map(({ kind }) => kind);

/** The furthest that a model of normal difficulty may go in this turn. */
export const boundOf = (situation: Situation): number =>
  scheduleOf(situation, situation.view.turn.to[0]!, 'normal').boundCents;
