import { z } from 'zod';
import { SCENARIO_LIMITS } from '../scenarios/limits.ts';

// A scenario as its author writes it. server/scenarios/to-task.ts makes a task of it.

const Name = z.string().trim().min(1).max(120);
const Sentence = z.string().trim().min(1).max(1000);
const Markdown = z.string().trim().min(1).max(SCENARIO_LIMITS.textLength);
const Key = z
  .string()
  .max(40)
  .regex(/^[a-z0-9][a-z0-9-]*$/, 'must be made of small letters, digits and hyphens');
const keyed = <Value extends z.ZodType>(value: Value, most: number) =>
  z
    .record(Name, value)
    .refine((entries) => Object.keys(entries).length <= most, `can have at most ${most} entries`);

const COMMAS = ' (inside { }, a value with a comma needs quotes)';

const written = (error: string) =>
  z.union([z.string().trim().min(1).max(80), z.number()], {
    error: ({ input }) => (input === undefined ? 'is missing' : error),
  });
const Amount = written('must be a number').meta({
  id: 'amount',
  description: 'As people write it: 18000, 18,000, $18,000 or 1.234,50.',
});
const Figure = written(`must be a sum, or a range such as "400 to 500"${COMMAS}`).meta({
  id: 'figure',
  description: 'A sum, or a range such as "400 to 500" that each match draws from.',
});
export type Written = z.infer<typeof Amount>;

const Facts = keyed(
  z.union([Sentence, z.number(), z.boolean()], `must be text or a number${COMMAS}`),
  40,
).meta({
  id: 'facts',
  description: 'Public values by label, in the order that people read them.',
});

const Phrases = z.union([Name, z.array(Name).max(10)], 'must be a phrase or a list of them');

const Line = z
  .union(
    [
      Sentence,
      z.strictObject({
        when: Phrases.optional().describe('Each must appear in the listing or the market facts.'),
        unless: Phrases.optional().describe('None may appear there.'),
        wants: Name.optional().describe("Must appear in this buyer's needs."),
        says: Sentence,
      }),
    ],
    'must be a sentence (put it in quotes)',
  )
  .meta({ id: 'line', description: 'A sentence that is used only where it is true.' });
export type Line = z.infer<typeof Line>;

const Lines = z.array(Line).max(80);
const Prose = z.union([Markdown, Lines], 'must be text, or a list of sentences').meta({
  id: 'prose',
  description: 'Markdown, which may hold {limit}, {worth.TERM} and {worth.TERM.OPTION}; or a list of lines.',
});
export type Prose = z.infer<typeof Prose>;

const FirstTrue = z.union([Sentence, Lines], 'must be a sentence, or a list of them');

export const Brief = z
  .strictObject({
    headline: FirstTrue.describe('"You are buying a used car." Of a list, the first that is true.'),
    situation: Prose.describe('Who this side is, and what it wants.'),
    knowledge: Prose.describe('What else it knows, such as what the terms are worth to it.'),
    alternative: Prose.describe('What it does if there is no deal, which explains its {limit}.'),
    aim: Prose.describe('Closing advice.'),
    arguments: Lines.describe('What a bot may say for its price. The other side hears them.'),
    answers: z
      .array(z.strictObject({ keywords: z.array(Name.toLowerCase()).min(1).max(30), says: FirstTrue }))
      .max(60)
      .describe('What a bot replies to a question that holds one of the keywords.'),
  })
  .partial()
  .meta({ id: 'brief' });
export type Brief = z.infer<typeof Brief>;

const Synonyms = z.array(Name.max(80)).max(30).optional().describe('Other words that people use for it.');

const Term = z.strictObject({
  id: Key,
  label: Name.max(80),
  synonyms: Synonyms,
  unit: Name.max(80).optional().describe('Of a numeric term, as it follows a number: days, months, %.'),
  singular: Name.max(80).optional().describe('The unit after 1, unless that only drops an "s".'),
  min: Amount.optional(),
  max: Amount.optional(),
  step: Amount.optional().describe('1 unless you say.'),
  options: z
    .array(z.strictObject({ id: Key, label: Name.max(80), synonyms: Synonyms }))
    .optional()
    .describe('Makes the term a choice.'),
  opening: Amount.describe("The listing's number, or the id of its option. Limits are for these."),
});
export type WrittenTerm = z.infer<typeof Term>;

const PARTY = {
  limit: Figure,
  worth: keyed(
    z.union([Figure, keyed(Figure, SCENARIO_LIMITS.options)], 'must be a sum, or sums by option'),
    SCENARIO_LIMITS.terms,
  )
    .optional()
    .describe('By term: the gain from one more unit, or from each option. A cost is negative.'),
  brief: Brief.optional().describe("This seat's private brief. Its fields replace those in `briefs`."),
};
const Products = z.array(Name).min(1).max(SCENARIO_LIMITS.products);

const Buyer = z
  .strictObject({ ...PARTY, profile: Sentence.optional().describe('Ends the situation of this buyer.') })
  .meta({ id: 'buyer' });

const Seller = z
  .strictObject({
    label: Name.describe('Who this seller is, in public: "Private seller".'),
    asking: Amount,
    products: Products.optional().describe('What one price buys: all the products, unless you say.'),
    facts: Facts.optional(),
    ...PARTY,
  })
  .meta({ id: 'seller' });
export type Party = z.infer<typeof Buyer> | z.infer<typeof Seller>;

const Product = z
  .strictObject({
    name: Name,
    picture: z.string().optional().describe('A PNG, JPEG or WebP file, as data:image/png;base64,…'),
    facts: Facts.optional(),
  })
  .meta({ id: 'product' });

const Filing = z.strictObject({
  set: z.enum(['basic', 'realistic', 'contracts']),
  scenario: Key.optional(),
  domain: Key.optional(),
  flags: z.array(Key).optional().describe("The benchmark's oddities that apply to this task."),
});

export const Scenario = z.strictObject({
  id: Name.optional().describe('Names the task in `bench`. A server gives an import an id of its own.'),
  title: Name,
  teaser: Sentence.max(200).optional().describe('One line for a list.'),
  locale: Name.optional().describe('The language and its way of writing numbers: en-US, de-DE, ar-EG.'),
  currency: Name.toUpperCase().optional().describe('An ISO 4217 code; USD unless you say.'),
  item: Name.describe('What the price buys, as said in a sentence: "the car".'),
  summary: Markdown.describe('The public brief, in Markdown.'),
  market: Facts.optional(),
  needs: Sentence.optional().describe('Completes "You want …", for buyers only.'),
  products: keyed(Product, SCENARIO_LIMITS.products),
  terms: z
    .array(Term)
    .max(SCENARIO_LIMITS.terms)
    .optional()
    .describe('What a deal settles besides the price.'),
  buyers: z.array(Buyer).min(1).max(SCENARIO_LIMITS.seatsASide),
  sellers: z.array(Seller).min(1).max(SCENARIO_LIMITS.seatsASide),
  mode: z
    .enum(['parallel', 'sequential'])
    .optional()
    .describe('With several parties: all pairs talk in every round (the default), or one side chooses.'),
  legs: z
    .array(z.strictObject({ item: Name, products: Products }))
    .min(2)
    .max(4)
    .optional()
    .describe('Negotiations that one buyer and one seller play in turn.'),
  order: Products.optional().describe('What the price buys, where that is less than all that is on show.'),
  scaled: z
    .boolean()
    .optional()
    .describe('Standard rules scale every sum by one public factor, and draw limits around those given.'),
  briefs: z
    .strictObject({ buyer: Brief.optional(), seller: Brief.optional() })
    .optional()
    .describe('Private briefs that all seats of a side share.'),
  filing: Filing.optional().describe('Where a built-in task is listed. Ignored in other files.'),
});
export type Scenario = z.infer<typeof Scenario>;

export const ScenarioFile = Scenario.extend({
  variants: z
    .array(Scenario.partial())
    .max(40)
    .optional()
    .describe('Further scenarios. Each is this one, with the fields that it gives replaced whole.'),
}).meta({ title: 'Counteroffer scenario' });
export type ScenarioFile = z.infer<typeof ScenarioFile>;
