import { bestJoint, bestTerms, dealOf, pairOf } from '../../shared/engine/frontier.ts';
import { limitOn, offerIn } from '../../shared/engine/offer.ts';
import type { Deal } from '../../shared/engine/score.ts';
import type { Outcome, View } from '../../shared/protocol/match.ts';
import { seesSecrets } from '../../shared/views/seats.ts';
import { contendersOf, type Zone } from '../../shared/views/zone.ts';

/** The pair that closed. With no deal, the one with most to share that the viewer, or else anyone, was in. */
export function partiesOf(view: View, result: Outcome | undefined): [buyer: string, seller: string] {
  const joint = (parties: [string, string]) => bestJoint(pairOf(view, ...parties));
  return contendersOf(view, result, 'buyer')
    .flatMap((buyer) =>
      contendersOf(view, result, 'seller').map(({ seat }): [string, string] => [buyer.seat, seat]),
    )
    .reduce((best, next) => (joint(next) > joint(best) ? next : best));
}

/** That pair's zone. In a contract it is on the agreed terms, or else on the best. */
export function zoneOf(view: View, result: Outcome | undefined): Zone | undefined {
  if (!seesSecrets(view)) return undefined;
  const pair = pairOf(view, ...partiesOf(view, result));
  const terms = result?.terms ?? bestTerms(pair);
  return { lowCents: limitOn(pair[1], terms), highCents: limitOn(pair[0], terms) };
}

export function dealIn(view: View, result: Outcome): Deal | undefined {
  const offer = seesSecrets(view) && offerIn(result);
  return offer ? dealOf(view, ...partiesOf(view, result), offer) : undefined;
}
