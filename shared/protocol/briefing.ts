import { z } from 'zod';
import { Cents, Id, Mode, Role, Seat } from './match.ts';

export const Fact = z.object({ label: z.string(), value: z.string() });
export type Fact = z.infer<typeof Fact>;

/** A whole first-person sentence that an agent can say, and the words that ask for it. */
export const Answer = z.object({ keywords: z.array(z.string()), says: z.string() });
export type Answer = z.infer<typeof Answer>;

export const Product = z.object({
  id: z.string(),
  name: z.string(),
  picture: z.string().optional().describe('Its address on this server.'),
  facts: z.array(Fact),
});
export type Product = z.infer<typeof Product>;

/** What one seller has for sale. */
export const Listing = z.object({
  seat: Seat,
  label: z.string().describe('Who this seller is, in a few words: "Private seller".'),
  products: z.array(Product),
  facts: z.array(Fact).describe('About this seller.'),
});
export type Listing = z.infer<typeof Listing>;

export const PrivateBrief = z.object({
  seat: Seat,
  headline: z.string().describe('"You are buying a used car."'),
  paragraphs: z.array(z.string()).describe('Markdown.'),
  arguments: z
    .array(z.string())
    .describe('Sentences that this seat can say for its price. None gives a secret away.'),
  answers: z.array(Answer),
});
export type PrivateBrief = z.infer<typeof PrivateBrief>;

/** The words of a match, as one viewer may read them. Sums of money are in that match's scale. */
export const Briefing = z.object({
  title: z.string(),
  scenario: z.string().nullable(),
  item: z.string().describe('What the price buys, as said in a sentence: "the car".'),
  summary: z.string().describe('Markdown.'),
  listings: z.array(Listing),
  market: z.array(Fact),
  legs: z.array(z.string()).describe('What each leg buys, in a task with several.'),
  briefs: z.array(PrivateBrief).describe("The viewer's own; all of them for those who may see every secret."),
  locale: z.string().optional().describe('The BCP 47 tag of these words; en-US when absent.'),
});
export type Briefing = z.infer<typeof Briefing>;

/** A task as `GET /api/tasks` lists it. It holds no limit. */
export const TaskSummary = z.object({
  id: Id,
  title: z.string(),
  teaser: z.string().describe('One line for a tile.'),
  topology: z.string(),
  set: z.enum(['basic', 'realistic', 'contracts', 'own']),
  scenario: z.string().nullable(),
  domain: z.string().nullable(),
  mode: Mode,
  seats: z.array(z.object({ seat: Seat, role: Role })),
  askingCents: Cents.describe("The lowest seller's opening price, before a match scales it."),
  terms: z.array(z.string()).optional().describe('The names of what a deal settles besides the price.'),
  currency: z.string().optional().describe('USD when absent.'),
  locale: z.string().optional().describe('en-US when absent.'),
});
export type TaskSummary = z.infer<typeof TaskSummary>;
