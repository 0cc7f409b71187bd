import { marketBest } from '../engine/frontier.ts';
import { offerIn, stakeOf, valueOf } from '../engine/offer.ts';
import { isServerAgent, type MatchState } from '../engine/state.ts';
import { roleOf, standingPrice } from '../engine/thread.ts';
import type { SeatResult, TableProgress } from '../protocol/classes.ts';
import type { Outcome, Role } from '../protocol/match.ts';

/** Every table of a class is one to one. */
export const SEAT_OF: Record<Role, string> = { buyer: 'b1', seller: 's1' };

export function progressOf(state: MatchState): TableProgress {
  const { status, outcome, messages, setup } = state;
  const [bid, ask] = [standingPrice(messages, SEAT_OF.buyer), standingPrice(messages, SEAT_OF.seller)];
  return {
    status,
    outcome: outcome?.status ?? null,
    round: state.round,
    gapCents: bid === null || ask === null ? null : Math.abs(ask - bid),
    priceCents: outcome?.priceCents ?? null,
    currency: setup.currency,
    since: state.since,
    fault: status === 'paused' && !state.suspended ? state.fault : null,
    seats: setup.seats.map(({ seat, kind, occupant }) => ({
      role: roleOf(seat),
      kind,
      agent: isServerAgent(kind) ? occupant : null,
      toMove: status === 'playing' && seat in state.due,
      standIn: Boolean(state.delegations[seat]?.standIn),
    })),
  };
}

export function shareOf(state: MatchState, seat: string): number {
  const deal = offerIn(state.outcome);
  const kept = deal ? valueOf(stakeOf(state.setup, seat), deal) : 0;
  const zone = marketBest(state.setup);
  return zone > 0 ? kept / zone : Math.sign(kept);
}

export const hadStandIn = ({ messages }: MatchState): boolean => messages.some(({ delegated }) => delegated);

/** A student took part if they said or chose anything themselves, or the match was over before they could. */
function tookPart(
  { messages, gone, handovers, delegations, setup }: MatchState,
  seat: string,
  { cause }: Outcome,
): boolean {
  const spoke = messages.some(
    ({ from, action, delegated }) => from === seat && !delegated && action !== 'quit',
  );
  if (spoke || gone.includes(seat)) return spoke || cause === 'walked-away';
  if (handovers.includes(seat)) return !delegations[seat]?.standIn;
  const neverHadATurn = roleOf(seat) !== setup.opener && messages.every(({ free }) => free);
  return gone.length > 0 || neverHadATurn;
}

/** How it went for each person at a table that has ended. */
export function resultsOf(state: MatchState, outcome: Outcome): SeatResult[] {
  const { seats } = state.setup;
  const agent = seats.find(({ kind }) => isServerAgent(kind));
  return seats
    .filter(({ kind }) => !isServerAgent(kind))
    .map(({ seat }) => ({
      role: roleOf(seat),
      status: outcome.status,
      counterpart: agent?.entrant ?? agent?.occupant ?? 'student',
      tookPart: tookPart(state, seat, outcome),
      standIn: hadStandIn(state),
      priceCents: outcome.priceCents,
      share: shareOf(state, seat),
    }));
}
