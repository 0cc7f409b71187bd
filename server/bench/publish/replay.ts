import { decide } from '../../../shared/engine/decide.ts';
import { evolve, initialState } from '../../../shared/engine/evolve.ts';
import type { MatchState, Setup } from '../../../shared/engine/state.ts';
import { turnOf } from '../../../shared/engine/turns.ts';
import type { Message } from '../../../shared/protocol/match.ts';
import { isRefusal, refuse, type Refusal } from '../../../shared/protocol/refusal.ts';

/** Plays a transcript's moves again under benchmark rules, each through `decide`, as if they were new. */
export function replayTranscript(
  setup: Setup,
  messages: readonly Message[],
  voided: boolean,
): MatchState | Refusal {
  let state = initialState(setup);
  for (let next = 0; next < messages.length; next = state.messages.length + state.sealed.length) {
    const { from, note, interventions } = messages[next] as Message;
    const turn = turnOf(state, from);
    if (!turn) return refuse('invalid', `message ${next + 1} is out of turn`);
    const moves = messages
      .slice(next, next + (turn.pick ? 1 : turn.to.length))
      .map(({ to, action, priceCents, terms, text }) => ({
        to,
        action,
        priceCents: priceCents ?? undefined,
        terms,
        text,
      }));
    const events = decide(state, from, { key: turn.id, turnId: turn.id, moves }, 0, { note, interventions });
    if (isRefusal(events)) return refuse('invalid', `message ${next + 1} is not a legal move`);
    state = events.reduce(evolve, state);
  }
  return voided && !state.outcome ? evolve(state, { type: 'voided', at: 0, cause: 'agent-fault' }) : state;
}
