import { offerIn, valueOf } from '../../shared/engine/offer.ts';
import { opposite, roleOf, standingOffer, threadOf } from '../../shared/engine/thread.ts';
import type { Message, View } from '../../shared/protocol/match.ts';
import { hasLeft, seatTitle, seesSecrets, sideOf } from '../../shared/views/seats.ts';

/** One buyer's conversation with one seller. One to one is the market that has only one. */
export interface Thread {
  id: string;
  /** The viewer's seat, or else the buyer's. Its messages sit on the right. */
  near: string;
  far: string;
  mine: boolean;
  /** Of every leg. */
  messages: Message[];
}

/** The threads that this viewer can read, their own first. */
export function threadsOf(view: View): Thread[] {
  const me = view.you?.seat;
  const all = sideOf(view, 'buyer').flatMap(({ seat: buyer }) =>
    sideOf(view, 'seller').map(({ seat: seller }): Thread => {
      const [near, far] = seller === me ? [seller, buyer] : [buyer, seller];
      const messages = view.messages.filter(({ from, to }) =>
        [from, to].every((seat) => seat === near || seat === far),
      );
      return { id: buyer + seller, near, far, mine: near === me, messages };
    }),
  );
  const live = view.status !== 'ended';
  const watched =
    !me && (view.mode === 'single' || (seesSecrets(view) && (live || view.messages.length === 0)));
  return [
    ...all.filter(({ mine }) => mine),
    ...all.filter(({ mine, messages }) => !mine && (watched || messages.length > 0)),
  ];
}

/** Whether `from` is known to owe `to` a message. In a market `toMove` hides the others, so the thread tells. */
export function owesMessage(view: View, from: string, to: string): boolean {
  if (view.status !== 'playing' || hasLeft(view, from) || hasLeft(view, to)) return false;
  if (view.mode === 'single') return view.toMove.includes(from);
  if (view.you ? view.turn || to !== view.you.seat : !view.toMove.includes(from)) return false;
  const spoken = threadOf(view.messages, from, to, view.leg).filter(({ round }) => round === view.round);
  if (spoken.some((message) => message.from === from)) return false;
  return roleOf(from) === view.opener ? view.mode === 'parallel' : spoken.length > 0;
}

export const threadTitle = ({ seats }: View, { near, far, mine }: Thread): string =>
  mine ? seatTitle(seats, far) : `${seatTitle(seats, near)} and ${seatTitle(seats, far)}`;

export const closedIn = ({ outcome }: View, { near, far }: Thread): boolean =>
  [outcome?.buyer, outcome?.seller].every((seat) => seat === near || seat === far);

/** The last price that each counterpart still in the match has named, and what that offer leaves the viewer, best first. */
export function standingOffers(view: View): { seat: string; cents: number; gain: number }[] {
  if (!view.you) return [];
  const { seat: me, role } = view.you;
  const stake = { ...view.you, terms: view.terms };
  return sideOf(view, opposite(role))
    .flatMap(({ seat }) => {
      const offer = offerIn(standingOffer(threadOf(view.messages, me, seat, view.leg), seat));
      return !offer || hasLeft(view, seat)
        ? []
        : [{ seat, cents: offer.priceCents, gain: valueOf(stake, offer) }];
    })
    .sort((one, other) => other.gain - one.gain);
}
