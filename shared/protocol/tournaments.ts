import { z } from 'zod';
import { SCENARIOS } from '../ratings/season.ts';
import {
  MAX_AT_ONCE,
  MAX_ENTRANTS,
  MAX_SCENARIOS,
  MAX_SWISS_ROUNDS,
  MAX_TITLE_LENGTH,
} from '../tournaments/limits.ts';
import { MAX_PACE_MS, MAX_ROUNDS, TURN_SECONDS } from './limits.ts';
import { Cents, EndCause, Id, SeatKind } from './match.ts';
import { Ending } from './ratings.ts';

export const Format = z.enum(['round-robin', 'swiss', 'knockout']);
export type Format = z.infer<typeof Format>;

const Pace = z
  .number()
  .min(0)
  .max(MAX_PACE_MS / 1000)
  .describe('The least time that a bot or model takes over a turn, so that spectators can read it.');
const AtOnce = z.int().min(1).max(MAX_AT_ONCE).describe('Of matches among bots and models alone.');
const Cap = z
  .number()
  .positive()
  .max(1_000_000)
  .describe('Needed if a paid model plays. It is never passed.');

/** What an organiser chooses. A tournament file holds the same. */
export const TournamentPlan = z.strictObject({
  name: z.string().trim().min(1).max(MAX_TITLE_LENGTH),
  format: Format.default('round-robin'),
  entrants: z
    .array(Id)
    .max(MAX_ENTRANTS)
    .default([])
    .describe('Bots and models, each as "AGENT" or "AGENT+PERSONA".'),
  openTo: z
    .enum(['nobody', 'people', 'agents', 'anyone'])
    .default('nobody')
    .describe('Who else may enter until the start. "agents" are remote agents.'),
  maxEntrants: z.int().min(2).max(MAX_ENTRANTS).default(MAX_ENTRANTS),
  scenarios: z
    .array(Id)
    .min(1)
    .max(MAX_SCENARIOS)
    .default([...SCENARIOS])
    .describe(
      'Each pair plays each from both sides. A built-in one is its name, and an organiser\'s is "own/ID".',
    ),
  contracts: z.boolean().optional().describe("Plays each scenario's contract, with terms besides the price."),
  swissRounds: z.int().min(1).max(MAX_SWISS_ROUNDS).optional().describe('By default, as many as a knockout.'),
  maxRounds: z.int().min(2).max(MAX_ROUNDS).default(20).describe('Of one match.'),
  turnSeconds: z
    .int()
    .min(TURN_SECONDS.min)
    .max(TURN_SECONDS.max)
    .default(120)
    .describe("The clock on each person's and remote agent's turn."),
  paceSeconds: Pace.default(1.5),
  matchesAtOnce: AtOnce.default(8),
  maxCostUsd: Cap.optional(),
});
export type TournamentPlan = z.infer<typeof TournamentPlan>;

export const Adjustment = z.strictObject({
  paceSeconds: Pace.optional(),
  matchesAtOnce: AtOnce.optional(),
  maxCostUsd: Cap.optional(),
});
export type Adjustment = z.infer<typeof Adjustment>;

export const Withdrawal = z.strictObject({ entrant: Id.optional().describe('By default, the caller.') });

export const TournamentStatus = z.enum(['entering', 'running', 'paused', 'finished']);
export type TournamentStatus = z.infer<typeof TournamentStatus>;

const Place = z.int().describe('An index into `entrants`.');

export const Entrant = z.object({
  id: Id,
  name: z.string(),
  kind: SeatKind,
  version: z.string().optional().describe("A model's id, with a hash of its prompt version and settings."),
  withdrawn: z.boolean(),
});
export type Entrant = z.infer<typeof Entrant>;

export const LogEntry = z.object({
  at: z.number(),
  what: z.enum([
    'started',
    'paused',
    'reached-cap',
    'failed',
    'resumed',
    'changed-cap',
    'withdrew',
    'removed',
    'no-show',
    'stopped',
    'finished',
  ]),
  entrant: Place.optional(),
});
export type LogEntry = z.infer<typeof LogEntry>;

const Range = z.object({ low: z.number(), high: z.number() });
export type Range = z.infer<typeof Range>;

export const Forecast = z.object({
  matches: z.int(),
  calls: Range.describe('To models.'),
  costUsd: Range,
  seconds: Range,
});
export type Forecast = z.infer<typeof Forecast>;

const Mean = z.number().nullable();

export const Standing = z.object({
  entrant: Place,
  rank: z.int().nullable().describe('Null with no result yet, and after a withdrawal.'),
  matches: z.int(),
  points: z.number().describe('They rank a Swiss or a knockout.'),
  opponentPoints: z.number(),
  share: Range.extend({ mean: z.number() }).nullable().describe('Of the zone, with its 95% interval.'),
  nearLeader: z.boolean().describe("Its interval reaches the leader's."),
  dealRate: Mean,
  scores: z.object({ global: Mean, buyer: Mean, seller: Mean }),
  costUsd: z.number(),
});
export type Standing = z.infer<typeof Standing>;

export const MeetingView = z.object({
  round: z.int(),
  pair: z.array(Place.nullable()),
  shares: z.array(z.number()).nullable().describe('The mean of each, over the boards that have ended.'),
  state: z.enum(['playing', 'played', 'bye', 'walkover']),
  winner: Place.nullable(),
});
export type MeetingView = z.infer<typeof MeetingView>;

const GameSide = z.object({ entrant: Place, share: Mean, ending: Ending.nullable() });

export const GameRow = z.object({
  matchId: Id,
  round: z.int(),
  scenario: z.string(),
  cause: EndCause,
  priceCents: Cents.nullable(),
  buyer: GameSide,
  seller: GameSide,
});
export type GameRow = z.infer<typeof GameRow>;

export const OwnScenario = z.object({ id: Id, title: z.string(), currency: z.string().optional() });
export type OwnScenario = z.infer<typeof OwnScenario>;

export const TournamentView = z.object({
  id: Id,
  plan: TournamentPlan.omit({ entrants: true }),
  ownScenarios: z.array(OwnScenario).describe("Those of the plan's scenarios that an organiser wrote."),
  status: TournamentStatus,
  entrants: z.array(Entrant).describe('From the start on, in the order of the draw.'),
  forecast: Forecast,
  spentUsd: z.number(),
  progress: z.object({ round: z.int(), rounds: z.int(), played: z.int(), total: z.int(), voided: z.int() }),
  standings: z.array(Standing),
  tooCloseToCall: z.boolean(),
  crossTable: z.array(z.array(Mean)).describe("A round robin's mean shares: the row's against the column."),
  meetings: z.array(MeetingView).describe('Of a Swiss or a knockout.'),
  live: z.array(Id).describe('The running matches that are slow enough to watch.'),
  latest: z.array(GameRow),
  log: z.array(LogEntry),
  fault: z.string().optional().describe('What paused it. Only its organiser is told.'),
  you: z.object({
    organises: z.boolean(),
    entrant: Place.nullable(),
    matchId: Id.nullable().describe('Your open match.'),
    gamesLeft: z.int().describe('In the rounds drawn so far.'),
  }),
});
export type TournamentView = z.infer<typeof TournamentView>;

export const OneTournament = z.object({ tournament: TournamentView });
export type OneTournament = z.infer<typeof OneTournament>;

export const TournamentList = z.object({
  tournaments: z.array(
    z.object({
      id: Id,
      name: z.string(),
      format: Format,
      status: TournamentStatus,
      openTo: TournamentPlan.shape.openTo,
      entrants: z.int(),
      createdAt: z.number(),
    }),
  ),
  next: Id.nullable().describe('Pass it as `before` for the next page.'),
});
export type TournamentList = z.infer<typeof TournamentList>;

export const GamesQuery = z.object({
  entrant: Id.optional(),
  opponent: Id.optional(),
  before: Id.optional(),
});
export type GamesQuery = z.infer<typeof GamesQuery>;

export const GameList = z.object({
  games: z.array(GameRow).describe('Those that count, from the last round back.'),
  next: TournamentList.shape.next,
  record: z
    .object({
      byScenario: z.array(z.object({ scenario: z.string(), buyer: Mean, seller: Mean })),
      breaches: z.int(),
      forfeits: z.int(),
      statedLimits: z.int(),
      interventions: z.int().describe('Moves that the guard rails changed, or asked for again.'),
    })
    .nullable()
    .describe("The entrant's, over all of these games."),
});
export type GameList = z.infer<typeof GameList>;
