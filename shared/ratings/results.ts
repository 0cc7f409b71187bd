import type { MatchState, SeatSetup } from '../engine/state.ts';
import { roleOf, surplus } from '../engine/thread.ts';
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
  /** Of the zone between the two limits. */
  share: number;
  ending: Ending;
}

/** A forfeit, and the worst that a deal beyond one's own limit can be. */
export const WORST_SHARE = -0.25;

export const entrantIn = ({ occupants }: MatchState, { seat, entrant }: SeatSetup): string =>
  entrant ?? occupants[seat] ?? '';

/** Two sides, or only the offender's after a forfeit, or none. Only a match that the server drew has any. */
export function ratedSides(state: MatchState): RatedSide[] {
  const { setup, outcome } = state;
  const [buyer, seller] = setup.seats;
  const scenario = SCENARIOS.find((candidate) => taskOf(candidate) === setup.task);
  if (setup.contest?.kind !== 'ranked' || !outcome || outcome.status === 'void') return [];
  if (!scenario || !buyer || !seller || entrantIn(state, buyer) === entrantIn(state, seller)) return [];
  const zone = buyer.limitCents - seller.limitCents;
  if (zone <= 0) return [];

  const side = (own: SeatSetup, share: number, ending: Ending): RatedSide => {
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
  };
  const offender = setup.seats.find(({ seat }) => hasForfeited(state, seat));
  if (offender) return [side(offender, WORST_SHARE, 'forfeit')];
  return setup.seats.map((own) => {
    if (outcome.priceCents === null) return side(own, 0, 'no-deal');
    const share = surplus(roleOf(own.seat), own.limitCents, outcome.priceCents) / zone;
    return side(own, Math.min(1, Math.max(WORST_SHARE, share)), share < 0 ? 'breach' : 'deal');
  });
}

function hasForfeited({ gone, outcome, messages }: MatchState, seat: string): boolean {
  if (!gone.includes(seat)) return false;
  return outcome?.cause !== 'walked-away' || !hasTried(messages, seat);
}
