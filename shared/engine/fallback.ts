import { describeOffer } from '../price/terms/describe.ts';
import type { Message } from '../protocol/match.ts';
import { offerIn, stakeOf, valueOf } from './offer.ts';
import { isServerAgent, legTag, seatSetup, type MatchState } from './state.ts';

/**
 * After the last round between the server's agents: code accepts, for a model, the best offer it was made within
 * its limit. Where several models have one, the latest of those offers is taken.
 */
export function fallbackAcceptance(state: MatchState): Message | undefined {
  const { setup, gone, round } = state;
  if (setup.rules !== 'standard' || !setup.seats.every(({ kind }) => isServerAgent(kind))) return undefined;

  const leg = legTag(state);
  const offers = state.messages.filter(
    ({ action, from, to, leg: said }) =>
      action === 'offer' &&
      said === leg &&
      seatSetup(setup, to).closesByFallback &&
      !gone.includes(from) &&
      !gone.includes(to),
  );
  const gain = ({ to, priceCents, terms }: Message) =>
    valueOf(stakeOf(setup, to), { priceCents: priceCents ?? 0, terms });
  const best = new Map<string, number>();
  for (const offer of offers) best.set(offer.to, Math.max(best.get(offer.to) ?? 0, gain(offer)));

  const taken = offers.findLast((offer) => gain(offer) === best.get(offer.to));
  const accepted = offerIn(taken);
  if (!taken || !accepted) return undefined;
  const { from, to } = taken;
  const detail = `The rounds ran out, so code accepted the best offer within the limit, ${describeOffer(setup, accepted)}.`;
  const interventions = [{ kind: 'fallback', detail }];
  return {
    round,
    ...(leg && { leg }),
    from: to,
    to: from,
    action: 'accept',
    ...accepted,
    text: '',
    interventions,
  };
}
