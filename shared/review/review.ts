import { bestJoint, jointOn, type Pair } from '../engine/frontier.ts';
import { priceOn, repriced, valueOf } from '../engine/offer.ts';
import { opposite, roleOf, threadOf } from '../engine/thread.ts';
import type { View } from '../protocol/match.ts';
import type { Habits, Mark, Preparation, Review, Takings, Tone } from '../protocol/practice.ts';
import { CLOSING_MARKS } from './marks/closing.ts';
import { CONCEDING_MARKS } from './marks/conceding.ts';
import { OPENING_MARKS } from './marks/opening.ts';
import type { Rule } from './marks/rule.ts';
import { SHEET_MARKS } from './marks/sheet.ts';
import { TRADING_MARKS } from './marks/trading.ts';
import { WORD_MARKS } from './marks/words.ts';
import { counterpartsOf, movement, pricesBy, stakeAt, stepsOf, type Step } from './steps.ts';
import { givesReason, questionsIn } from './wording.ts';

const MOVE_MARKS = {
  ...OPENING_MARKS,
  ...CLOSING_MARKS,
  ...CONCEDING_MARKS,
  ...TRADING_MARKS,
  ...WORD_MARKS,
};

export type MarkKind = keyof typeof MOVE_MARKS | keyof typeof SHEET_MARKS;

/** Every kind of mark, with its title, tone and advice. */
export const MARKS: Record<MarkKind, Omit<Rule<never>, 'find'>> = { ...MOVE_MARKS, ...SHEET_MARKS };

export const GRAVITY: Record<Tone, number> = { good: 0, slip: 1, mistake: 4, blunder: 16 };
const MOST_LESSONS = 3;
/** Repeats make a kind graver, but never as grave as the next tone. */
const MOST_REPEATS = 3;

export const isMistake = ({ tone }: Pick<Mark, 'tone'>): boolean => tone !== 'good';

/** One seat's review. The view must show every limit: one after the reveal, or an organiser's. */
export function reviewOf(view: View, seat: string, preparation?: Preparation): Review {
  const steps = stepsOf(view, seat, preparation);
  const marks = [
    ...(preparation ? sheetMarks(view, seat, preparation) : []),
    ...steps.flatMap((step) => marksBy<Step>(MOVE_MARKS, step, step.index)),
  ];
  const takings = takingsOf(view, seat);
  return { seat, marks, lessons: lessonsIn(marks), takings, habits: habitsOf(view, seat, steps, takings) };
}

function marksBy<Subject>(
  rules: Record<string, Rule<Subject>>,
  subject: Subject,
  index: number | null,
): Mark[] {
  return Object.entries(rules).flatMap(([kind, { title, tone, estimate, find }]) => {
    const finding = find(subject);
    return finding ? { kind, title, tone, index, ...finding, ...(estimate && { estimate }) } : [];
  });
}

function sheetMarks(view: View, seat: string, preparation: Preparation): Mark[] {
  const role = roleOf(seat);
  const known = view.seats.filter((other) =>
    role === 'seller' ? other.seat === seat : view.rules === 'standard',
  );
  const asked = known.flatMap(({ askingCents }) => askingCents ?? []);
  const askingCents = asked.length > 0 ? Math.min(...asked) : undefined;
  return marksBy(SHEET_MARKS, { ...preparation, ...stakeAt(view, seat), askingCents }, null);
}

function lessonsIn(marks: Mark[]): Mark[] {
  const mistakes = marks.filter(isMistake);
  const weight = ({ kind, tone, estimate }: Mark) =>
    GRAVITY[tone] *
    (estimate ? 0.5 : Math.min(MOST_REPEATS, mistakes.filter((mark) => mark.kind === kind).length));
  return mistakes
    .filter((mark) => mistakes.find(({ kind }) => kind === mark.kind) === mark)
    .toSorted((a, b) => weight(b) - weight(a))
    .slice(0, MOST_LESSONS);
}

/** The only part of a review that uses the other side's secrets. */
export function takingsOf(view: View, seat: string): Takings {
  const stake = stakeAt(view, seat);
  const { role, currency } = stake;
  const pairWith = (other: string): Pair =>
    role === 'buyer' ? [stake, stakeAt(view, other)] : [stakeAt(view, other), stake];
  const zoneWith = (other: string) => bestJoint(pairWith(other));
  const [widest = ''] = counterpartsOf(view, seat).toSorted((a, b) => zoneWith(b) - zoneWith(a));
  const deals = (view.outcome?.legs ?? [view.outcome]).flatMap((result) =>
    result?.[role] === seat && result.priceCents
      ? { priceCents: result.priceCents, terms: result.terms, other: result[opposite(role)] ?? widest }
      : [],
  );
  type Measure = (deal: (typeof deals)[number]) => number;
  const total = (value: Measure) => deals.reduce((sum, deal) => sum + value(deal), 0);
  const mean = (value: Measure) => Math.round(total(value) / deals.length);
  const counterpart = deals[0]?.other ?? widest;
  const zoneCents = total(({ other }) => zoneWith(other)) + (view.legs - deals.length) * zoneWith(widest);
  const keptCents = total((deal) => valueOf(stake, deal));
  return {
    ...(currency && { currency }),
    priceCents: deals.length > 0 ? mean(({ priceCents }) => priceCents) : null,
    counterpart,
    theirLimitCents: stakeAt(view, counterpart).limitCents,
    zoneCents,
    keptCents,
    leftCents: Math.max(0, zoneCents - keptCents),
    ...(view.terms &&
      deals.length > 0 && {
        contract: {
          listedCents: mean((deal) => priceOn(stake, deal, undefined)),
          jointCents: total(({ other, terms }) => jointOn(pairWith(other), terms)),
        },
      }),
  };
}

function habitsOf(view: View, seat: string, steps: Step[], { counterpart }: Takings): Habits {
  const messages = repriced(view.messages, stakeAt(view, seat));
  const role = roleOf(seat);
  const offers = steps.filter(({ offerCents }) => offerCents !== null);
  const first = messages.find(
    ({ from, to, priceCents }) => priceCents !== null && (from === seat || to === seat),
  );
  const threads = [...new Set(messages.map(({ leg }) => leg))].map((leg) =>
    threadOf(messages, seat, counterpart, leg),
  );
  const moved = (by: string) =>
    threads.reduce((sum, thread) => sum + movement(roleOf(by), pricesBy(thread, by)), 0);
  return {
    openedFirst: first ? roleOf(first.from) === role : null,
    openingCents: (offers[0] && messages[offers[0].index]?.priceCents) ?? null,
    givenCents: moved(seat),
    receivedCents: moved(counterpart),
    offers: offers.length,
    offersWithReason: offers.filter(({ message }) => givesReason(message.text)).length,
    questions: steps.reduce((sum, { message }) => sum + questionsIn(message.text), 0),
  };
}
