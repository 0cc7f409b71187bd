import { z } from 'zod';
import { SCENARIOS } from '../ratings/season.ts';
import { Id, Role, Scores, SeatKind } from './match.ts';

export const Ending = z
  .enum(['deal', 'breach', 'no-deal', 'forfeit'])
  .describe("A breach is a deal beyond one's own limit.");
export type Ending = z.infer<typeof Ending>;

export const Rating = z.object({
  value: z.number().describe('The anchor bots average 1500, and 10 points are 1% of the bargaining zone.'),
  low: z.number().describe('With `high`, the 95% interval.'),
  high: z.number(),
  matches: z.int().describe('Ranked matches on this server.'),
  provisional: z.boolean(),
});
export type Rating = z.infer<typeof Rating>;

export const Entrant = z.object({
  id: Id,
  name: z.string(),
  kind: SeatKind,
  anchor: z.boolean().optional().describe('One of the bots that fix the scale.'),
  settings: z.string().optional().describe('What sets this entry of a model apart from its others.'),
});
export type Entrant = z.infer<typeof Entrant>;

export const LeaderboardQuery = z.object({
  kind: z.enum(['human', 'model']).default('human'),
  sort: z
    .enum(['rating', 'score', 'global', 'buyer', 'seller'])
    .default('rating')
    .describe('`buyer` and `seller` list only those who have played that side.'),
  period: z
    .union([z.enum(['all', 'week']), z.iso.date()], 'must be "all", "week", or a date such as 2027-01-04')
    .default('all')
    .describe('All time, this week, or the week of a date. Weeks begin on Monday, UTC.'),
  scenario: z.enum(SCENARIOS).optional(),
  role: Role.optional(),
  offset: z.coerce.number().int().min(0).max(1_000_000).default(0),
});
export type LeaderboardQuery = z.infer<typeof LeaderboardQuery>;

/** Over every match that counts towards mean scores, ranked or not. */
export const Means = z.object({
  matches: z.int(),
  dealRate: z.number(),
  breachRate: z.number(),
  meanScore: z.number().describe("The mean of this entrant's own score, on whichever side."),
  scores: z.object({
    global: Scores.shape.global,
    buyer: z.number().nullable().describe('Over the matches played as buyer.'),
    seller: z.number().nullable(),
  }),
});
export type Means = z.infer<typeof Means>;

export const LeaderboardRow = Entrant.extend({
  rank: z.int().nullable().describe('In the order asked for. A provisional rating has none.'),
  rating: Rating.describe('Over all ranked matches, whatever the filters. A past week keeps its last.'),
  nearLeader: z.boolean().describe("The interval overlaps that of the best rating among this board's ranks."),
  ...Means.shape,
});
export type LeaderboardRow = z.infer<typeof LeaderboardRow>;

export const Leaderboard = z.object({
  rows: z.array(LeaderboardRow),
  next: z.int().nullable().describe('Pass it as `offset` for the next page.'),
  you: LeaderboardRow.nullable().describe("The caller's row, on whichever page it is."),
});
export type Leaderboard = z.infer<typeof Leaderboard>;

/** What one match did to one side's rating. */
export const RatedMatch = z.object({
  at: z.number(),
  scenario: Id,
  role: Role,
  ending: Ending,
  share: z.number().describe('Of the zone.'),
  par: z.number().describe('The share expected of a rating of 1500 in the same draw.'),
  before: z.number(),
  after: z.number(),
});
export type RatedMatch = z.infer<typeof RatedMatch>;

export const RatingChange = z.object({
  change: RatedMatch.nullable().describe('Null unless the match has ended, and rated the caller.'),
  rating: Rating.nullable().describe("The caller's rating now."),
});
export type RatingChange = z.infer<typeof RatingChange>;

export const Strength = z.object({
  matches: z.int(),
  share: z.number().describe('The mean share of the zone.'),
  par: z.number().describe('The mean share expected of a rating of 1500 in the same draws.'),
});
export type Strength = z.infer<typeof Strength>;

export const Profile = Entrant.extend({
  rank: LeaderboardRow.shape.rank,
  rating: Rating,
  means: Means,
  history: z
    .array(z.object({ match: z.int(), at: z.number(), value: z.number(), low: z.number(), high: z.number() }))
    .describe('The rating as it was shown after each ranked match, thinned to about 100 points.'),
  sides: z.partialRecord(Role, Strength),
  scenarios: z.record(Id, Strength),
  recent: z.array(
    RatedMatch.extend({
      matchId: Id.nullable().describe('Null where the match is hidden.'),
      opponent: Entrant.nullable().describe('Null where the counterpart is hidden.'),
    }),
  ),
});
export type Profile = z.infer<typeof Profile>;

export const Contests = z.object({
  matches: z.int(),
  peopleAhead: z.int().describe('Deals in which the person took more than half of the zone.'),
  modelsAhead: z.int(),
  deals: z.int(),
  peopleShare: z.number().nullable().describe("People's mean share of the zone in those deals."),
});
export type Contests = z.infer<typeof Contests>;

export const PeopleAgainstModels = Contests.extend({ models: z.array(Entrant.extend(Contests.shape)) });
export type PeopleAgainstModels = z.infer<typeof PeopleAgainstModels>;

export const PlacementRequest = z.strictObject({ agent: Id });

export const Placement = z.object({
  agent: Id,
  name: z.string(),
  paid: z.boolean(),
  played: z.int(),
  total: z.int(),
  running: z.boolean(),
  stopped: z.string().optional().describe('Why the last attempt ended early.'),
});
export type Placement = z.infer<typeof Placement>;

export const Placements = z.object({ placements: z.array(Placement) });
export type Placements = z.infer<typeof Placements>;
