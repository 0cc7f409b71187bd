import { z } from 'zod';

/** Ids become column names and values in R, so they are plain. */
export const Name = z
  .string()
  .regex(
    /^[a-z][a-z\d_]{0,39}$/i,
    'must be up to 40 letters, digits and underscores, starting with a letter',
  );

export const words = (max: number) =>
  z
    .string()
    .trim()
    .min(1)
    .max(max)
    .regex(/^[^\ufffd]*$/, 'holds a character that could not be read; save the file as UTF-8');

export const WebAddress = z.url({
  protocol: /^https$/,
  error: 'must be an address that starts with https://',
});

/** YAML reads an unquoted 10 as a number, and as a label it means the same. */
const Label = z.union([words(300), z.number().transform(String)], 'must be text');

const item = {
  id: Name.describe('Names the item in the data. Unique within its step.'),
  text: words(1000).describe('The question.'),
  optional: z.boolean().default(false).describe('It may be left unanswered.'),
  purpose: z
    .enum(['attention', 'suspicion'])
    .optional()
    .describe('An attention check flags and never rejects. A suspicion item asks who the counterpart was.'),
  explanation: words(1000).optional().describe('In a comprehension check: shown after a wrong try.'),
};

export const Item = z.discriminatedUnion(
  'kind',
  [
    z.strictObject({
      kind: z.literal('likert'),
      ...item,
      points: z.int().min(2).max(11).default(7).describe('Answers run from 1 to this.'),
      low: words(60).default('Strongly disagree').describe('The label of 1.'),
      high: words(60).default('Strongly agree').describe('The label of the highest point.'),
      reverse: z.boolean().default(false).describe('Scored as points + 1 - answer.'),
      scale: Name.optional().describe('Items that share a scale are averaged.'),
      correct: z.int().optional().describe('The right answer, in a check.'),
    }),
    z.strictObject({
      kind: z.literal('choice'),
      ...item,
      options: z.array(Label).min(2).max(30).describe('One is chosen.'),
      correct: Label.optional().describe('The right option, in a check.'),
    }),
    z.strictObject({
      kind: z.literal('number'),
      ...item,
      min: z.number().optional().describe('The lowest answer allowed.'),
      max: z.number().optional().describe('The highest answer allowed.'),
      whole: z.boolean().default(false).describe('Only whole numbers.'),
      correct: z.number().optional().describe('The right answer, in a check.'),
    }),
    z.strictObject({
      kind: z.literal('text'),
      ...item,
      maxLength: z.int().min(1).max(5000).default(2000).describe('In characters.'),
    }),
  ],
  'must be one of likert, choice, number, text',
);
export type Item = z.infer<typeof Item>;

const Text = words(20_000).describe('Plain text. A blank line starts a paragraph, and "- " a list item.');
const Items = z.array(Item).min(1).max(100);

const step = {
  id: Name.describe('Names the step in the data.'),
  title: words(120).optional().describe('The heading of its page.'),
};
const when = z
  .record(Name, Name)
  .optional()
  .describe('Shows the step only at these levels of between-subjects factors, as "factor: level".');

export const stepsWith = <Settings extends z.ZodType>(settings: Settings) =>
  z.discriminatedUnion(
    'kind',
    [
      z.strictObject({ kind: z.literal('consent'), ...step, text: Text }),
      z.strictObject({ kind: z.literal('instructions'), ...step, when, text: Text }),
      z.strictObject({
        kind: z.literal('check'),
        ...step,
        tries: z.int().min(2).max(5).default(2).describe('Failing them all ends as screened-out.'),
        items: Items.describe('Each has a `correct` answer. The instructions before it stay in view.'),
      }),
      z.strictObject({ kind: z.literal('survey'), ...step, when, text: Text.optional(), items: Items }),
      z.strictObject({
        kind: z.literal('match'),
        ...step,
        text: Text.optional(),
        set: settings.optional().describe("What differs in this match from the study's `match`."),
      }),
      z.strictObject({
        kind: z.literal('qualtrics'),
        ...step,
        when,
        text: Text.optional(),
        url: WebAddress.describe('The survey. It is given `pid` and `token`, and must send `token` back.'),
      }),
      z.strictObject({ kind: z.literal('debrief'), ...step, text: Text }),
    ],
    'must be one of consent, instructions, check, survey, match, qualtrics, debrief',
  );
