import { z } from 'zod';
import { RECRUITERS } from '../studies/endings.ts';
import { Action, Cents, Id, Role } from './match.ts';
import { Ending, StudyMode } from './studies.ts';

// All that a participant sends or is sent. It names no cell, step or item, since a name can give a condition away.

export const Value = z.union([z.number(), z.string().max(5000), z.null()]);
export type Value = z.infer<typeof Value>;

const asked = { text: z.string(), optional: z.boolean() };
const Question = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('likert'), ...asked, points: z.int(), low: z.string(), high: z.string() }),
  z.object({ kind: z.literal('choice'), ...asked, options: z.array(z.string()) }),
  z.object({
    kind: z.literal('number'),
    ...asked,
    min: z.number().optional(),
    max: z.number().optional(),
    whole: z.boolean(),
  }),
  z.object({ kind: z.literal('text'), ...asked, maxLength: z.int() }),
]);
export type Question = z.infer<typeof Question>;

/** Parsing an item with it leaves out the right answer, and all else that is not for participants. */
export const asQuestion = (item: unknown): Question => Question.parse(item);

const Debrief = z.object({ text: z.string(), truths: z.array(z.string()) });

const Farewell = z.object({
  kind: z.literal('ended'),
  ending: Ending,
  code: z.string().nullable(),
  url: z.string().nullable().describe('Back to the recruiter.'),
  recruiter: z.string(),
  pay: z
    .object({
      currency: z.string(),
      bonusCents: z.int(),
      waitingCents: z.int(),
      payCode: z.string().nullable().describe('What someone from the plain link quotes to be paid.'),
    })
    .nullable(),
  debrief: Debrief.nullable().describe('For someone who was misled, and left before the debrief.'),
});
export type Farewell = z.infer<typeof Farewell>;

const Brief = z.object({
  headline: z.string(),
  role: Role,
  limitCents: Cents,
  currency: z.string(),
  paragraphs: z.array(z.string()),
});
export type Brief = z.infer<typeof Brief>;

const page = { title: z.string(), text: z.string() };
const Screen = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('consent'), ...page, notices: z.array(z.string()) }),
  z.object({ kind: z.literal('instructions'), ...page }),
  z.object({
    kind: z.literal('questions'),
    ...page,
    questions: z.array(Question),
    values: z.array(Value).describe('Saved so far.'),
    attempt: z.int(),
    check: z
      .object({
        instructions: z.array(z.string()),
        triesLeft: z.int(),
        hints: z.array(z.string().nullable()).describe('For each answer that was wrong on the last try.'),
      })
      .nullable(),
  }),
  z.object({
    kind: z.literal('before-match'),
    ...page,
    notices: z.array(z.string()),
    brief: Brief.nullable().describe('Null where they must first be paired.'),
  }),
  z.object({
    kind: z.literal('waiting'),
    since: z.number(),
    until: z.number(),
    notices: z.array(z.string()),
    confirmBy: z
      .number()
      .nullable()
      .describe('Someone has come, and both must say by then that they are there.'),
    confirmed: z.boolean(),
  }),
  z.object({
    kind: z.literal('starting'),
    brief: Brief,
    notices: z.array(z.string()),
    startsAt: z.number(),
    ready: z.boolean(),
  }),
  z.object({
    kind: z.literal('table'),
    matchId: Id,
    partnerLeavesAt: z.number().nullable().describe('While the partner is away: when the match is given up.'),
    interrupted: z.boolean(),
  }),
  z.object({ kind: z.literal('survey-link'), ...page, url: z.string() }),
  z.object({ kind: z.literal('debrief'), title: z.string(), ...Debrief.shape }),
  Farewell,
]);
export type Screen = z.infer<typeof Screen>;
export type ScreenOf<Kind extends Screen['kind']> = Extract<Screen, { kind: Kind }>;

export const Participation = z.object({
  title: z.string(),
  contact: z.string(),
  mode: StudyMode,
  receipt: z.string().nullable().describe('The key to all later calls. Null where nothing is stored.'),
  at: z.int().describe('Names the step. A call for another step changes nothing.'),
  progress: z.number().describe('From 0 to 1.'),
  recordsPasteAndTabs: z.boolean(),
  screen: Screen,
});
export type Participation = z.infer<typeof Participation>;

export const DoorQuery = z.object({ recruiter: z.string().describe('The last part of the entry link.') });
export const Door = z.object({
  title: z.string(),
  contact: z.string(),
  id: z.object({ parameter: z.string(), name: z.string() }).nullable(),
});
export type Door = z.infer<typeof Door>;

export const Arrival = z.object({
  recruiter: z.enum(RECRUITERS),
  query: z.record(z.string(), z.string()).describe("The link's parameters."),
});
export type Arrival = z.infer<typeof Arrival>;

export const WithReceipt = z.object({ receipt: z.string().max(100) });
export const Pulse = WithReceipt.extend({
  wait: z
    .number()
    .min(0)
    .max(5)
    .default(0)
    .describe('Seconds to hold the answer. A hidden tab cannot rely on its timers.'),
});
export const Confirming = WithReceipt.extend({
  ready: z
    .boolean()
    .default(false)
    .describe('True once the brief is read. False only says that you are there.'),
});
export type Confirming = z.infer<typeof Confirming>;
const AtStep = WithReceipt.extend({ at: z.int(), attempt: z.int().default(1) });
export const Answering = AtStep.extend({ item: z.int().min(0), value: Value });
export type Answering = z.infer<typeof Answering>;
export const Onward = AtStep.extend({
  agrees: z.boolean().optional().describe('At the consent step.'),
  values: z.array(Value).max(100).optional().describe('Of every question.'),
});
export type Onward = z.infer<typeof Onward>;

export const MoveNote = WithReceipt.extend({
  matchId: Id,
  key: Id,
  readAs: z.enum([...Action.options, 'ambiguous', 'none']),
  readPriceCents: Cents.nullable(),
  corrected: z.boolean(),
  pasted: z.boolean(),
  tabAway: z.boolean(),
});
export type MoveNote = z.infer<typeof MoveNote>;

export const SurveyReturn = z.object({ token: z.string().max(200), rid: z.string().max(100) });
