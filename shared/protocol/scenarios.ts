import { z } from 'zod';
import { Briefing, TaskSummary } from './briefing.ts';
import { Cents, Id, Seat } from './match.ts';
import type { Scenario } from './scenario-file.ts';
import { Term, Valuation } from './terms.ts';

export const ScenarioEntry = z.object({
  id: Id,
  version: z.int(),
  shared: z.boolean(),
  mine: z.boolean(),
  task: TaskSummary.describe('Its id names this version. Without the "@…" it names the latest.'),
});
export type ScenarioEntry = z.infer<typeof ScenarioEntry>;

export const ScenarioQuery = z.object({ whose: z.enum(['mine', 'shared']), before: Id.optional() });
export type ScenarioQuery = z.infer<typeof ScenarioQuery>;

export const ScenarioList = z.object({ scenarios: z.array(ScenarioEntry), next: Id.nullable() });
export type ScenarioList = z.infer<typeof ScenarioList>;

export const SavedScenarios = ScenarioList.pick({ scenarios: true });
export type SavedScenarios = z.infer<typeof SavedScenarios>;

export const OneScenario = z.object({
  entry: ScenarioEntry,
  versions: z
    .array(z.object({ version: z.int(), savedAt: z.int() }))
    .describe('For its author, newest first.'),
});
export type OneScenario = z.infer<typeof OneScenario>;

export const ScenarioSource = z.object({
  scenario: z.looseObject({}).describe('In the file format, with each seat’s brief written out.'),
  entry: ScenarioEntry.nullable().describe('Its latest version; null for a built-in task.'),
});
export type ScenarioSource = Omit<z.infer<typeof ScenarioSource>, 'scenario'> & { scenario: Scenario };

const Path = z.array(z.union([z.string(), z.int()]));

export const Finding = z.object({
  kind: z.enum(['no-zone', 'lopsided', 'few-deals', 'asks-too-little', 'idle-term', 'no-trade', 'leak']),
  path: Path.describe('The field to look at.'),
  message: z.string(),
});
export type Finding = z.infer<typeof Finding>;

export const CheckReport = z.object({
  matches: z.int(),
  dealRate: z.number(),
  meanRounds: z.number(),
  buyerShare: z.number().nullable().describe("The buyer's mean share of a deal's joint value."),
  jointValueShare: z.number().nullable().describe('With terms: the mean share of the best joint value.'),
  findings: z.array(Finding),
});
export type CheckReport = z.infer<typeof CheckReport>;

export const Preview = z.object({
  mistake: z
    .object({ path: Path, message: z.string() })
    .optional()
    .describe('The first one. It comes alone.'),
  drawn: z
    .object({
      briefing: Briefing,
      currency: z.string().optional(),
      terms: z.array(Term).optional(),
      seats: z.array(
        z.object({
          seat: Seat,
          limitCents: Cents,
          askingCents: Cents.optional(),
          valuation: Valuation.optional(),
        }),
      ),
    })
    .optional()
    .describe('One match as standard rules might draw it.'),
});
export type Preview = z.infer<typeof Preview>;
