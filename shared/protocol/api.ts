import { z } from 'zod';
import { MAX_NAME_LENGTH, MAX_PACE_MS, MAX_ROUNDS, TURN_SECONDS } from './limits.ts';
import { Cents, Contest, Id, Outcome, Role, Rules, Seat, SeatView, Status, View } from './match.ts';

export const PlayerName = z.object({
  name: z
    .string()
    .trim()
    .min(1, 'A name cannot be empty.')
    .max(MAX_NAME_LENGTH)
    .regex(/^[^\p{Cc}\p{Cs}\u202a-\u202e\u2066-\u2069]*$/u, 'A name cannot hold control characters.'),
});

/** From the least trusted to the most. Each may do all that those before it may. */
export const AccountRole = z.enum(['guest', 'player', 'organiser', 'admin']);
export type AccountRole = z.infer<typeof AccountRole>;

export const Player = z.object({
  id: Id,
  name: z.string(),
  kind: z.enum(['human', 'remote']).describe("A remote player is someone's own program, with an agent key."),
  role: AccountRole,
});
export type Player = z.infer<typeof Player>;

export const AgentSummary = z.object({
  id: Id,
  name: z.string(),
  kind: z.enum(['bot', 'model']),
  description: z.string(),
});
export type AgentSummary = z.infer<typeof AgentSummary>;

// Strict, since a misspelt override would otherwise start a different match than the one asked for.
export const NewMatch = z.strictObject({
  task: Id,
  seats: z.record(Seat, Id).describe('Every seat of the task: "me", "invite" or an agent id.'),
  rules: Rules.optional(),
  maxRounds: z.int().min(1).max(MAX_ROUNDS).optional(),
  limitsCents: z.record(Seat, Cents).optional(),
  askingCents: z
    .union([Cents, z.record(Seat, Cents)])
    .optional()
    .describe('For every seller, or by seat.'),
  firstMover: Role.optional(),
  openThreads: z.boolean().optional().describe("Lets every seat read its rivals' threads."),
  turnSeconds: z
    .int()
    .min(TURN_SECONDS.min)
    .max(TURN_SECONDS.max)
    .optional()
    .describe("A clock on each person's turn."),
  paceMs: z
    .int()
    .min(0)
    .max(MAX_PACE_MS)
    .optional()
    .describe('The least time that an agent takes over a turn.'),
});
export type NewMatch = z.infer<typeof NewMatch>;

/** A match on one's own terms, or a ranked one in which the server draws them all. */
export const MatchRequest = z.discriminatedUnion('ranked', [
  NewMatch.extend({ ranked: z.literal(false).optional() }),
  z.strictObject({ ranked: z.literal(true), paceMs: NewMatch.shape.paceMs }),
]);

/** A row in a list of matches. It holds only what a spectator may see. */
export const MatchSummary = z.object({
  id: Id,
  task: Id,
  title: z.string(),
  scenario: z.string().nullable(),
  rules: Rules,
  status: Status,
  round: z.int(),
  maxRounds: z.int(),
  createdAt: z.number(),
  seats: z.array(SeatView),
  outcome: Outcome.nullable(),
  currency: View.shape.currency,
  you: Seat.nullable(),
  yourTurn: z.boolean(),
  contest: Contest.optional(),
});
export type MatchSummary = z.infer<typeof MatchSummary>;

export const MatchList = z.object({
  matches: z.array(MatchSummary),
  next: Id.nullable().describe('Pass it as `before` for the next page.'),
});
export type MatchList = z.infer<typeof MatchList>;

export const PageQuery = z.object({ before: Id.optional() });

/** A temperament for an agent. Seat it as "AGENT+PERSONA", such as "bot:linear+aggressive". */
export const PersonaSummary = z.object({
  id: Id,
  name: z.string(),
  role: Role.nullable().describe('The side it is written for; null for either.'),
  description: z.string(),
});
export type PersonaSummary = z.infer<typeof PersonaSummary>;
