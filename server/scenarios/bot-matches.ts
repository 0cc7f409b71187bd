import { withWords } from '../../shared/catalog/briefing.ts';
import { marketOf, type Task } from '../../shared/catalog/task.ts';
import { briefing } from '../../shared/engine/briefing.ts';
import { decide } from '../../shared/engine/decide.ts';
import { evolve, initialState } from '../../shared/engine/evolve.ts';
import { createSetup } from '../../shared/engine/setup.ts';
import { seatSetup, type MatchState, type Setup } from '../../shared/engine/state.ts';
import { view } from '../../shared/engine/view.ts';
import { isRefusal } from '../../shared/protocol/refusal.ts';
import { seededRandom } from '../../shared/random.ts';
import type { Agent, Situation } from '../agents/agent.ts';
import { createBot } from '../agents/bots/index.ts';
import { giveWay } from '../giving-way.ts';

const CONTEXT = { signal: new AbortController().signal, onCall: () => {} };

/** The same number always draws the same match, under standard rules. */
export function drawMatch(task: Task, draw: number, occupant = 'bot:tactician'): Setup {
  const market = marketOf(task);
  const seating = Object.fromEntries(
    market.seats.map(({ seat }) => [seat, { kind: 'bot' as const, occupant }]),
  );
  const setup = createSetup(
    market,
    seating,
    {},
    { id: 'trial', now: 0, random: seededRandom('trial', draw) },
  );
  if (isRefusal(setup)) throw new Error(setup.error.message);
  return withWords(setup, task);
}

/** One bot in every seat, with nothing stored. The server gets on with its other work between turns. */
export async function selfPlay(task: Task, draw: number, botId: string): Promise<MatchState> {
  const bot = createBot(botId) as Agent;
  let state = initialState(drawMatch(task, draw, botId));
  while (state.status === 'playing') {
    await giveWay();
    const [seat = ''] = Object.keys(state.due);
    const seen = view(state, seat, {}) as Situation['view'];
    const { seed } = seatSetup(state.setup, seat);
    const { moves } = await bot.act({ view: seen, briefing: briefing(state, seat), seed }, CONTEXT);
    const events = decide(state, seat, { key: seen.turn.id, turnId: seen.turn.id, moves }, 0, {});
    if (isRefusal(events)) throw new Error(`${botId} made an illegal move: ${events.error.message}`);
    state = events.reduce(evolve, state);
  }
  return state;
}
