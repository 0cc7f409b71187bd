import { z } from 'zod';
import { MAX_CENTS } from '../../shared/price/money.ts';
import { DEFAULT_MAX_ORDER_USD } from '../../shared/shop/limits.ts';
import { Role } from '../../shared/protocol/match.ts';
import presets from '../agents/models/presets.json' with { type: 'json' };
import { AgentConfig, Id, ModelFields, prose } from './agent-schema.ts';

/** A heading with nothing under it is null in YAML, and means the same as no heading. */
const section = <Schema extends z.ZodType>(schema: Schema, empty: unknown) =>
  z.preprocess((value) => value ?? empty, schema);

const listWithIds = <Item extends z.ZodType<{ id: string }>>(item: Item) =>
  z.array(item).superRefine((items, context) => {
    const seen = new Set<string>();
    items.forEach(({ id }, index) => {
      if (seen.has(id)) context.addIssue({ code: 'custom', path: [index, 'id'], message: 'is used twice' });
      seen.add(id);
    });
  });

const PresetChange = z.union(
  [z.boolean(), ModelFields.omit({ provider: true }).partial()],
  'must be false, or the settings to change',
);

const Presets = z.union(
  [
    z.boolean(),
    z.strictObject(Object.fromEntries(Object.keys(presets).map((id) => [id, PresetChange.optional()]))),
  ],
  'must be false, or the changes to each preset under its id',
);

const PersonaConfig = z.strictObject({
  id: Id,
  prompt: prose(1000),
  name: prose(40).optional(),
  description: prose(300).optional(),
  role: Role.optional(),
});

const Spending = z.strictObject({
  playerDailyUsd: z.number().min(0).default(5),
  guestsDailyUsd: z.number().min(0).default(25),
  playerDailyTokens: z.int().min(0).default(2_000_000),
  guestsDailyTokens: z.int().min(0).default(10_000_000),
  organiserBudgetUsd: z.number().min(0).default(500),
  organiserBudgetTokens: z.int().min(0).default(200_000_000),
});

const OrderCap = z
  .number()
  .min(0.01)
  .max(MAX_CENTS / 100);

const CapsByCurrency = z.record(z.string(), OrderCap).superRefine((caps, context) => {
  const message = "must be a currency's code in capitals, such as JPY; for US dollars, set maxOrderUsd";
  for (const code of Object.keys(caps)) {
    if (code === 'USD' || !Intl.supportedValuesOf('currency').includes(code))
      context.addIssue({ code: 'custom', path: [code], message });
  }
});

const Shop = z.strictObject({
  maxOrderUsd: OrderCap.default(DEFAULT_MAX_ORDER_USD),
  maxOrder: section(CapsByCurrency, {}),
  floorPercent: z.int().min(0).max(99).default(15),
  stepPercent: z.int().min(1).max(50).default(1),
  rounds: z.int().min(2).max(30).default(5),
  seller: z.string().min(1).optional(),
});

export const Config = z.strictObject({
  agents: section(listWithIds(AgentConfig), []),
  presets: section(Presets, true),
  personas: section(listWithIds(PersonaConfig), []),
  spending: section(Spending, {}),
  shop: section(Shop, {}),
});
export type Config = z.infer<typeof Config>;
