import { formatMoney } from '../price/money.ts';
import { describeOffer } from '../price/terms/describe.ts';
import type { Delegation, Turn } from '../protocol/match.ts';
import { isRefusal, refuse, type Refusal } from '../protocol/refusal.ts';
import { decide, MATCH_ENDED, type Decision } from './decide.ts';
import { offerIn, stakeOf, valueOf } from './offer.ts';
import { legTag, seatSetup, type Backstage, type MatchState, type Setup } from './state.ts';
import { opposite, roleOf, standingOffer, surplus, threadOf } from './thread.ts';
import { present } from './turns.ts';
import { objectionToSums } from './whole-sums.ts';

// A person can hand their seat to an agent, and take it back.

/** Taking a seat back restarts its clock, so it cannot be done for ever. */
const MAX_HANDOVERS = 10;

export const handoversOf = ({ handovers }: MatchState, seat: string): number =>
  handovers.filter((held) => held === seat).length;

/** A model of a participant's own choosing would be outside the study's hash and its budget. */
export function objectionToModel({ contest, delegateModel }: Setup, agent: string): Refusal | undefined {
  if (contest?.kind !== 'study' || agent === delegateModel) return undefined;
  return refuse(
    'forbidden',
    `In this study, only a scripted bot${delegateModel ? ` or ${delegateModel}` : ''} can take your seat.`,
  );
}

export function decideDelegate(
  state: MatchState,
  seat: string,
  delegation: Delegation,
  at: number,
): Decision {
  if (state.status === 'ended') return MATCH_ENDED;
  if (state.status !== 'playing' || state.gone.includes(seat)) {
    return refuse('invalid', 'A seat can be handed over only while it is in play.');
  }
  if (state.setup.contest && !state.setup.allowsDelegation)
    return refuse('forbidden', `A ${state.setup.contest.kind} match is played in person.`);
  const unoffered = delegation.kind === 'model' && objectionToModel(state.setup, delegation.agent);
  if (unoffered) return unoffered;
  if (state.setup.rules !== 'standard') {
    return refuse(
      'invalid',
      'Nothing holds an agent to a limit under the benchmark rules, so none can take your seat.',
    );
  }
  if (handoversOf(state, seat) >= MAX_HANDOVERS) {
    return refuse('invalid', `A seat can be handed over ${MAX_HANDOVERS} times in a match.`);
  }
  const role = roleOf(seat);
  const { limitCents, targetCents } = delegation;
  const own = seatSetup(state.setup, seat).limitCents;
  const fraction = objectionToSums([limitCents, targetCents], state.setup.currency);
  if (fraction) return refuse('invalid', fraction);
  if (surplus(role, own, limitCents) < 0) {
    return refuse(
      'beyond-limit',
      `The agent's limit cannot be beyond your own, ${formatMoney(own, state.setup.currency)}.`,
    );
  }
  if (surplus(role, limitCents, targetCents) < 0)
    return refuse('invalid', "The target cannot be beyond the agent's limit.");
  for (const to of present(state, opposite(role))) {
    const offered = offerIn(
      standingOffer(threadOf([...state.messages, ...state.sealed], seat, to, legTag(state)), seat),
    );
    if (offered && valueOf({ ...stakeOf(state.setup, seat), limitCents }, offered) < 0) {
      return refuse(
        'invalid',
        `You have already offered ${describeOffer(state.setup, offered)}, so the agent's limit must allow that.`,
      );
    }
  }
  return [{ type: 'delegated', at, seat, delegation }];
}

export function decideReclaim(state: MatchState, seat: string, at: number): Decision {
  if (state.status === 'ended') return MATCH_ENDED;
  return state.delegations[seat] ? [{ type: 'reclaimed', at, seat }] : [];
}

/** The match as whoever acts for this seat has it: a delegate knows only the limit that it was given. */
export function asActor(state: MatchState, seat: string): MatchState {
  const limitCents = state.delegations[seat]?.limitCents;
  if (!limitCents) return state;
  const seats = state.setup.seats.map((other) => (other.seat === seat ? { ...other, limitCents } : other));
  return { ...state, setup: { ...state.setup, seats } };
}

/** An agent's turn. From a delegate that must ask, anything but talk is only proposed: even an offer can bind. */
export function decideForAgent(
  state: MatchState,
  seat: string,
  turn: Turn & { turnId: string },
  at: number,
  backstage: Backstage,
): Decision {
  const delegation = state.delegations[seat];
  const decision = decide(
    asActor(state, seat),
    seat,
    // Only the person can confirm a move beyond the limit.
    delegation ? { ...turn, moves: turn.moves.map((move) => ({ ...move, confirm: false })) } : turn,
    at,
    delegation ? { ...backstage, delegated: true } : backstage,
  );
  const event = isRefusal(decision) ? undefined : decision[0];
  if (!delegation || delegation.mayClose || event?.type !== 'moved') return decision;
  const { moves, note } = event;
  if (moves.every(({ action }) => action === 'talk')) return decision;
  return [{ type: 'proposed', at, seat, proposal: { turnId: turn.turnId, moves, ...(note && { note }) } }];
}
