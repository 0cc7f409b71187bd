import { marketBest } from '../engine/frontier.ts';
import { stakeOf, valueOf } from '../engine/offer.ts';
import type { MatchState, SeatSetup } from '../engine/state.ts';
import { roleOf } from '../engine/thread.ts';
import type { Role, SeatKind } from '../protocol/match.ts';
import type { Ending } from '../protocol/ratings.ts';
import { hasTried, SCENARIOS, taskOf } from './season.ts';

/** What one side of a match gives the ratings. */
export interface RatedSide {
  entrantId: string;
  kind: SeatKind;
  opponentId: string;
  opponentKind: SeatKind;
  scenario: string;
  role: Role;
  /** Of the zone between the two limits, or in a contract of the best joint value. */
  share: number;
  ending: Ending;
}

/** A forfeit, and the worst that a deal beyond one's own limit can be. */
export const WORST_SHARE = -0.25;

export const entrantIn = ({ occupants }: MatchState, { seat, entrant }: SeatSetup): string =>
  entrant ?? occupants[seat] ?? '';

/** Each seat's share of a one-to-one match, or only the offender's after a forfeit, or none if it has no result. */
export function sharesOf(state: MatchState): { own: SeatSetup; share: number; ending: Ending }[] {
  const { setup, outcome } = state;
  const zone = marketBest(setup);
  if (!outcome || outcome.status === 'void' || zone <= 0) return [];
  const offender = setup.seats.find(({ seat }) => hasForfeited(state, seat));
  if (offender) return [{ own: offender, share: WORST_SHARE, ending: 'forfeit' }];
  return setup.seats.map((own) => {
    if (outcome.priceCents === null) return { own, share: 0, ending: 'no-deal' };
    const share =
      valueOf(stakeOf(setup, own.seat), { priceCents: outcome.priceCents, terms: outcome.terms }) / zone;
    return { own, share: Math.min(1, Math.max(WORST_SHARE, share)), ending: share < 0 ? 'breach' : 'deal' };
  });
}

/** Only a match that the server drew, between two different entrants, is rated. */
export function ratedSides(state: MatchState): RatedSide[] {
  const { setup } = state;
  const [buyer, seller] = setup.seats;
  const scenario = SCENARIOS.find((candidate) => taskOf(candidate) === setup.task);
  if (setup.contest?.kind !== 'ranked' || !scenario || !buyer || !seller) return [];
  if (entrantIn(state, buyer) === entrantIn(state, seller)) return [];
  return sharesOf(state).map(({ own, share, ending }) => {
    const other = own === buyer ? seller : buyer;
    return {
      entrantId: entrantIn(state, own),
      kind: own.kind,
      opponentId: entrantIn(state, other),
      opponentKind: other.kind,
      scenario,
      role: roleOf(own.seat),
      share,
      ending,
    };
  });
}

function hasForfeited({ gone, outcome, messages }: MatchState, seat: string): boolean {
  if (!gone.includes(seat)) return false;
  return outcome?.cause !== 'walked-away' || !hasTried(messages, seat);
}
