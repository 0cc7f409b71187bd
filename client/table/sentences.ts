import { offerIn, valueOf, type Offer } from '../../shared/engine/offer.ts';
import { failureScore, weightsOf } from '../../shared/engine/score.ts';
import type { SeatedView } from '../../shared/engine/table.ts';
import { opposite, roleOf } from '../../shared/engine/thread.ts';
import { formatMoney } from '../../shared/price/money.ts';
import { describeOffer } from '../../shared/price/terms/describe.ts';
import type { Contest, Message, Role, View } from '../../shared/protocol/match.ts';
import { hasTried } from '../../shared/ratings/season.ts';
import { VERBS } from '../../shared/review/words.ts';
import { listed, points } from '../ui/words.ts';
import { hasLeft, nameOf, seatAt, sideOf } from '../../shared/views/seats.ts';
import { owesMessage } from './threads.ts';

export const CONTESTS: Record<Contest['kind'], string> = {
  ranked: 'Ranked',
  daily: 'Daily challenge',
  tournament: 'Tournament',
  class: 'Class',
  study: 'Study',
  practice: 'Practice',
};

export const limitInWords = (role: Role, limitCents: number, currency: string | undefined): string =>
  `${role === 'buyer' ? 'Pay at most' : 'Take at least'} ${formatMoney(limitCents, currency)}`;

/** "leaves you $80", or "is $20 past your limit". */
export function gainInWords({ you, terms, currency }: SeatedView, offer: Offer): string {
  const gain = valueOf({ ...you, terms, currency }, offer);
  return gain < 0
    ? `is ${formatMoney(-gain, currency)} past your limit`
    : `leaves you ${formatMoney(gain, currency)}`;
}

/** Whose move it is, and what it asks for. */
export function turnInWords(view: View): string {
  const { turn, you, delegation, proposal } = view;
  if (turn && delegation) return proposal ? 'Your agent is asking you.' : 'Your agent is thinking.';
  if (turn && you) {
    if (turn.final) return 'Last offer: accept it or decline.';
    if (turn.to.length === 1) return 'Your turn.';
    const other = opposite(you.role);
    return turn.pick ? `Your turn. Choose one ${other} to talk to.` : `Your turn. Write to each ${other}.`;
  }
  if (you && hasLeft(view, you.seat)) return 'You have left. The result comes when the market closes.';
  const awaited = you
    ? sideOf(view, opposite(you.role))
        .map(({ seat }) => seat)
        .filter((seat) => owesMessage(view, seat, you.seat))
    : view.toMove;
  if (awaited.length === 0) return you ? 'Waiting for the others in the market.' : 'The market is in play.';
  const names = listed(awaited.map((seat) => nameOf(view, seat)));
  if (awaited.some((seat) => seatAt(view, seat).kind === 'human')) return `Waiting for ${names}.`;
  return `${names} ${awaited.length === 1 ? 'is' : 'are'} thinking.`;
}

/** What walking away now would cost, in the measure that this match is judged by. */
export function costOfLeaving(view: View): string {
  const { contest, messages, you, maxRounds } = view;
  if (contest?.kind === 'class' || contest?.kind === 'study') return 'It ends the match with no deal.';
  if (!contest || contest.kind === 'practice' || !you)
    return `It scores ${points(failureScore(maxRounds, weightsOf(view)))}, as running out of rounds does.`;
  if (contest.kind === 'daily') return 'You keep $0, and there is no second try today.';
  const what = contest.kind === 'ranked' ? 'your rating' : 'your standing';
  return hasTried(messages, you.seat)
    ? `It counts as none of the zone towards ${what}.`
    : `Before your second offer that is a forfeit, which costs ${what} more than no deal.`;
}

export function moveInWords(view: View, message: Message): string {
  const { from, action, text } = message;
  const offer = offerIn(message);
  const named = offer ? ` ${describeOffer(view, offer)}` : '';
  return `${nameOf(view, from)} ${VERBS[action]}${named}. ${text}`.trim();
}

/** What a screen reader says after each change: what the others have just done, and what comes next. */
export function announcement(view: View): string {
  if (view.outcome) return view.outcome.reason;
  if (view.status !== 'playing') return '';
  const { messages, you } = view;
  const last = messages.at(-1);
  const isNews = (message: Message) =>
    message.from !== you?.seat && message.round === last?.round && roleOf(message.from) === roleOf(last.from);
  const news = messages.slice(messages.findLastIndex((message) => !isNews(message)) + 1);
  return [...news.map((message) => moveInWords(view, message)), turnInWords(view)].join(' ');
}
