import { z } from 'zod';
import { RECRUITERS } from '../studies/endings.ts';
import { Id } from './match.ts';
import { Ending, StudyMode } from './studies.ts';

// What a study has gathered. docs/studies.md lists the routes.

export const DataQuery = z.object({ mode: StudyMode.exclude(['preview']).default('real') });
export type DataMode = z.infer<typeof DataQuery>['mode'];

export const BundleQuery = z.object({
  version: z.coerce.number().int().min(1).max(1_000_000).optional().describe('Without it, the draft.'),
});

export const Monitor = z.object({
  target: z.int().describe('Completers wanted in each cell.'),
  steps: z.array(z.string()),
  funnel: z.array(
    z.object({
      cell: z.string().nullable().describe('Null for those who have no condition.'),
      reached: z.record(z.string(), z.int()).describe('By step.'),
      present: z.record(z.string(), z.int()).describe('Those who are on each step now.'),
      endings: z.partialRecord(Ending, z.int()),
      completers: z.int().describe('Those who count towards the target.'),
    }),
  ),
  turnedAway: z.int(),
  stuck: z
    .array(
      z.object({
        id: Id,
        cell: z.string().nullable(),
        step: z.string(),
        why: z.enum(['away', 'idle', 'waiting']),
        seconds: z.int(),
      }),
    )
    .describe('The 50 who have been held up longest.'),
  waits: z.object({ now: z.int(), over: z.int(), meanSeconds: z.number(), longestSeconds: z.number() }),
  spending: z.array(
    z.object({ unit: z.enum(['usd', 'tokens']), spent: z.number(), reserved: z.number(), cap: z.number() }),
  ),
  calls: z.object({
    count: z.int(),
    failed: z.int(),
    latestErrors: z.array(z.object({ id: Id, at: z.number(), model: z.string(), error: z.string() })),
  }),
});
export type Monitor = z.infer<typeof Monitor>;

export const Results = z.object({
  completers: z.int(),
  measures: z.array(
    z.object({
      id: z.string(),
      title: z.string(),
      unit: z.enum(['fraction', 'number']),
      conditions: z.array(
        z.object({
          condition: z.string(),
          mean: z.number(),
          interval: z
            .tuple([z.number(), z.number()])
            .nullable()
            .describe('95%. Null with one cluster, or no spread.'),
          observations: z.int(),
          clusters: z.int().describe('People who met, directly or through others, are one cluster.'),
        }),
      ),
    }),
  ),
});
export type Results = z.infer<typeof Results>;

const Sum = z.object({ recruiter: z.enum(RECRUITERS), currency: z.string(), totalCents: z.int() });

export const Bonuses = z.object({
  asOf: z.number(),
  owed: z
    .array(Sum.extend({ people: z.int(), waitingCents: z.int().describe('Part of the total.') }))
    .describe('To those who are in no batch.'),
  outsideIds: z.int(),
  batches: z.array(
    Sum.extend({
      id: Id,
      people: z.int(),
      createdAt: z.number(),
      givenAt: z.number().nullable().describe('When its file was taken. Null while it can be.'),
      paidAt: z.number().nullable(),
    }),
  ),
  next: Id.nullable().describe('Pass it as `before` for earlier batches.'),
});
export type Bonuses = z.infer<typeof Bonuses>;

export const NewBatches = z.strictObject({
  ...Sum.shape,
  asOf: z
    .int()
    .min(0)
    .describe('With `totalCents`, as it was shown. Whoever ended later is left for the next.'),
});
export type NewBatches = z.infer<typeof NewBatches>;

export const BatchRef = z.strictObject({ batch: Id });

const Heading = z.string().trim().min(1).max(60);

export const BatchFileRequest = BatchRef.extend({
  idHeading: Heading.default('participantId').describe("Prolific's format has no headings."),
  amountHeading: Heading.default('amount'),
});
export type BatchFileRequest = z.infer<typeof BatchFileRequest>;

export const BatchFile = z.object({
  name: z.string(),
  text: z.string().describe("CSV, in its recruiter's format."),
});
export type BatchFile = z.infer<typeof BatchFile>;
