import { briefing } from '../../shared/engine/briefing.ts';
import { resolveMove } from '../../shared/engine/resolve-move.ts';
import type { MatchState } from '../../shared/engine/state.ts';
import { tableOf } from '../../shared/engine/table.ts';
import { view } from '../../shared/engine/view.ts';
import type { ReviewedTurn } from '../../shared/protocol/practice.ts';
import { isRefusal } from '../../shared/protocol/refusal.ts';
import type { Agent, Situation } from '../agents/agent.ts';
import { createBot } from '../agents/bots/index.ts';

export const TACTICIAN = createBot('bot:tactician') as Agent;
/** The same for everyone, so that the advice owes nothing to the match's own draws. */
const SEED = 1;

/** What the tactician would play in a seat, knowing what that seat knew. Null where the rules would refuse it. */
export async function tacticianAt(state: MatchState, seat: string): Promise<ReviewedTurn['tactician']> {
  const seen = view(state, seat, {}) as Situation['view'];
  const turn = await TACTICIAN.act(
    { view: seen, briefing: briefing(state, seat), seed: SEED },
    { signal: new AbortController().signal, onCall: () => {} },
  );
  const moves = turn.moves.flatMap((move) => {
    const table = tableOf(seen, move.to ?? (seen.turn.to[0] as string));
    const played = resolveMove(table, move);
    return isRefusal(played) ? [] : played;
  });
  return moves.length === turn.moves.length ? { moves, note: turn.note ?? '' } : null;
}
