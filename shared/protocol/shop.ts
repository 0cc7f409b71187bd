import { z } from 'zod';
import { MAX_GOAL_LENGTH, MAX_QUANTITY } from '../shop/limits.ts';
import { MAX_PACE_MS } from './limits.ts';
import { Cents, Id, Seat, Status } from './match.ts';
import type { Refusal } from './refusal.ts';

/** An item as a shopper sees it. It never holds a floor. */
export const ShopItem = z.object({
  sku: z.string(),
  name: z.string(),
  category: z.string(),
  listCents: Cents,
  stock: z.int().nullable().describe('Null where the catalog does not count it.'),
});
export type ShopItem = z.infer<typeof ShopItem>;

const Currency = z
  .string()
  .optional()
  .describe('Of every sum here, as an ISO 4217 code. US dollars when absent.');

const CatalogChoice = z.enum(['shop', 'mine']).describe("The server's catalog, or the caller's upload.");
export type CatalogChoice = z.infer<typeof CatalogChoice>;

export const CatalogQuery = z.object({
  catalog: CatalogChoice.default('shop'),
  offset: z.coerce.number().int().min(0).default(0),
});

export const CatalogPage = z.object({
  size: z.int(),
  currency: Currency,
  items: z.array(ShopItem),
  next: z.int().nullable().describe('Pass it as `offset` for the next page.'),
  notices: z.array(z.string()).describe('How the file was read, for its uploader.'),
  sample: z.boolean().describe('The goods are invented.'),
  seller: Id.nullable().describe('The agent that always sells this catalog, if the operator has named one.'),
});
export type CatalogPage = z.infer<typeof CatalogPage>;

/** What a shopper wants. A field outranks what the goal's words say. */
export const Wish = z.strictObject({
  goal: z.string().trim().max(MAX_GOAL_LENGTH).default(''),
  sku: Id.optional(),
  quantity: z.int().min(1).max(MAX_QUANTITY).optional(),
  budgetCents: Cents.optional().describe('For the whole order.'),
  substitutes: z.boolean().default(true).describe('Whether a cheaper item of the same category will do.'),
});
export type Wish = z.infer<typeof Wish>;

export const NewTrip = Wish.extend({
  catalog: CatalogChoice.default('shop'),
  buyer: Id.optional(),
  seller: Id.optional(),
  raiseBudget: z.boolean().default(false).describe('Lets a budget that could buy nothing be raised unasked.'),
  paceMs: z.int().min(0).max(MAX_PACE_MS).optional(),
});
export type NewTrip = z.infer<typeof NewTrip>;

export const Budget = z.object({
  cents: Cents,
  source: z.enum(['typed', 'derived', 'raised']),
  typedCents: z.int().nullable(),
  capped: z.boolean().describe('The spending policy has lowered it.'),
});
export type Budget = z.infer<typeof Budget>;

/** A goal as code has read it. It is fixed when a trip starts, so a later catalog changes nothing. */
export const Order = z.object({
  goal: z.string(),
  quantity: z.int(),
  items: z
    .array(ShopItem.omit({ stock: true }).extend({ seat: Seat }))
    .describe(
      'The item asked for and, if that is out of reach, a cheaper one. Each is a thread of the match.',
    ),
  budget: Budget,
  currency: Currency,
  stepPercent: z.int().describe('Every price is the list price less a multiple of this.'),
  notices: z.array(z.string()).describe('What was assumed or changed in reading the goal.'),
});
export type Order = z.infer<typeof Order>;

export const Receipt = z.object({
  id: Id.describe("The trip's id. Use it to settle a payment only once."),
  sku: z.string(),
  name: z.string(),
  quantity: z.int(),
  listCents: Cents.describe('For one.'),
  subtotalCents: Cents,
  discountPercent: z.int(),
  discountCents: z.int(),
  totalCents: Cents,
  currency: Currency,
  insteadOf: z.string().nullable().describe('The SKU that was asked for, where a cheaper item was bought.'),
  closedBy: z.enum(['agent', 'fallback']),
});
export type Receipt = z.infer<typeof Receipt>;

export const TripOutcome = z.object({
  accepted: z.boolean(),
  closedBy: Receipt.shape.closedBy.nullable(),
  totalCents: Cents.nullable(),
  cause: z.string().describe("A match's end cause, or why no trip could start."),
  reason: z.string().describe('A sentence for a person.'),
  rounds: z.int(),
  lastBidByCode: z.boolean().describe('No offer had fitted the budget, so code made the last bid.'),
  receipt: Receipt.nullable(),
});
export type TripOutcome = z.infer<typeof TripOutcome>;

export const Trip = z.object({
  id: Id.describe('Also the id of its match.'),
  createdAt: z.number(),
  status: Status,
  order: Order,
  outcome: TripOutcome.nullable(),
});
export type Trip = z.infer<typeof Trip>;

export const TripList = z.object({
  trips: z.array(Trip),
  next: Id.nullable().describe('Pass it as `before` for the next page.'),
});
export type TripList = z.infer<typeof TripList>;

export type GoalCause =
  'unclear-goal' | 'no-match' | 'unknown-sku' | 'out-of-stock' | 'over-policy' | 'budget-too-low';

/** Why no trip could start. With `budget-too-low`, `budgetCents` is the derived budget. */
export interface GoalRefusal {
  error: Refusal['error'] & {
    cause: GoalCause;
    suggestions: ShopItem[];
    quantity?: number;
    budgetCents?: number;
  };
}
