import { z } from 'zod';
import { AccountRole, MatchSummary, PageQuery, Player, PlayerName } from './api.ts';
import { Id } from './match.ts';

export const PlayerSearch = PageQuery.extend({
  search: z.string().trim().max(100).optional().describe('A part of a name or username, or a whole id.'),
  only: z.enum(['accounts', 'staff', 'agents', 'hidden']).optional(),
});
export type PlayerSearch = z.infer<typeof PlayerSearch>;

export const ManagedPlayer = Player.extend({
  name: z.string().describe("The player's own name, even while it is hidden."),
  username: z.string().nullable(),
  ownerId: Id.nullable(),
  hidden: z.boolean(),
  banned: z.boolean(),
  createdAt: z.number(),
});
export type ManagedPlayer = z.infer<typeof ManagedPlayer>;

export const ManagedPlayers = z.object({
  players: z.array(ManagedPlayer),
  next: Id.nullable().describe('Pass it as `before` for the next page.'),
});
export type ManagedPlayers = z.infer<typeof ManagedPlayers>;

export const PlayerChange = z
  .strictObject({
    name: PlayerName.shape.name,
    role: AccountRole.exclude(['guest']),
    hidden: z.boolean(),
    banned: z.boolean().describe('Hides the player too, and reaches the agents that they own.'),
  })
  .partial();
export type PlayerChange = z.infer<typeof PlayerChange>;

export const MatchChange = z.strictObject({ hidden: z.boolean() });

export const ManagedMatch = MatchSummary.extend({ hidden: z.boolean() });
export type ManagedMatch = z.infer<typeof ManagedMatch>;

export const MatchFilter = PageQuery.extend({ only: z.enum(['live', 'hidden']).default('live') });

export const ManagedMatches = z.object({
  matches: z.array(ManagedMatch),
  total: z.int(),
  next: Id.nullable().describe('Pass it as `before` for the next page.'),
});
export type ManagedMatches = z.infer<typeof ManagedMatches>;

export const ModelHealth = z.object({
  id: Id,
  name: z.string(),
  model: z.string(),
  calls: z.int().describe("Among the server's latest calls."),
  unanswered: z.int(),
  lastAnswered: z.boolean().nullable().describe('Null where there has been no call.'),
  medianLatencyMs: z.number().nullable(),
  paused: z.array(z.object({ matchId: Id, fault: z.string() })),
});
export type ModelHealth = z.infer<typeof ModelHealth>;

export const Models = z.object({ models: z.array(ModelHealth), warnings: z.array(z.string()) });
export type Models = z.infer<typeof Models>;

export const ModelCheck = z.object({ problem: z.string().nullable(), latencyMs: z.number() });
export type ModelCheck = z.infer<typeof ModelCheck>;

const Use = z.object({
  spent: z.number(),
  held: z.number().describe('What counts against a cap: what is spent, and what open matches could spend.'),
});

export const Budget = z.object({
  unit: z.enum(['micros', 'tokens']).describe('Millionths of a dollar, or tokens where no price is known.'),
  serverCap: z.number(),
  playerCap: z.number(),
  today: Use,
  players: z.array(Use.extend({ id: Id, name: z.string() })).describe("Today's heaviest users."),
  days: z.array(z.object({ day: z.string(), spent: z.number() })).describe('Earlier days, latest first.'),
  organised: z.number().describe('Spent by classes and studies, today and on those days.'),
});
export type Budget = z.infer<typeof Budget>;

export const Spending = z.object({ budgets: z.array(Budget) });
export type Spending = z.infer<typeof Spending>;
