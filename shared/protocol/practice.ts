import { z } from 'zod';
import { NewMatch } from './api.ts';
import { Briefing } from './briefing.ts';
import { Cents, Id, Message, Role, Seat, View } from './match.ts';

/** What a player plans before a match. In a contract, its prices are on the listing's terms. */
export const Preparation = z.object({
  walkAwayCents: Cents.describe('The worst price that I would take, as I read it in my brief.'),
  targetCents: Cents.describe('The price that I aim for.'),
  openingCents: Cents.describe('The first price that I plan to name.'),
  guessCents: Cents.optional().describe("My guess at the other side's limit."),
});
export type Preparation = z.infer<typeof Preparation>;

export const Tone = z.enum(['good', 'slip', 'mistake', 'blunder']);
export type Tone = z.infer<typeof Tone>;

export const Mark = z.object({
  kind: z.string().describe('A stable name, for counting.'),
  title: z.string(),
  tone: Tone,
  index: z.int().nullable().describe('Its message in the transcript; null for the preparation sheet.'),
  reason: z.string(),
  better: z.string().optional().describe('A line to try instead.'),
  estimate: z.boolean().optional().describe('A judgement of wording, which nothing is graded on.'),
});
export type Mark = z.infer<typeof Mark>;

const Sum = z.int();

export const Takings = z.object({
  currency: View.shape.currency,
  priceCents: Cents.nullable().describe('Null unless this seat made a deal. The mean, over several legs.'),
  counterpart: Seat.describe('Who the deal was with, or else who could have given the best one.'),
  theirLimitCents: Cents,
  zoneCents: Sum.describe('In a contract, the best joint value. Zero or less where no deal was possible.'),
  keptCents: Sum.describe('Negative for a deal beyond my limit.'),
  leftCents: Sum.describe('The money left on the table.'),
  contract: z
    .object({
      listedCents: Sum.describe("The price on the listing's terms that would have been as good to me."),
      jointCents: Sum.describe('What the deal left the two sides together.'),
    })
    .optional()
    .describe('Of a contract that I agreed.'),
});
export type Takings = z.infer<typeof Takings>;

export const Habits = z.object({
  openedFirst: z.boolean().nullable().describe('Null where nobody named a price.'),
  openingCents: Cents.nullable(),
  givenCents: Sum,
  receivedCents: Sum,
  offers: z.int(),
  offersWithReason: z.int(),
  questions: z.int(),
});
export type Habits = z.infer<typeof Habits>;

export const Review = z.object({
  seat: Seat,
  marks: z.array(Mark),
  lessons: z.array(Mark).describe('At most three mistakes, one of each kind. Work on the first.'),
  takings: Takings,
  habits: Habits,
});
export type Review = z.infer<typeof Review>;

export const SuggestedMove = Message.pick({
  to: true,
  action: true,
  priceCents: true,
  terms: true,
  text: true,
});
export type SuggestedMove = z.infer<typeof SuggestedMove>;

export const Hint = z.object({
  kind: z.string(),
  title: z.string(),
  why: z.string(),
  moves: z.array(SuggestedMove).describe('A whole turn that follows it.'),
});
export type Hint = z.infer<typeof Hint>;

export const Drill = z.object({
  id: Id,
  title: z.string(),
  teaser: z.string(),
  scenario: z.string().nullable(),
  role: Role,
  counterpart: z.string(),
  rounds: z.int(),
  lesson: z.array(z.string()),
  goals: z.array(z.string()),
});
export type Drill = z.infer<typeof Drill>;

export const Course = z.object({ drills: z.array(Drill.extend({ tries: z.int(), passed: z.boolean() })) });
export type Course = z.infer<typeof Course>;

const DrillName = Drill.pick({ id: true, title: true });

export const Verdict = DrillName.extend({
  passed: z.boolean(),
  goals: z.array(z.object({ goal: z.string(), met: z.boolean(), result: z.string().optional() })),
  next: DrillName.nullable(),
});
export type Verdict = z.infer<typeof Verdict>;

/** What a seat has beside the table. */
export const Aids = z.object({
  preparation: Preparation.nullable(),
  mayPrepare: z.boolean(),
  hints: z.boolean(),
  drill: Drill.nullable(),
  retries: Id.nullable().describe('The match that this one branches from.'),
});
export type Aids = z.infer<typeof Aids>;

export const ReviewedTurn = z.object({
  indexes: z.array(z.int()).describe('Its messages in the transcript. Retry it by the first.'),
  tactician: z
    .object({ moves: z.array(SuggestedMove), note: z.string() })
    .nullable()
    .describe('What bot:tactician would have played, from my view alone.'),
});
export type ReviewedTurn = z.infer<typeof ReviewedTurn>;

export const WordingComment = z.object({
  index: z.int(),
  kind: z.string().describe('The mark that it explains.'),
  comment: z.string(),
  rewrite: z.string().optional(),
});
export type WordingComment = z.infer<typeof WordingComment>;

export const Wording = z.object({
  model: z.string(),
  comments: z.array(WordingComment).nullable().describe('Null until they are asked for.'),
});
export type Wording = z.infer<typeof Wording>;

export const FullReview = z.object({
  marks: z
    .array(Mark.extend({ round: z.int().describe('0 for the preparation sheet.') }))
    .describe('Those of `review`, each with its round.'),
  match: View,
  briefing: Briefing,
  review: Review,
  turns: z.array(ReviewedTurn),
  preparation: Preparation.nullable(),
  focus: z
    .object({ advice: z.string(), drill: DrillName.nullable() })
    .nullable()
    .describe('How to work on the first lesson.'),
  verdict: Verdict.nullable(),
  original: z.object({ id: Id, takings: Takings }).nullable().describe('The match that this one retried.'),
  wording: Wording.nullable().describe('Null where no model is configured, or no move is marked.'),
});
export type FullReview = z.infer<typeof FullReview>;

export const Pace = NewMatch.pick({ paceMs: true });
export const Retry = Pace.extend({ index: z.int().min(0).describe('The message of mine to play again.') });
export const Sparring = Pace.extend({ task: Id, role: Role, agent: Id });

export const Trend = z.enum(['growing', 'steady', 'seen', 'fading', 'gone']);
export type Trend = z.infer<typeof Trend>;

export const Habit = Mark.pick({ kind: true, title: true, tone: true, estimate: true }).extend({
  advice: z.string(),
  drill: DrillName.nullable(),
  seenIn: z.array(z.boolean()).describe('For each of the matches.'),
  trend: Trend.describe('`seen` while there are too few matches to tell.'),
});
export type Habit = z.infer<typeof Habit>;

export const Learning = z.object({
  matches: z
    .array(
      z.object({
        id: Id,
        title: z.string(),
        createdAt: z.number(),
        takings: Takings,
        mistakes: z.int(),
        goodMoves: z.int(),
      }),
    )
    .describe('The latest that have a review, oldest first.'),
  habits: z.array(Habit).describe('The most pressing first.'),
});
export type Learning = z.infer<typeof Learning>;
