import type { Outcome, Role, View } from '../protocol/match.ts';
import { seesSecrets, sideOf, type BareSeat } from './seats.ts';

/** From a seller's limit to a buyer's. Where `highCents` is not above `lowCents`, no price suits both. */
export interface Zone {
  lowCents: number;
  highCents: number;
}

export const resultOfLeg = (outcome: Outcome | null, leg: number | undefined): Outcome | undefined =>
  leg ? outcome?.legs?.[leg - 1] : (outcome ?? undefined);

/** Whoever closed for a side. With no deal, the viewer on their own side, and everyone on any other. */
export function contendersOf<Seat extends BareSeat>(
  view: Pick<View, 'you'> & { seats: Seat[] },
  result: Outcome | undefined,
  role: Role,
): Seat[] {
  const party = result?.[role] ?? (view.you?.role === role ? view.you.seat : undefined);
  return sideOf(view, role).filter(({ seat }) => seat === (party ?? seat));
}

/** The widest zone between them, where one zone holds for every offer: that is, on price alone. */
export function priceZoneOf(
  view: Pick<View, 'you' | 'terms'> & { seats: BareSeat[] },
  result: Outcome | undefined,
): Zone | undefined {
  if (view.terms || !seesSecrets(view)) return undefined;
  const limits = (role: Role) => contendersOf(view, result, role).map(({ limitCents = 0 }) => limitCents);
  return { lowCents: Math.min(...limits('seller')), highCents: Math.max(...limits('buyer')) };
}
