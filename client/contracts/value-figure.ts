import { betterForBoth, frontierOf, pairOf, pointOf, type Point } from '../../shared/engine/frontier.ts';
import { offerIn, type Offer } from '../../shared/engine/offer.ts';
import { roleOf, threadOf } from '../../shared/engine/thread.ts';
import { formatMoney, smallestStep } from '../../shared/price/money.ts';
import { describeOffer } from '../../shared/price/terms/describe.ts';
import type { Role, View } from '../../shared/protocol/match.ts';
import { axisOver, type Dot, type Figure, type Place } from '../../shared/charts/figure.ts';
import { resultOfLeg } from '../../shared/views/zone.ts';
import { seatTitle } from '../../shared/views/seats.ts';
import { signed } from './worth.ts';

const placeOf = ({ buyerCents, sellerCents }: Point): Place => [buyerCents, sellerCents];

/** One pair's offers by what they leave each side. An offer's dot has its place in the transcript as its id. */
export function valueFigure(view: View, [buyer, seller]: [string, string], leg: number | undefined): Figure {
  const pair = pairOf(view, buyer, seller);
  const names = { buyer: seatTitle(view.seats, buyer), seller: seatTitle(view.seats, seller) };
  const dot = (id: string, what: string, offer: Offer, tone: Dot['tone']): Dot => {
    const at = placeOf(pointOf(pair, offer));
    const leaves = `${names.buyer} ${signed(at[0], view.currency)}, ${names.seller.toLowerCase()} ${signed(at[1], view.currency)}`;
    return { id, at, tone, label: `${what}: ${describeOffer(view, offer)}. ${leaves}.` };
  };
  const offers = threadOf(view.messages, buyer, seller, leg).flatMap((message) => {
    const [offer, side] = [offerIn(message), roleOf(message.from)];
    const id = String(view.messages.indexOf(message));
    return offer ? dot(id, `${names[side]}, round ${message.round}`, offer, side) : [];
  });

  const result = resultOfLeg(view.outcome, leg);
  const deal = result?.buyer === buyer && result.seller === seller ? offerIn(result) : null;
  const better = deal && betterForBoth(pair, deal);
  const frontier = frontierOf(pair);
  const marks: Dot[] = [];
  if (frontier) {
    const label = `Nash point: ${signed(Math.round(frontier.nash.buyerCents), view.currency)} each.`;
    marks.push({ id: 'Nash point', at: placeOf(frontier.nash), tone: 'plain', hollow: true, label });
  }
  if (better) marks.push({ ...dot('Better for both', 'Better for both', better, 'deal'), hollow: true });
  if (deal) marks.push(dot('Deal', 'Deal', deal, 'deal'));

  const dots = [...offers, ...marks];
  const ends = frontier?.ends.map(placeOf) ?? [];
  // A wild offer is pinned to the edge rather than flattening the rest.
  const reach = frontier ? frontier.nash.buyerCents * 2 : pair[0].limitCents;
  const axis = (side: Role, along: 0 | 1) =>
    axisOver(
      view.you?.seat === [buyer, seller][along] ? 'Value to you' : `Value to ${names[side].toLowerCase()}`,
      [
        0,
        ...[...ends, ...dots.map(({ at }) => at)].map((at) =>
          Math.max(-reach, Math.min(2 * reach, at[along])),
        ),
      ],
      (cents) => formatMoney(cents, view.currency),
      smallestStep(view.currency),
    );
  const [x, y] = [axis('buyer', 0), axis('seller', 1)];
  const sides = ['buyer', 'seller'] as const;
  return {
    x,
    y,
    dots,
    lines: [
      {
        kind: 'limit',
        tone: 'buyer',
        points: [
          [0, y.low],
          [0, y.high],
        ],
      },
      {
        kind: 'limit',
        tone: 'seller',
        points: [
          [x.low, 0],
          [x.high, 0],
        ],
      },
      { kind: 'mean', tone: 'deal', points: ends },
      ...sides.map((tone) => ({
        kind: 'path' as const,
        tone,
        points: offers.filter((offer) => offer.tone === tone).map(({ at }) => at),
      })),
    ],
    words: ends.slice(0, 1).map((at) => ({ at, text: 'Pareto frontier', tone: 'deal', anchor: 'start' })),
    key: [
      ...sides.map((tone) => ({ tone, text: names[tone] })),
      ...marks.toReversed().map(({ id, tone, hollow }) => ({ tone, hollow, text: id })),
    ],
  };
}
