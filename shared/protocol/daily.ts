import { z } from 'zod';
import { Id, Role } from './match.ts';

const Challenge = z.object({
  day: z.string().describe('A UTC date.'),
  task: Id,
  role: Role,
  counterpart: z.string(),
  entrants: z.int(),
  matchId: Id.nullable().describe("The caller's one try."),
});

export const DailyResult = z.object({
  place: z.int().describe('Among accounts. A guest is told the place that they would have had.'),
  placed: z.boolean(),
  name: z.string(),
  matchId: Id,
  surplusCents: z.number().describe('What the deal left within the limit; 0 for no deal.'),
  rounds: z.int(),
});
export type DailyResult = z.infer<typeof DailyResult>;

export const DailyResults = z.object({
  placed: z.int(),
  top: z.array(DailyResult),
  you: DailyResult.nullable(),
});
export type DailyResults = z.infer<typeof DailyResults>;

export const Dailies = z.object({
  today: Challenge.extend({ endsAt: z.number() }),
  earlier: Challenge.extend({
    results: DailyResults.nullable().describe('Null while a match of that day goes on.'),
  })
    .nullable()
    .describe('The last day that the caller played, or else the last that anyone did.'),
});
export type Dailies = z.infer<typeof Dailies>;
