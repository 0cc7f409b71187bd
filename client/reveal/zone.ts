import type { Deal } from '../../shared/engine/score.ts';
import type { Outcome, Role, View } from '../../shared/protocol/match.ts';
import { seesSecrets, sideOf } from '../table/seats.ts';

/** From a seller's limit to a buyer's. Where `highCents` is not above `lowCents`, no price suits both. */
export interface Zone {
  lowCents: number;
  highCents: number;
}

export const resultOfLeg = (outcome: Outcome | null, leg: number | undefined): Outcome | undefined =>
  leg ? outcome?.legs?.[leg - 1] : (outcome ?? undefined);

/** The zone of the pair that closed. With no deal, the widest that the viewer, or else anyone, could have had. */
export function zoneOf(view: View, result: Outcome | undefined): Zone | undefined {
  if (!seesSecrets(view)) return undefined;
  const limits = (role: Role) => {
    const party = result?.[role] ?? (view.you?.role === role ? view.you.seat : undefined);
    return sideOf(view, role).flatMap(({ seat, limitCents = 0 }) =>
      seat === (party ?? seat) ? [limitCents] : [],
    );
  };
  return { lowCents: Math.min(...limits('seller')), highCents: Math.max(...limits('buyer')) };
}

export function dealOf(view: View, result: Outcome): Deal | undefined {
  const zone = zoneOf(view, result);
  if (!zone || result.priceCents === null) return undefined;
  return { buyerLimitCents: zone.highCents, sellerLimitCents: zone.lowCents, priceCents: result.priceCents };
}
