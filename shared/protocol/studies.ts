import { z } from 'zod';
import { Design } from '../studies/design.ts';
import { ENDING_NAMES, RECRUITERS } from '../studies/endings.ts';
import { Id, Role } from './match.ts';

// A researcher's side of a study, which is open only to its owner and to admins.
// The feed "study:ID" changes whenever the study or one of its participants does.

export const StudyMode = z.enum(['real', 'pilot', 'preview']);
export type StudyMode = z.infer<typeof StudyMode>;

export const StudyStatus = z.enum(['draft', 'open', 'paused', 'closed']);
export type StudyStatus = z.infer<typeof StudyStatus>;

export const Ending = z.enum(ENDING_NAMES);

export const StudySource = z.strictObject({ source: z.string().describe('A study file, in YAML or JSON.') });

export const DraftSave = StudySource.extend({
  basedOn: z
    .string()
    .describe('The `draftTag` that was edited. The save is refused if the draft has changed since.'),
});

export const StudyTemplates = z.object({
  templates: z.array(z.object({ id: Id, title: z.string(), description: z.string(), source: z.string() })),
});
export type StudyTemplates = z.infer<typeof StudyTemplates>;

export const Mistake = z.object({
  line: z.int().nullable(),
  field: z.string().describe('Such as "steps[2].items[0].correct". Empty for the file as a whole.'),
  message: z.string().describe('A sentence that names the field.'),
});
export type Mistake = z.infer<typeof Mistake>;

export const StudyCheck = z.object({
  design: Design.nullable().describe(
    'With its defaults filled in. Null where the file has not the right shape.',
  ),
  mistakes: z.array(Mistake).describe('Any of them stops a launch, a preview and a pilot.'),
  warnings: z.array(z.string()),
  cells: z.array(z.string()),
  hash: z.string().nullable().describe('What a launch would freeze it under. Null while it has mistakes.'),
});
export type StudyCheck = z.infer<typeof StudyCheck>;

/** All that a version's hash covers. The hash is the SHA-256 of this as it is stored, in JSON. */
export const Frozen = z.object({
  design: Design,
  counterparts: z
    .array(z.json())
    .describe("Each bot or model: its id, persona, prompts and request settings. A delegate's is marked."),
  tasks: z.array(z.json()).describe("Each match's limits, and what each side reads."),
  software: z
    .record(z.string(), z.union([z.string(), z.number()]))
    .describe('Of the parser, rules, prompts and bots.'),
});
export type Frozen = z.infer<typeof Frozen>;

export const StudySummary = z.object({
  id: Id,
  title: z.string(),
  status: StudyStatus,
  createdAt: z.number(),
  version: z.int().describe('0 before the launch.'),
  completers: z.int(),
  target: z.int().describe('Over all cells. 0 before the launch.'),
});
export type StudySummary = z.infer<typeof StudySummary>;

export const StudyList = z.object({
  studies: z.array(StudySummary),
  next: Id.nullable().describe('Pass it as `before` for the next page.'),
});
export type StudyList = z.infer<typeof StudyList>;

export const Study = StudySummary.extend({
  source: z.string().describe('The draft.'),
  draftTag: z.string().describe('Changes whenever the draft does.'),
  check: StudyCheck.describe('Of the draft. It has changed if its hash is not that of the last version.'),
  versions: z.array(
    z.object({ number: z.int(), hash: z.string(), reason: z.string(), createdAt: z.number() }),
  ),
  pausedBecause: z.string().nullable().describe('Where the server itself paused intake.'),
  turnsAway: z
    .enum(['shut', 'full', 'budget'])
    .nullable()
    .describe('Why someone arriving now would get no place.'),
  links: z
    .array(z.object({ recruiter: z.enum(RECRUITERS), path: z.string() }))
    .describe(
      "Ready to paste after the server's origin. These and the codes are of the last version, or else the draft.",
    ),
  returnPath: z.string().nullable().describe('The End of Survey redirect for a Qualtrics step.'),
  codes: z.record(Ending, z.string()),
});
export type Study = z.infer<typeof Study>;

export const OneStudy = z.object({ study: Study });

export const Launch = z.strictObject({
  reason: z.string().trim().max(1000).default('').describe('Needed for every version after the first.'),
  hash: z.string().optional().describe('The hash that was reviewed. Any other is not launched.'),
});
export type Launch = z.infer<typeof Launch>;

export const Intake = z.strictObject({
  status: StudyStatus.exclude(['draft']).describe('Those who have begun can always finish.'),
});

export const NewPreview = z.strictObject({
  cell: z.string().max(1000).describe("One of the check's `cells`."),
  side: Role.default('buyer'),
  opens: z.boolean().default(true),
  order: z.int().min(0).default(0),
});
export const Preview = z.object({ path: z.string().describe('The page to open, in a new tab.') });

export const NewPilot = z.strictObject({
  participants: z.int().min(1).max(1000).default(40),
  models: z
    .boolean()
    .default(false)
    .describe('True calls the real models, and is billed. False puts a bot in their place.'),
});
export type NewPilot = z.infer<typeof NewPilot>;

export const Pilot = z.object({
  running: z.boolean(),
  ...NewPilot.shape,
  arrived: z.int(),
  endings: z.partialRecord(Ending, z.int()),
  cells: z.array(z.object({ cell: z.string(), completers: z.int() })),
  estimate: z
    .object({
      minutes: z
        .number()
        .describe('For one person, from the words to read, the items and the moves. Without waiting.'),
      completers: z.int().describe('The whole target, which the sums below are for.'),
      baseCents: z.int(),
      bonusCents: z.int().describe('If people bargain as the simulated ones did.'),
      modelUsd: z.number().nullable().describe('Null where a price is unknown.'),
      modelTokens: z.int(),
      reservedUsd: z
        .number()
        .describe("The most that is set aside for one person's matches while they take part."),
    })
    .nullable()
    .describe('Null until someone has completed.'),
});
export type Pilot = z.infer<typeof Pilot>;

export const OnePilot = z.object({ pilot: Pilot.nullable() });
