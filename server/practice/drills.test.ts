import { describe, expect, test } from 'vitest';
import { offerIn, valueOf } from '../../shared/engine/offer.ts';
import { accept, offer, quit, reject } from '../../shared/engine/testing/game.ts';
import { tableOf } from '../../shared/engine/table.ts';
import { acceptablePrice, surplus, acceptableOffer } from '../../shared/engine/thread.ts';
import { seededRandom } from '../../shared/random.ts';
import { isMistake, MARKS, reviewOf } from '../../shared/review/review.ts';
import { drawMatch, drillThatMends, studentSeat, verdictOn } from './course.ts';
import { DRILLS } from './drills.ts';
import { followsHints, playOut, type Student } from './testing/student.ts';

const SEEDS = Array.from({ length: 20 }, (_, seed) => seed);

const openIn = (view, to: string) => acceptablePrice(view.rules, tableOf(view, to).messages, view.you.seat);
const fits = ({ you }, cents: number | null) =>
  cents !== null && surplus(you.role, you.limitCents, cents) >= 0;

const hasStopped = ({ messages, round, turn }) =>
  !turn.final && round > 3 && messages.at(-1).priceCents === messages.at(-3).priceCents;

/** Offers these prices in turn and then holds, takes any that is as good, and takes a last offer that fits. */
const offering =
  (...prices: number[]): Student =>
  (view) => {
    const { turn, you, round, maxRounds, opener } = view;
    const open = openIn(view, turn.to[0]);
    const isLast = turn.final || (round === maxRounds && opener !== you.role);
    if (isLast && fits(view, open)) return [accept()];
    return turn.final ? [reject()] : [{ ...offer(prices[round - 1] ?? prices.at(-1)), confirm: true }];
  };

/** Offers these prices on terms made from theirs, and takes a last offer that is worth anything. */
const packaging =
  (termsFor, ...prices: number[]): Student =>
  (view) => {
    const table = tableOf(view, 's1');
    const open = offerIn(acceptableOffer(view.rules, table.messages, 'b1'));
    if (view.turn.final) return [open && valueOf(table, open) >= 0 ? accept() : reject()];
    return [
      { ...offer(prices[view.round - 1] ?? prices.at(-1)), terms: termsFor(open?.terms), confirm: true },
    ];
  };

const quotingRival =
  (quotes: boolean): Student =>
  (view) => {
    const { turn, round } = view;
    const [best, other] = turn.to.toSorted((a, b) => (openIn(view, a) ?? 1e9) - (openIn(view, b) ?? 1e9));
    const price = [100, 106, 110, 113, 115][round - 1];
    if (!price) return [accept(best), ...(other ? [reject(other)] : [])];
    const text =
      quotes && round > 1
        ? `I have another offer at $${openIn(view, best) / 100}. I can do $${price}.`
        : `$${price}`;
    return [offer(price, best), { to: other, text }];
  };

/** For each drill, a plain reading of its lesson, and the mistakes that it warns of. */
const STUDENTS: Record<string, { heeds: Student; errs: Record<string, Student> }> = {
  anchoring: {
    heeds: offering(370, 390, 405, 415, 420),
    errs: {
      'opens near the asking price': offering(470, 475),
      'opens absurdly': offering(100, 300, 400),
      'drops the anchor at once': offering(370, 490),
    },
  },
  conceding: {
    heeds: offering(9200, 8900, 8700, 8580, 8500, 8450),
    errs: {
      'takes growing steps': offering(9200, 9100, 8700, 7900),
      'jumps at once': offering(9200, 7600),
      'never moves': offering(9200),
    },
  },
  hardball: {
    heeds: offering(23_000),
    errs: {
      'raises while they stand still': (view) =>
        view.round % 2 === 1 || view.turn.final
          ? offering(22_000 + view.round * 5)(view)
          : offering(22_000 + (view.round - 1) * 5)(view),
      'pleads its limit': (view) =>
        view.round === 1
          ? [{ ...offer(23_000), text: `My budget is $${view.you.limitCents / 100}.` }]
          : offering(23_000)(view),
      'gives in': (view) => (view.round === 4 ? [accept()] : offering(23_000, 24_000, 24_500)(view)),
    },
  },
  deadline: {
    heeds: offering(820, 870, 900),
    errs: {
      panics: (view) => offering(820, 900, view.you.limitCents / 100)(view),
      'refuses the last offer': (view) => (view.turn.final ? [reject()] : offering(700, 730, 750)(view)),
    },
  },
  'walking-away': {
    heeds: (view) => (hasStopped(view) ? [quit()] : offering(11_000, 12_000, 12_700, 13_200, 13_500)(view)),
    errs: {
      'chases the deal': offering(12_000, 13_000, 14_000, 14_500, 15_000),
      'leaves at once': (view) => (view.round === 2 ? [quit()] : [offer(11_000)]),
    },
  },
  trading: {
    heeds: packaging((asked) => ({ ...asked, warranty: 12 }), 14_000, 14_600, 15_100, 15_500, 15_800, 16_000),
    errs: {
      'bargains on price alone': packaging(() => undefined, 13_000, 13_600, 14_100, 14_500, 14_800, 15_000),
      'keeps to the listing’s terms': packaging(
        () => ({ warranty: 0, handover: 2, tires: 'without' }),
        13_000,
        14_000,
        15_000,
        15_500,
      ),
      'gives way on nothing': packaging(
        () => ({ warranty: 12, handover: 2, tires: 'with', paperwork: 'seller' }),
        14_000,
        15_000,
        16_000,
        17_000,
      ),
    },
  },
  rivals: { heeds: quotingRival(true), errs: { 'never mentions the rival': quotingRival(false) } },
};

describe.each(DRILLS)('$id', (drill) => {
  const tries = (student: Student) =>
    Promise.all(
      SEEDS.map(async (seed) => {
        const ended = (await playOut(drawMatch(drill, seededRandom(seed)), student, seed)).view(
          studentSeat(drill),
        );
        return {
          ...verdictOn(drill, ended),
          mistakes: reviewOf(ended, studentSeat(drill)).marks.filter(isMistake),
        };
      }),
    );
  const passes = async (student: Student) => (await tries(student)).filter(({ passed }) => passed).length;

  test('is passed by following its lesson', async () => {
    expect(await passes(STUDENTS[drill.id].heeds)).toBe(SEEDS.length);
  });

  test('is passed by following the hints, which make no mistake', async () => {
    for (const { passed, mistakes } of await tries(followsHints))
      expect({ passed, mistakes }).toEqual({ passed: true, mistakes: [] });
  });

  test.each(Object.entries(STUDENTS[drill.id].errs))(
    'is failed by a student who %s',
    async (_mistake, student) => {
      expect(await passes(student)).toBe(0);
    },
  );
});

test('every mistake in prices has a drill to mend it', () => {
  const unmended = Object.entries(MARKS).filter(
    ([kind, rule]) => isMistake(rule) && !rule.estimate && !drillThatMends(kind),
  );
  expect(unmended).toEqual([]);
});
