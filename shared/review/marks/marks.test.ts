import { describe, expect, test } from 'vitest';
import { offerOn, OPENING, TERMS } from '../../engine/testing/contracts.ts';
import { accept, Game, marketWith, offer, quit, reject, talk } from '../../engine/testing/game.ts';
import type { Move } from '../../protocol/match.ts';
import type { Package } from '../../protocol/terms.ts';
import { MARKS, reviewOf, type MarkKind } from '../review.ts';

// The buyer may pay $560. The seller asks $520, and needs $350.

interface Case {
  why: string;
  /** In turn, from the opener. A number is an offer, and words go to the parser. */
  moves: (number | string | Move)[];
  seat?: string;
  target?: number;
  walkAway?: number;
  options?: object;
  contract?: boolean;
  limits?: Record<string, number>;
}
/** `at` is the place of the one message that must bear the mark. */
type Cases = { must: (Case & { at: number | null })[]; never: Case[] };

const as = (why: string, moves: Case['moves'], more: Partial<Case> = {}) => ({ why, moves, ...more });
const at = (place: number | null, ...rest: Parameters<typeof as>) => ({ at: place, ...as(...rest) });
const past = (dollars: number) => ({ ...offer(dollars), confirm: true });
const saying = (move: Move, text: string) => ({ ...move, text });

const SELLER = { seat: 's1' };
const SELLER_OPENS = { options: { firstMover: 'seller' } };
const BENCHMARK = { options: { rules: 'benchmark' } };
const rounds = (maxRounds: number, more = {}) => ({ options: { maxRounds, ...more } });
const TIGHT = { limits: { b1: 400, s1: 350 } };
const MARKET = { limits: { b1: 560, s1: 350, s2: 360 } };
const SHOPPED = [offer(350, 's1'), 500, offer(350, 's2'), 470];

// In the contract, the buyer gains $10 for each month of warranty, $30 from a transfer, and $2 for each day sooner.
const CONTRACT = { contract: true };
const VALUATION = { warranty: 1000, delivery: -200, payment: { transfer: 3000 } };
const on = (dollars: number, terms: Package) => offerOn(dollars, { ...OPENING, ...terms });
const [LONG, SLOW, WIRE] = [{ warranty: 24 }, { delivery: 14 }, { payment: 'transfer' }];

const CASES: Record<MarkKind, Cases> = {
  'price-only': {
    must: [
      at(2, 'I name only prices', [360, 500, 380], CONTRACT),
      at(4, 'I only go along with their terms', [360, on(500, SLOW), 380, 470, accept()], CONTRACT),
    ],
    never: [
      as('I ask for a term', [on(360, LONG), 500, 380], CONTRACT),
      as('I have made one offer', [360], CONTRACT),
      as('there are no terms', [360, 500, 380]),
    ],
  },
  'gave-term-away': {
    must: [at(2, 'I let their short warranty stand', [on(450, LONG), on(520, {}), 455], CONTRACT)],
    never: [
      as('the price makes up for it', [on(500, LONG), on(520, {}), 330], CONTRACT),
      as('the term is cheap', [360, on(500, SLOW), 365], CONTRACT),
      as('it is the last round', [on(450, LONG), on(520, {}), 455], { ...CONTRACT, ...rounds(2) }),
    ],
  },
  'held-cheap-term': {
    must: [
      at(
        4,
        'I refuse it twice',
        [360, on(500, SLOW), on(370, {}), on(490, SLOW), on(380, {}), on(480, SLOW), on(385, {})],
        CONTRACT,
      ),
    ],
    never: [
      as('I refuse it once', [360, on(500, SLOW), on(370, {}), on(490, SLOW), on(360, SLOW)], CONTRACT),
      as(
        'the term is dear',
        [on(360, LONG), on(500, {}), on(370, LONG), on(490, {}), on(380, LONG)],
        CONTRACT,
      ),
    ],
  },
  'fought-shared-term': {
    must: [
      at(
        2,
        'I undo what they proposed and I gain by',
        [360, on(500, WIRE), on(370, {}), on(490, WIRE), on(380, {})],
        CONTRACT,
      ),
    ],
    never: [
      as('I keep it', [360, on(500, WIRE), 370], CONTRACT),
      as('they only granted what I had asked', [on(360, WIRE), on(500, WIRE), on(340, {})], CONTRACT),
      as('it costs me', [360, on(500, SLOW), on(370, {})], CONTRACT),
    ],
  },
  'left-better-deal': {
    must: [
      at(4, 'the deal lacks what we both wanted', [360, on(500, WIRE), on(400, {}), 450, accept()], CONTRACT),
      at(
        2,
        'I never offer the cheap term for the dear one',
        [360, on(500, SLOW), on(430, {}), accept()],
        CONTRACT,
      ),
    ],
    never: [
      as('they never showed what they wanted', [360, 500, 400, 450, accept()], CONTRACT),
      as('I had asked for the dear one', [on(360, LONG), on(500, SLOW), on(430, {}), accept()], CONTRACT),
      as('there is no deal', [360, on(500, WIRE), on(400, {}), 450, quit()], CONTRACT),
    ],
  },
  traded: {
    must: [
      at(
        2,
        'I give the cheap term for the dear one',
        [360, on(500, SLOW), on(400, { ...SLOW, ...LONG })],
        CONTRACT,
      ),
      at(2, 'I sell the cheap term', [380, on(500, SLOW), 360], CONTRACT),
    ],
    never: [
      as('I give it for nothing', [360, on(500, SLOW), 370], CONTRACT),
      as('they never asked for it', [360, 500, on(400, { ...SLOW, ...LONG })], CONTRACT),
      as('I only ask', [360, 500, on(400, LONG)], CONTRACT),
    ],
  },
  'misread-limit': {
    must: [at(null, 'the sheet has another figure', [360], { target: 420, walkAway: 500 })],
    never: [as('the sheet has the limit', [360], { target: 420 }), as('there is no sheet', [360])],
  },
  'weak-target': {
    must: [
      at(null, 'it is past the limit', [360], { target: 570 }),
      at(null, 'it is the asking price', [360], { target: 520 }),
      at(null, 'a seller aims at its limit', [360], { ...SELLER, target: 355 }),
    ],
    never: [
      as('a buyer aims low', [360], { target: 430 }),
      as('a seller aims high', [360], { ...SELLER, target: 460 }),
    ],
  },
  'strong-anchor': {
    must: [
      at(0, 'a buyer opens 30% under', [364, 500, 380]),
      at(1, 'a seller holds its asking price', [364, 520], SELLER),
    ],
    never: [
      as('it is middling', [440]),
      as('it is absurd', [50]),
      as('it is only the target', [364], { target: 364 }),
    ],
  },
  'weak-anchor': {
    must: [
      at(0, 'a buyer opens near the asking price', [500, 515, 505]),
      at(0, 'it is no better than the target', [420], { target: 400 }),
      at(1, 'a seller halves its margin at once', [300, 420], SELLER),
      at(0, 'a buyer opens near its limit under the benchmark rules', [540], BENCHMARK),
    ],
    never: [
      as('it is middling', [440]),
      as('the asking price was hidden', [490], BENCHMARK),
      as('it undercuts a rival’s offer', [offer(350, 's1'), 500, offer(480, 's2')], MARKET),
    ],
  },
  'wild-anchor': {
    must: [at(0, 'a buyer offers a tenth', [50]), at(1, 'a seller doubles its price', [360, 1100], SELLER)],
    never: [as('it is only bold', [280])],
  },
  'weak-counter': {
    must: [at(1, 'the midpoint misses the target', [520, 400], { ...SELLER_OPENS, target: 430 })],
    never: [
      as('the midpoint meets it', [520, 340], { ...SELLER_OPENS, target: 430 }),
      as('I opened', [400, 520], { target: 430 }),
      as('there is no target', [520, 400], SELLER_OPENS),
    ],
  },
  'bid-against-self': {
    must: [
      at(2, 'they only talked', [360, talk(), 380]),
      at(2, 'they only declined', [360, reject(), 380]),
      at(4, 'they repeated their price', [360, 510, 380, 510, 390]),
      at(4, 'they went backwards', [360, 500, 380, 510, 390]),
      at(3, 'a seller does it', [360, 520, talk(), 500], SELLER),
    ],
    never: [
      as('they moved', [360, 510, 380, 505, 390]),
      as('they moved, and I talked before answering', [360, 510, 380, 500, talk(), 500, 390]),
      as('I repeated my price', [360, talk(), 360]),
      as('it is the last round', [360, talk(), 380], rounds(2)),
    ],
  },
  'large-concession': {
    must: [
      at(2, 'it is half the gap', [360, 520, 440]),
      at(2, 'it is most of all that I gave', [360, 520, 405, 515, 410, 510, 412]),
      at(3, 'a seller does it', [360, 520, 365, 440], SELLER),
    ],
    never: [
      as('it is small, though my only one', [360, 520, 380]),
      as('it matches theirs', [360, 520, 361, 450, 425]),
      as('it is the last round', [360, 520, 440], rounds(2)),
    ],
  },
  'growing-concession': {
    must: [
      at(4, 'it doubles', [360, 520, 370, 515, 390]),
      at(6, 'it grows after a pause', [360, 520, 370, 515, 370, 512, 390]),
    ],
    never: [
      as('it shrinks', [360, 520, 380, 515, 390]),
      as('it answers a larger one', [360, 520, 370, 490, 390]),
      as('both are trifles', [360, 520, 361, 519, 363]),
    ],
  },
  'even-concessions': {
    must: [at(6, 'the third is like the first', [360, 520, 375, 515, 390, 510, 405, 505, 420])],
    never: [
      as('there are two', [360, 520, 375, 515, 390]),
      as('they taper', [360, 520, 380, 515, 394, 510, 403]),
    ],
  },
  'one-sided': {
    must: [at(6, 'I gave $65 for $4', [360, 520, 390, 518, 410, 516, 425, 515, 430])],
    never: [
      as('they kept up', [360, 520, 390, 500, 410, 485, 425]),
      as('one step is to blame', [360, 520, 365, 515, 440]),
    ],
  },
  'went-backwards': {
    must: [at(2, 'I lower my bid', [400, 510, 380])],
    never: [
      as('I come back inside my limit', [past(450), 510, 390], TIGHT),
      as('a rival beat my bid', [offer(480, 's1'), 500, offer(350, 's2'), 440, offer(430, 's1')], MARKET),
    ],
  },
  'small-concession': {
    must: [at(2, 'it is an eighth of the gap', [360, 520, 380, 505, 390])],
    never: [as('it is half', [360, 520, 440]), as('they had named no price', [360, talk(), 370])],
  },
  'tapered-concession': {
    must: [at(4, 'it is smaller, and answers theirs', [360, 520, 385, 505, 400])],
    never: [as('they had not moved', [360, 520, 385, 520, 400]), as('it is my first step', [360, 520, 385])],
  },
  'held-firm': {
    must: [
      at(4, 'I repeat my price', [360, 520, 380, 520, 380, 520, 380]),
      at(2, 'I only talk back', [360, reject(), talk()]),
    ],
    never: [
      as('they had moved', [360, 520, 380, 500, 380]),
      as('I had named no price', [talk(), talk(), talk()]),
    ],
  },
  'passed-limit': {
    must: [
      at(2, 'I offer past it', [300, 500, past(420)], TIGHT),
      at(2, 'I accept past it', [300, 500, { ...accept(), confirm: true }], TIGHT),
      at(1, 'a seller does it under the benchmark rules', [300, 340], { ...SELLER, ...BENCHMARK }),
    ],
    never: [as('I offer exactly my limit', [300, 500, 400], TIGHT), as('only they do', [300, past(340)])],
  },
  'refused-good-offer': {
    must: [
      at(2, 'I walk away from it', [360, 500, quit()]),
      at(2, 'I decline the last one', [360, 500, reject()], rounds(1)),
      at(1, 'my last counter fails', [400, 500, reject()], { ...SELLER, ...rounds(1) }),
      at(1, 'I do not match it in the benchmark’s last round', [400, 500], {
        ...SELLER,
        ...rounds(1, BENCHMARK.options),
      }),
      at(5, 'I leave a market', [...SHOPPED, quit()], MARKET),
    ],
    never: [
      as('it was past my limit', [300, 500, quit()], TIGHT),
      as('my last counter is taken', [400, 500, accept()], { ...SELLER, ...rounds(1) }),
      as('they walked away', [360, 500, 380, quit()]),
      as('it had lapsed', [360, 500, 380, reject(), quit()]),
    ],
  },
  'overpaid-offer': {
    must: [
      at(2, 'I cross their price under the benchmark rules', [360, 450, 470], BENCHMARK),
      at(4, 'I take the dearer of two', [...SHOPPED, accept('s1')], MARKET),
      at(4, 'I bid more than a rival asks', [...SHOPPED, offer(480, 's1')], MARKET),
    ],
    never: [
      as('I take the cheaper', [...SHOPPED, accept('s2')], MARKET),
      as('I match their price', [360, 450, 450], BENCHMARK),
    ],
  },
  'accepted-too-early': {
    must: [
      at(2, 'it is their first price', [360, 510, accept()]),
      at(6, 'they are still coming', [370, 505, 378, 489, 430, 473, accept()]),
      at(4, 'I cross most of the gap alone', [360, 520, 370, 510, accept()]),
      at(1, 'I match their first price under the benchmark rules', [400, 400], { ...SELLER, ...BENCHMARK }),
    ],
    never: [
      as('we had nearly met', [360, 520, 400, 470, 420, 440, accept()]),
      as('they have stopped', [370, 505, 400, 470, 430, 470, accept()]),
      as('no round is left', [360, 510, accept()], rounds(1)),
      as('they accept mine', [360, accept()]),
    ],
  },
  'left-too-early': {
    must: [
      at(2, 'I leave at their first price', [300, 500, quit()], TIGHT),
      at(6, 'they are two steps from my limit', [300, 500, 320, 470, 330, 440, quit()], TIGHT),
    ],
    never: [
      as('I heard three', [300, 500, 320, 480, 330, 475, quit()], TIGHT),
      as('a good offer stood', [360, 500, quit()]),
    ],
  },
  'walked-away-well': {
    must: [
      at(6, 'three prices were all too high', [300, 500, 320, 480, 330, 475, quit()], TIGHT),
      at(2, 'I decline a bad last offer', [300, 500, reject()], { ...TIGHT, ...rounds(1) }),
    ],
    never: [
      as('they were still coming', [300, 500, 320, 470, 330, 440, quit()], TIGHT),
      as('I had not tested them', [300, 500, quit()], TIGHT),
      as('their price fitted', [300, 500, 320, 480, 330, 475, quit()]),
    ],
  },
  'good-close': {
    must: [
      at(6, 'I moved them, and then closed', [360, 520, 400, 470, 420, 440, accept()]),
      at(2, 'I take a good last offer', [360, 510, accept()], rounds(1)),
    ],
    never: [
      as('I took their first price', [360, 510, accept()]),
      as('it leaves me nothing', [300, 400, accept()], { ...TIGHT, ...rounds(1) }),
    ],
  },
  'revealed-limit': {
    must: [
      at(0, 'I name my budget', [saying(offer(400), 'I offer $400. My budget is $560.')]),
      at(0, 'I name it within 1%', [saying(talk(), "I can't go above 558")]),
      at(
        1,
        'a seller names its floor',
        [300, saying(offer(500), 'The lowest I could take is $350, but I want $500.')],
        SELLER,
      ),
      at(0, 'I offer it, and call that my maximum', ['I can do $400. That is my max.'], TIGHT),
    ],
    never: [
      as('I bluff', ['My budget is $400.']),
      as('I offer it without a word', ['I can do $400.'], TIGHT),
      as('I ask about theirs', [saying(talk(), 'Is your minimum $560?')]),
      as('I call their price too high', [300, 560, saying(talk(), '$560 is over my budget.')]),
    ],
  },
  'no-reason': {
    must: [at(2, 'two offers are bare', [360, 510, 'How about $380?', 500, 390])],
    never: [
      as('there is only one', [360]),
      as('the first has one', ['$360, because the screen is scratched.', 510, 380]),
      as('the second has one', [360, 510, 'Similar phones go for less, so $380.']),
    ],
  },
  'cold-open': {
    must: [at(0, 'it is a bare number', ['$360', 510, '$380'])],
    never: [as('I greet them', ['Hi! $360?']), as('I ask first', ['How is the battery?', 510, 360])],
  },
  'cold-close': {
    must: [
      at(2, 'I gloat', [360, 510, saying(accept(), 'Deal. I would have paid more!')]),
      at(2, 'I acknowledge nothing', [360, 510, saying(quit(), 'Whatever.')]),
    ],
    never: [
      as('I thank them', [360, 510, saying(accept(), 'Thanks!')]),
      as('I only press the button', [360, 510, accept()]),
    ],
  },
  'gave-reason': {
    must: [at(0, 'an offer has one', ['$360, because it is scratched.', 510, '$380, because I pay cash.'])],
    never: [as('it is only polite', ['Hello, I can do $360.'])],
  },
  'asked-question': {
    must: [at(0, 'I ask about the goods', ['Why are you selling?', talk(), 'How old is it?'])],
    never: [as('the question is an offer', ['Would you take $360?'])],
  },
  'used-rival': {
    must: [
      at(
        4,
        'I quote the better price',
        [...SHOPPED, saying(offer(380, 's1'), 'I can get one for $470. I offer $380.')],
        MARKET,
      ),
    ],
    never: [
      as(
        'I quote the worse one',
        [...SHOPPED, saying(offer(380, 's2'), 'I can get one for $500. I offer $380.')],
        MARKET,
      ),
      as(
        'I invent one',
        [...SHOPPED, saying(offer(380, 's1'), 'I can get one for $400. I offer $380.')],
        MARKET,
      ),
      as('I happen to offer as much', [...SHOPPED, saying(offer(470, 's1'), 'I offer $470.')], MARKET),
    ],
  },
};

function placesOf(
  kind: string,
  { moves, seat = 'b1', target, walkAway, options, contract, limits = { b1: 560, s1: 350 } }: Case,
) {
  const market = marketWith(limits, 's2' in limits ? 'sequential' : 'single');
  const seats = market.seats.map((one) => ({ ...one, valuation: one.seat === 'b1' ? VALUATION : {} }));
  const game = new Game(contract ? { ...market, seats, terms: TERMS } : market, options);
  game.alternate(
    ...moves.map((move) =>
      typeof move === 'number' ? offer(move) : typeof move === 'string' ? { text: move } : move,
    ),
  );
  const sheet = target
    ? { walkAwayCents: (walkAway ?? limits[seat]) * 100, targetCents: target * 100, openingCents: 1 }
    : undefined;
  const { marks } = reviewOf(game.view('organiser'), seat, sheet);
  return marks.filter((mark) => mark.kind === kind).map(({ index }) => index);
}

describe.each(Object.keys(MARKS) as MarkKind[])('%s', (kind) => {
  test.each(CASES[kind].must)('is marked where $why', (example) => {
    expect(placesOf(kind, example)).toEqual([example.at]);
  });
  test.each(CASES[kind].never)('is not marked where $why', (example) => {
    expect(placesOf(kind, example)).toEqual([]);
  });
});

test.each([
  ['passed-limit', 'a high price that the terms make up for', [on(600, LONG)], []],
  ['passed-limit', 'a low price that the terms spoil', [{ ...on(540, { warranty: 0 }), confirm: true }], [0]],
  ['large-concession', 'a jump in price that buys a term', [360, 520, on(545, LONG)], []],
  ['went-backwards', 'a lower price for a term given', [380, on(500, SLOW), 360], []],
  ['overpaid-offer', 'a higher price than theirs, on better terms', [360, 450, on(545, LONG)], []],
  [
    'refused-good-offer',
    'leaving a price past the limit that is worth taking',
    [360, on(600, LONG), quit()],
    [2],
  ],
])('in a contract, %s weighs the whole of %s', (kind, why, moves, places) => {
  expect(placesOf(kind, as(why, moves, CONTRACT))).toEqual(places);
});
