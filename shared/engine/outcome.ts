import { describeOffer } from '../price/terms/describe.ts';
import type { EndCause, Outcome } from '../protocol/match.ts';
import type { Agreement } from './closing.ts';
import { dealOf, pairOf, valuesOf } from './frontier.ts';
import { failureScore, mapScores, qualities, score, weightsOf } from './score.ts';
import type { MatchState, Setup } from './state.ts';
import { roleOf } from './thread.ts';

/** "the buyer" where there is one, and "buyer 2" among several. */
export function seatLabel(seats: readonly { seat: string }[], seat: string): string {
  const role = roleOf(seat);
  return seats.filter((other) => roleOf(other.seat) === role).length === 1
    ? `the ${role}`
    : `${role} ${seat.slice(1)}`;
}

const sentence = (words: string) => `${words.charAt(0).toUpperCase()}${words.slice(1)}.`;

const bySeat = (setup: Setup, value: (seat: string) => number) =>
  Object.fromEntries(setup.seats.map(({ seat }) => [seat, value(seat)]));

const noDealScore = (setup: Setup) => failureScore(setup.maxRounds, weightsOf(setup));

export function dealOutcome({ setup, round, fellBack }: MatchState, agreement: Agreement): Outcome {
  const { buyer, seller, priceCents, terms } = agreement;
  const deal = dealOf(setup, buyer, seller, agreement);
  const scores = score(deal, round, weightsOf(setup));
  const agreed = describeOffer(setup, agreement);
  const byFallback = fellBack.includes(buyer) || fellBack.includes(seller);
  const parties = `${seatLabel(setup.seats, buyer)} and ${seatLabel(setup.seats, seller)}`;
  return {
    status: 'agreed',
    cause: 'deal',
    reason: sentence(
      byFallback
        ? `the rounds ran out, and the fallback rule closed the deal between ${parties} at ${agreed}`
        : `${parties} agreed on ${agreed} in round ${round}`,
    ),
    rounds: round,
    buyer,
    seller,
    priceCents,
    ...(terms && { terms, values: valuesOf(pairOf(setup, buyer, seller), agreement) }),
    validDeal: qualities(deal) !== null,
    closedBy: byFallback ? 'fallback' : 'agent',
    scores,
    seatScores: bySeat(setup, (seat) =>
      seat === buyer || seat === seller ? scores[roleOf(seat)] : noDealScore(setup),
    ),
  };
}

type NoDealCause = Exclude<EndCause, 'deal'>;

const NO_DEAL: Record<NoDealCause, [Outcome['status'], (who: string) => string]> = {
  'round-limit': ['timeout', () => 'the rounds ran out with no deal'],
  'last-offer-declined': ['timeout', () => 'the last offer was declined'],
  'walked-away': ['quit', (who) => `${who} walked away`],
  clock: ['quit', (who) => `${who} ran out of time`],
  abandoned: ['quit', (who) => `${who} stopped answering`],
  'time-called': ['timeout', () => 'time was called with no deal'],
  cancelled: ['void', () => 'the match was called off'],
  'agent-fault': ['void', () => 'an agent could not answer, so the match does not count'],
};

/** However early it comes, no deal scores as a time-out at the last round, so that leaving saves nothing. */
export function noDealOutcome({ setup, round }: MatchState, cause: NoDealCause, leaver?: string): Outcome {
  const [status, words] = NO_DEAL[cause];
  const scored = status !== 'void';
  return {
    status,
    cause,
    reason: sentence(words(leaver ? seatLabel(setup.seats, leaver) : '')),
    rounds: round,
    buyer: null,
    seller: null,
    priceCents: null,
    validDeal: false,
    closedBy: null,
    scores: scored ? mapScores(() => noDealScore(setup)) : null,
    seatScores: scored ? bySeat(setup, () => noDealScore(setup)) : null,
  };
}

/** A match of several legs is agreed if all of them are. Rounds and prices add up, and scores are the mean. */
export function combineLegs(setup: Setup, legs: Outcome[], last: Outcome): Outcome {
  if (setup.legs === 1 || last.status === 'void') return last;
  const sum = (value: (leg: Outcome) => number | null | undefined) =>
    legs.reduce((total, leg) => total + (value(leg) ?? 0), 0);
  // A leg that a quit left unplayed scores as that quit did.
  const mean = (value: (leg: Outcome) => number | undefined) =>
    (sum(value) + (setup.legs - legs.length) * (value(last) ?? 0)) / setup.legs;
  const failed = legs.findLast((leg) => leg.status !== 'agreed');
  // Terms and values belong to one leg.
  const { terms: _terms, values: _values, ...ending } = failed ?? last;
  return {
    ...ending,
    reason: legs.map((leg, index) => `Part ${index + 1}: ${leg.reason}`).join(' '),
    rounds: sum((leg) => leg.rounds),
    priceCents: failed ? null : sum((leg) => leg.priceCents),
    validDeal: legs.every((leg) => leg.validDeal),
    scores: mapScores((name) => mean((leg) => leg.scores?.[name])),
    seatScores: bySeat(setup, (seat) => mean((leg) => leg.seatScores?.[seat])),
    legs,
  };
}
