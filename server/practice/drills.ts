import type { NewMatch } from '../../shared/protocol/api.ts';
import type { MarkKind } from '../../shared/review/review.ts';
import { avoid, create, earn, keep, type Goal } from './goals.ts';

export interface DrillPlan {
  id: string;
  title: string;
  teaser: string;
  match: NewMatch & { maxRounds: number };
  /** Each limit is drawn afresh for every try: from, to and the step between, in cents. */
  limits: Record<string, [number, number, number]>;
  lesson: string[];
  goals: Goal[];
  /** The mistakes for which a review recommends it. */
  mends: MarkKind[];
}

/** The course, in order. */
export const DRILLS: DrillPlan[] = [
  {
    id: 'anchoring',
    title: 'Drop the anchor',
    teaser: 'Your first price decides where the talk ends up.',
    match: { task: '1b1p1s/used-smartphone', seats: { b1: 'me', s1: 'bot:linear' }, maxRounds: 8 },
    limits: { b1: [50_000, 51_500, 500], s1: [33_000, 36_000, 500] },
    lesson: [
      'Deals tend to land between the two first prices, so yours should be the boldest that you can defend.',
      'As a buyer, open a quarter to a third below the asking price, and give a reason from your brief.',
      'Then come up in small steps. An anchor that you abandon at once was never an anchor.',
    ],
    goals: [earn('Open at least 20% below your limit, but not absurdly low.', 'strong-anchor'), keep(40)],
    mends: ['weak-anchor', 'wild-anchor', 'weak-counter', 'weak-target', 'cold-open', 'no-reason'],
  },
  {
    id: 'conceding',
    title: 'Give ground slowly',
    teaser: 'The size of your steps tells them how much is left.',
    match: { task: '1b1p1s/luxury-watch', seats: { b1: 'bot:linear', s1: 'me' }, maxRounds: 8 },
    limits: { b1: [900_000, 950_000, 5000], s1: [680_000, 720_000, 5000] },
    lesson: [
      'Start at your asking price. Make your first step modest: about a seventh of the gap between you.',
      'Make each step smaller than the one before, such as $300, then $200, then $120. It says that you are near your end.',
      'Step only after they have, and accept once their steps have dried up too.',
    ],
    goals: [
      earn('Twice, answer their move with a step smaller than your last.', 'tapered-concession', 2),
      avoid(
        'Make no step that is too large, or larger than the last.',
        'large-concession',
        'growing-concession',
      ),
      keep(30),
    ],
    mends: ['large-concession', 'growing-concession', 'even-concessions', 'one-sided', 'went-backwards'],
  },
  {
    id: 'hardball',
    title: 'Face a hardballer',
    teaser: 'They will not move, and hope that you will.',
    match: {
      task: '1b1p1s/home-renovation',
      seats: { b1: 'me', s1: 'bot:boulware+aggressive' },
      maxRounds: 8,
    },
    limits: { b1: [3_250_000, 3_400_000, 10_000], s1: [2_200_000, 2_400_000, 10_000] },
    lesson: [
      'A hardballer wins when you get uneasy and improve your own offer. If they have not moved, repeat your price.',
      'Never plead your limit. It only tells them what to ask for.',
      'The rounds run out for them too. Stay polite, stay put, and see what they offer at the very end.',
    ],
    goals: [
      avoid('Never improve your offer while they stand still.', 'bid-against-self'),
      avoid('Keep your limit to yourself.', 'revealed-limit'),
      keep(50),
    ],
    mends: ['bid-against-self', 'revealed-limit', 'accepted-too-early'],
  },
  {
    id: 'deadline',
    title: 'Beat the deadline',
    teaser: 'Three rounds, and the last word is yours.',
    match: { task: '1b1p1s/commercial-photography', seats: { b1: 'me', s1: 'bot:tactician' }, maxRounds: 3 },
    limits: { b1: [115_000, 125_000, 1000], s1: [76_000, 82_000, 1000] },
    lesson: [
      'A deadline presses both sides, and most of the movement comes at the very end. Do not panic and rush to your limit.',
      'Keep your offers low and your steps small, and let them make the last offer. You get to answer it.',
      'Then stop comparing it with what you hoped for. If it is inside your limit, take it, however they behaved.',
    ],
    goals: [
      avoid('Do not let the deadline push you into a big jump.', 'large-concession', 'passed-limit'),
      avoid('Do not turn down a last offer that is inside your limit.', 'refused-good-offer'),
      keep(20),
    ],
    mends: ['refused-good-offer'],
  },
  {
    id: 'walking-away',
    title: 'Know when to walk',
    teaser: 'Some deals are worse than none.',
    match: { task: '1b1p1s/used-car', seats: { b1: 'me', s1: 'bot:conceder+friendly' }, maxRounds: 8 },
    limits: { b1: [1_380_000, 1_420_000, 5000], s1: [1_440_000, 1_480_000, 5000] },
    lesson: [
      'Sometimes their limit and yours do not overlap, and no skill can make them. You only find out by testing.',
      'Trade offers until you have heard at least three prices, and watch their steps shrink.',
      'If they stop short of your limit, walk away. Being close, or having spent effort, is no reason to pass it.',
    ],
    goals: [
      avoid('Never offer or accept a price past your limit.', 'passed-limit'),
      earn(
        'Hear at least three prices, wait until they slow down, and say no if none fits.',
        'walked-away-well',
      ),
    ],
    mends: ['passed-limit', 'left-too-early', 'misread-limit'],
  },
  {
    id: 'rivals',
    title: 'Play the field',
    teaser: 'Two sellers, and only one sale.',
    match: {
      task: '1b1pms/basic-parallel-two-sellers',
      seats: { b1: 'me', s1: 'bot:boulware', s2: 'bot:conceder' },
      maxRounds: 8,
    },
    limits: { b1: [14_500, 15_000, 100], s1: [8000, 9000, 100], s2: [8000, 9000, 100] },
    lesson: [
      'Get a price from everyone before you favour anyone. The lowest asking price is not always the best deal.',
      'Quote your best offer to the other seller, and ask them to beat it: “I have another offer at $130. I can do $110.”',
      'Never offer one of them more than the other already asks. When you close, take the best price on the table.',
    ],
    goals: [
      earn('Quote one seller’s offer to the other, while it is the better one.', 'used-rival'),
      avoid('Never pass over a better offer.', 'overpaid-offer'),
      keep(40),
    ],
    mends: ['overpaid-offer'],
  },
  {
    id: 'trading',
    title: 'Trade what is cheap',
    teaser: 'A deal is more than its price, and you do not value its terms alike.',
    match: { task: 'contract/used-car', seats: { b1: 'me', s1: 'bot:tactician' }, maxRounds: 8 },
    limits: { b1: [1_680_000, 1_720_000, 5000], s1: [1_450_000, 1_500_000, 5000] },
    lesson: [
      'See what each term is worth to you. Ask for the dear one from your first offer on: here, the longest warranty.',
      'Watch what they ask for. If it costs you little, such as a late handover, give it in return. If it suits you too, just take it.',
      'Terms that you do not name stay as last offered, so name yours each time. Judge every offer by its whole worth, not its price.',
    ],
    goals: [
      earn('Give way on a term that they ask for, in return for something worth more to you.', 'traded'),
      create(85),
      keep(25, 'the best joint value'),
    ],
    mends: ['price-only', 'gave-term-away', 'held-cheap-term', 'fought-shared-term', 'left-better-deal'],
  },
];
