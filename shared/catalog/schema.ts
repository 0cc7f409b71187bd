import { z } from 'zod';
import { Cents, Id, Mode } from '../protocol/match.ts';

const Text = z
  .string()
  .min(1)
  .refine(
    (text) => !text.replaceAll(/\{\$\d+(\.\d\d)?\}/g, '').includes('$'),
    'Write a sum of money as {$1200}, or a unit price as {$0.50}, so that a match can scale it.',
  );

/** Values by label, in the order that people read them. */
const Facts = z.record(z.string(), Text);
export type Facts = z.infer<typeof Facts>;

const Phrases = z.union([z.string(), z.array(z.string())]);

const Conditional = z.strictObject({
  says: Text.describe('`{Label}` quotes a fact; `{label}` lowers its first letter. No such fact, no line.'),
  when: Phrases.optional().describe('Each must appear in the listing or the market facts.'),
  unless: Phrases.optional().describe('None may appear there.'),
  wants: z.string().optional().describe("Must appear in this buyer's needs."),
});

/** A sentence that is used wherever it is true. */
const Line = z.union([Text, Conditional]);
export type Line = z.infer<typeof Line>;

const Side = z.strictObject({
  headline: z.array(Line).describe('The first that holds is used.'),
  situation: z.array(Line),
  knowledge: z.array(Line),
  alternative: z.array(Line).describe('What no deal means. It is worth `{limit}`.'),
  aim: z.array(Line),
  arguments: z.array(Line),
  answers: z.array(
    z.strictObject({
      keywords: z.array(z.string().min(1).lowercase()).min(1),
      says: z.array(Line).describe('The first that holds is used.'),
    }),
  ),
});
export type Side = z.infer<typeof Side>;

/** The prose that all tasks about one kind of goods share. */
export const Story = z.strictObject({ buyer: Side, seller: Side });
export type Story = z.infer<typeof Story>;

const ProductIds = z.array(Id).min(1);

const TaskEntry = z.strictObject({
  id: Id,
  topology: z.string().regex(/^[1m]b[1m]p[1m]s$/),
  set: z.enum(['basic', 'realistic']),
  scenario: Id.nullable(),
  domain: Id.nullable(),
  mode: Mode,
  flags: z.array(Id).describe("The benchmark's oddities that apply to this task."),
  story: Id,
  title: Text,
  teaser: Text,
  item: Text,
  summary: Text,
  needs: Text.describe('Completes "You want …". For buyers only.'),
  market: Facts,
  buyers: z.array(z.strictObject({ limitCents: Cents, profile: Text.optional() })).min(1),
  sellers: z
    .array(
      z.strictObject({
        label: Text,
        limitCents: Cents,
        askingCents: Cents,
        products: ProductIds,
        facts: Facts,
      }),
    )
    .min(1),
  legs: z
    .array(z.strictObject({ item: Text, products: ProductIds }))
    .optional()
    .describe('Negotiations played in turn.'),
  order: ProductIds.optional().describe('What the price buys, where that is less than all that is on show.'),
});

/** One file of tasks, with the products that they name. */
export const Collection = z.strictObject({
  products: z.record(Id, z.strictObject({ name: Text, facts: Facts })),
  tasks: z.array(TaskEntry),
});
export type Collection = z.infer<typeof Collection>;

export type Task = z.infer<typeof TaskEntry> & Pick<Collection, 'products'>;
