import { findTask, marketOf } from '../../../shared/catalog/tasks.ts';
import { briefing } from '../../../shared/engine/briefing.ts';
import { Game } from '../../../shared/engine/testing/game.ts';
import type { NewMatch } from '../../../shared/protocol/api.ts';
import type { Move } from '../../../shared/protocol/match.ts';
import { hintFor } from '../../../shared/review/hints.ts';
import type { Agent, Situation } from '../../agents/agent.ts';
import { createAgents } from '../../agents/registry.ts';
import { Config } from '../../config/schema.ts';

export type Student = (view: Situation['view']) => Move[];

const agents = createAgents(Config.parse({}), {});

/** Sends each hint's words alone, as a person who pastes them into the composer does. */
export const followsHints: Student = (view) =>
  hintFor(view).moves.map(({ to, action, text }) => ({ to, text, ...(action === 'reject' && { action }) }));

/** Plays a match to its end, with a student in the seat "me" and bots in the others. */
export async function playOut(
  { task, seats, ...options }: NewMatch,
  student: Student,
  seed: number,
): Promise<Game> {
  const game = new Game(marketOf(findTask(task)!), { limitsCents: undefined, ...options, seed });
  while (!game.state.outcome) {
    const seat = game.due;
    const view = game.view(seat) as Situation['view'];
    if (seats[seat] === 'me') game.play(seat, ...student(view));
    else {
      const situation = { view, briefing: briefing(game.state, seat), seed: seed * 10 + Number(seat[1]) };
      const context = { signal: new AbortController().signal, onCall() {} };
      game.play(seat, ...(await (agents.find(seats[seat]!) as Agent).act(situation, context)).moves);
    }
  }
  return game;
}
