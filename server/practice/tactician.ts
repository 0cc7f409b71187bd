import { briefing } from '../../shared/engine/briefing.ts';
import { offerIn, valueOf } from '../../shared/engine/offer.ts';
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

/** What the tactician would play in a seat, knowing what that seat knew. Null where it inherits an offer past the limit. */
export async function tacticianAt(state: MatchState, seat: string): Promise<ReviewedTurn['tactician']> {
  const seen = view(state, seat, {}) as Situation['view'];
  const turn = await TACTICIAN.act(
    { view: seen, briefing: briefing(state, seat), seed: SEED },
    { signal: new AbortController().signal, onCall: () => {} },
  );
  const moves = turn.moves.flatMap((move) => {
    const table = tableOf(seen, move.to ?? (seen.turn.to[0] as string));
    const played = resolveMove(table, move);
    if (isRefusal(played)) return [];
    const offer = offerIn(played);
    return offer && valueOf(table, offer) < 0 ? [] : played;
  });
  return moves.length === turn.moves.length ? { moves, note: turn.note ?? '' } : null;
}
