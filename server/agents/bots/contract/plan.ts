import {
  offerIn,
  priceOn,
  sameTerms,
  valueOf,
  worthOf,
  type Offer,
  legalPrice,
} from '../../../../shared/engine/offer.ts';
import { tableOf } from '../../../../shared/engine/table.ts';
import { acceptableOffer } from '../../../../shared/engine/thread.ts';
import type { Message } from '../../../../shared/protocol/match.ts';
import type { Term } from '../../../../shared/protocol/terms.ts';
import { idealOf } from '../../../../shared/review/trades.ts';
import type { Situation } from '../../agent.ts';
import { onListingTerms, ownStake } from '../../equivalent.ts';
import { roundFor } from '../../schedule.ts';
import { planTurn, type Plan, type PlannedMove } from '../strategy/plan.ts';
import { conceded, type Strategy } from '../strategy/position.ts';
import type { Bargaining, Trader } from './trading.ts';

/** Terms are tried out only in this first share of the rounds. */
const EARLY = 0.5;
const TRIAL_ROUNDS = 4;
/** A seller who gave back all that its best terms are worth would open by asking for less than half of the pie. */
const CLAIMED = 0.6;
/** As a share of the price: a smaller gain is no reason to pass up a deal. */
const WORTH_A_COUNTER = 0.015;

interface Bargainer {
  strategy: Strategy;
  trader: Trader;
}

/** The strategy decides what an offer must be worth, and the trader which terms carry that worth. */
export function planContract(
  situation: Situation,
  terms: readonly Term[],
  { strategy, trader }: Bargainer,
  pace?: number,
): Plan {
  const plan = planTurn(asPriceOnly(situation, trader), strategy, pace);
  const steps = plan.moves.map((move) => inTerms(situation, terms, trader, move));
  const whys = [...new Set(steps.map(({ why }) => why).filter(Boolean))];
  const reasoning = plan.note.replaceAll(/(?<=point to about [^ ]+)\.(?!\S)/g, " on the listing's terms.");
  const note = steps.some(({ overrules }) => overrules) ? whys : [reasoning, ...whys];
  return { moves: steps.map(({ move }) => move), note: note.join(' ') };
}

function asPriceOnly(situation: Situation, { shrewd }: Trader): Situation {
  const { view } = onListingTerms(situation);
  const stake = ownStake(situation);
  const claimed = Math.round(CLAIMED * worthOf(stake, idealOf(stake)));
  const seats = view.seats.map((seat) =>
    seat.seat === view.you.seat && seat.askingCents
      ? { ...seat, askingCents: legalPrice(seat.askingCents + claimed) }
      : seat,
  );
  return {
    ...situation,
    view: { ...view, seats, messages: shrewd ? withoutTrials(view.messages) : view.messages },
  };
}

/** A change of terms can look like a concession and cost its author nothing, so the count starts after the trials. */
function withoutTrials(messages: Message[]): Message[] {
  return messages.filter(({ from, to, leg, round, terms }, at) => {
    if (!terms || round > TRIAL_ROUNDS) return true;
    const isNext = (other: Message, index: number) =>
      index > at && other.terms && other.from === from && other.to === to && other.leg === leg;
    return sameTerms(messages.find(isNext)?.terms, terms);
  });
}

interface Step {
  move: PlannedMove;
  why?: string;
  /** The strategy's own reasoning no longer describes the move. */
  overrules?: boolean;
}

function inTerms(situation: Situation, terms: readonly Term[], trader: Trader, planned: PlannedMove): Step {
  if (planned.action === 'reject') return { move: planned };
  const { view } = situation;
  const { to } = planned;
  const table = tableOf(view, to);
  const { rules, seat, role, messages } = table;
  const offersFrom = (from: string) =>
    messages.flatMap((message) => (message.from === from && offerIn(message)) || []) as Required<Offer>[];
  const early =
    !view.turn.final && view.round <= Math.max(1, EARLY * view.maxRounds) && view.round < view.maxRounds;
  const bargaining: Bargaining = {
    stake: table,
    terms,
    own: offersFrom(seat).filter((offer) => valueOf(table, offer) >= 0),
    theirs: offersFrom(to),
    early,
  };
  const { terms: chosen, why, gainCents = 0 } = trader.choose(bargaining);
  const last = bargaining.own.at(-1);

  /** An offer on the chosen terms that is as good as `worth`, at a price that a person might name. */
  const offering = (worth: Offer): PlannedMove => {
    const exact = priceOn(table, worth, chosen);
    const isRepeat = last && exact === last.priceCents && sameTerms(chosen, last.terms);
    const offer = {
      priceCents: isRepeat || sameTerms(chosen, worth.terms) ? exact : roundFor(role, legalPrice(exact)),
      terms: chosen,
    };
    // Terms can be worth more than the whole price, and no price can make up for that.
    const isSound = valueOf(table, offer) >= valueOf(table, worth);
    return {
      to,
      action: 'offer',
      ...(isSound ? offer : { priceCents: worth.priceCents, terms: worth.terms ?? idealOf(table) }),
    };
  };

  if (planned.action === 'accept') {
    const open = offerIn(acceptableOffer(rules, messages, seat));
    if (!open || valueOf(table, open) < 0) return { move: { to, action: 'reject' } };
    const isNew = !bargaining.own.some((offer) => sameTerms(offer.terms, chosen));
    const improves =
      early && isNew && view.mode === 'single' && gainCents > WORTH_A_COUNTER * open.priceCents;
    if (!improves) return { move: { to, action: 'accept', ...open } };
    const shared = {
      ...open,
      priceCents: legalPrice(conceded(role, open.priceCents, -Math.round(gainCents / 2))),
    };
    return {
      move: offering(shared),
      why: 'I could take this, but other terms should leave us both better off.',
      overrules: true,
    };
  }
  if (trader.shrewd && early && last && !sameTerms(chosen, last.terms))
    return {
      move: offering(last),
      why: `${why} I ask the same value as before, to see what they make of it.`,
      overrules: true,
    };
  return { move: offering({ priceCents: planned.priceCents }), why };
}
