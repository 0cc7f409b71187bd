import { isDeepStrictEqual } from 'node:util';
import { decide, type Decision } from '../../../shared/engine/decide.ts';
import { asActor, decideDelegate, decideReclaim } from '../../../shared/engine/delegation.ts';
import { decideStandIn } from '../../../shared/engine/organiser.ts';
import { decideJoin, decideReveal } from '../../../shared/engine/lifecycle.ts';
import { seatSetup, type MatchEvent, type MatchState } from '../../../shared/engine/state.ts';
import { turnOf } from '../../../shared/engine/turns.ts';
import { isRefusal } from '../../../shared/protocol/refusal.ts';
import { isCopied } from '../../practice/contests.ts';

type Moved = Extract<MatchEvent, { type: 'moved' }>;

const OUT_OF_PLACE = 'It could not happen at that point.';

/** Why the rules would not have allowed a stored event in this state, if they would not. */
export function objectionTo(state: MatchState, event: MatchEvent): string | undefined {
  const unless = (allowed: boolean) => (allowed ? undefined : OUT_OF_PLACE);
  const decided = (decision: Decision) =>
    isRefusal(decision) ? decision.error.message : unless(decision.length > 0);
  const { status } = state;
  if ('seat' in event && !state.setup.seats.some(({ seat }) => seat === event.seat))
    return 'It names no seat of the match.';
  switch (event.type) {
    case 'moved':
      return objectionToMove(state, event);
    case 'joined':
      return decided(
        decideJoin(state, event.seat, { id: event.occupant, kind: event.kind ?? 'human' }, event.at),
      );
    case 'delegated':
      return decided(
        event.delegation.standIn
          ? decideStandIn(state, event.seat, { ...event.delegation, id: event.delegation.agent }, event.at)
          : decideDelegate(state, event.seat, event.delegation, event.at),
      );
    case 'said': {
      // A retry has no talk out of turn, but its original may have had.
      const setup = isCopied(state.setup, event) ? { ...state.setup, freeTalk: true } : state.setup;
      const { seat, key, text, at } = event;
      return decided(decide({ ...state, setup }, seat, { key, moves: [{ action: 'talk', text }] }, at));
    }
    case 'reclaimed':
      return decided(decideReclaim(state, event.seat, event.at));
    case 'revealed':
      return decided(decideReveal(state, event.at));
    case 'proposed':
      return unless(
        event.seat in state.delegations && turnOf(state, event.seat)?.id === event.proposal.turnId,
      );
    case 'left':
      return unless(status !== 'ended' && !state.gone.includes(event.seat));
    case 'paused':
    case 'resumed':
      return unless(status === 'playing' || status === 'paused');
    case 'extended':
    case 'time-called':
    case 'voided':
      return unless(status !== 'ended');
    case 'moderated':
      return undefined;
    default:
      return 'It is of no known type.';
  }
}

/** Plays the move as if it were new. Its action and price are given, so its words, perhaps erased, do not matter. */
function objectionToMove(state: MatchState, event: Moved): string | undefined {
  const { seat, key, moves, delegated, at } = event;
  // No bot or delegate may pass its limit, but a retry copies a person's moves into a bot's seat.
  const confirm = !delegated && (seatSetup(state.setup, seat).kind !== 'bot' || isCopied(state.setup, event));
  const stored = moves.map((move) => ({ ...move, text: '…' }));
  // A turn is sent with one accept at most. Any other was an offer that met the open one.
  const first = stored.find(({ action }) => action === 'accept');
  const sent = stored.map((move) =>
    state.setup.rules === 'standard' && move.action === 'accept' && move !== first
      ? { ...move, action: 'offer' as const }
      : move,
  );
  const turn = {
    key,
    turnId: turnOf(state, seat)?.id ?? '',
    moves: sent.map((move) => ({ ...move, priceCents: move.priceCents ?? undefined, confirm })),
  };
  const decision = decide(delegated ? asActor(state, seat) : state, seat, turn, at);
  if (isRefusal(decision)) return decision.error.message;
  const [again] = decision;
  if (again?.type !== 'moved') return 'It repeats an earlier turn.';
  return isDeepStrictEqual(again.moves, stored) ? undefined : 'The rules make another move of it.';
}
