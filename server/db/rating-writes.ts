import { CENTRE, POINTS, SHRINKAGE } from '../../shared/ratings/scale.ts';
import { ESTABLISHED } from '../../shared/ratings/season.ts';
import type { AgentEntry, Entry, RatedResult, RatedTally, Standing } from '../generated/sqlite/client.ts';
import type { Write } from './group-commit.ts';

// These share the transaction that ends a match, and read what they need inside it, so no two can race.

const TERM = '(SELECT "value" FROM "RatingTerm" WHERE "name" = ?)';
const sumsOf = (...columns: string[]) =>
  columns.map((column) => `"${column}" = old."${column}" + excluded."${column}"`).join(', ');

const ADD_TO_STANDING = `
  INSERT INTO "Standing" AS old ("entrantId", "period", "scenario", "role", "board", "matches", "deals", "breaches",
    "buyerMatches", "globalSum", "buyerSum", "sellerSum", "meanScore", "meanGlobal")
  VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)
  ON CONFLICT ("entrantId", "period", "scenario", "role") DO UPDATE SET
    ${sumsOf('matches', 'deals', 'breaches', 'buyerMatches', 'globalSum', 'buyerSum', 'sellerSum')},
    "meanScore" = (old."buyerSum" + excluded."buyerSum" + old."sellerSum" + excluded."sellerSum")
      / (old."matches" + excluded."matches"),
    "meanGlobal" = (old."globalSum" + excluded."globalSum") / (old."matches" + excluded."matches")`;

export const addToStanding = (row: Standing): Write => [
  ADD_TO_STANDING,
  row.entrantId,
  row.period,
  row.scenario,
  row.role,
  row.board,
  row.matches,
  row.deals,
  row.breaches,
  row.buyerMatches,
  row.globalSum,
  row.buyerSum,
  row.sellerSum,
  row.meanScore,
  row.meanGlobal,
];

const ENTER = `
  INSERT INTO "Entry" AS old ("entrantId", "period", "board", "kind", "played", "meanScore", "rating", "ease",
    "results", "provisional")
  SELECT total."entrantId", total."period", total."board", ?, ?, total."meanScore",
    COALESCE(known."rating", ${TERM}), COALESCE(known."ease", ${TERM}),
    COALESCE(known."results", 0), COALESCE(known."provisional", ?)
  FROM "Standing" total LEFT JOIN "Entry" known ON known."entrantId" = total."entrantId" AND known."period" = ''
  WHERE total."entrantId" = ? AND total."period" = ? AND total."scenario" = '' AND total."role" = ''
  ON CONFLICT ("entrantId", "period") DO UPDATE SET
    "played" = old."played" | excluded."played", "meanScore" = excluded."meanScore"`;

/** Follows `addToStanding`. A newcomer starts from the terms that `start` names. */
export const enter = (
  row: Pick<Entry, 'entrantId' | 'period' | 'kind' | 'played' | 'provisional'>,
  start: { rating: string; ease: string },
): Write => [
  ENTER,
  row.kind,
  row.played,
  start.rating,
  start.ease,
  Number(row.provisional),
  row.entrantId,
  row.period,
];

export const nameAgent = ({ entrantId, name, settings }: AgentEntry): Write => [
  `INSERT INTO "AgentEntry" ("entrantId", "name", "settings") VALUES (?, ?, ?)
   ON CONFLICT ("entrantId") DO UPDATE SET "name" = excluded."name"`,
  entrantId,
  name,
  settings,
];

const INSERT_RESULT = `
  INSERT INTO "RatedResult" ("matchId", "entrantId", "ordinal", "kind", "opponentId", "opponentKind", "scenario",
    "role", "share", "ending", "at", "par", "before", "after")
  SELECT ?, own."entrantId",
    1 + COALESCE((SELECT MAX("ordinal") FROM "RatedResult" WHERE "entrantId" = own."entrantId"), 0),
    own."kind", other."entrantId", other."kind", ?, ?, ?, ?, ?, cell."value" + other."ease", own."rating",
    own."rating" + (${CENTRE} + ${POINTS} * (? - cell."value" - other."ease") - own."rating")
      / (own."results" + 1 + ${SHRINKAGE} + ?)
  FROM "Entry" own, "Entry" other, "RatingTerm" cell
  WHERE own."entrantId" = ? AND own."period" = '' AND other."entrantId" = ? AND other."period" = '' AND cell."name" = ?`;

/** Works out the instant change: the result's surprise, over the results that the rating rests on. */
export const insertResult = (
  row: Pick<
    RatedResult,
    'matchId' | 'entrantId' | 'opponentId' | 'scenario' | 'role' | 'share' | 'ending' | 'at'
  >,
  parTerm: string,
  earlierResults: number,
): Write => [
  INSERT_RESULT,
  row.matchId,
  row.scenario,
  row.role,
  row.share,
  row.ending,
  row.at,
  row.share,
  earlierResults,
  row.entrantId,
  row.opponentId,
  parTerm,
];

const RESULT = 'FROM "RatedResult" WHERE "matchId" = ? AND "entrantId" = ?';

export const applyResult = (matchId: string, entrantId: string, week: string): Write => [
  `UPDATE "Entry" SET "rating" = (SELECT "after" ${RESULT}) WHERE "entrantId" = ? AND "period" IN ('', ?)`,
  matchId,
  entrantId,
  entrantId,
  week,
];

/** The limit stops the search as soon as there are enough. */
const lacks = (column: string, wanted: number) => `(SELECT COUNT(*) FROM (
  SELECT DISTINCT "${column}" FROM "RatedResult" WHERE "entrantId" = "Entry"."entrantId" LIMIT ${wanted}
) found) < ${wanted}`;

const COUNT_RESULTS = `
  UPDATE "Entry" SET "results" = "results" + ?, "provisional" = "kind" <> 'bot' AND (
    "results" + ? < ${ESTABLISHED.matches} OR ${lacks('role', ESTABLISHED.roles)}
    OR ${lacks('scenario', ESTABLISHED.scenarios)} OR ${lacks('opponentId', ESTABLISHED.opponents)})
  WHERE "entrantId" = ? AND "period" IN ('', ?)`;

/** Follows the adding or removing of an entrant's results. */
export const countResults = (entrantId: string, added: number, week: string): Write => [
  COUNT_RESULTS,
  added,
  added,
  entrantId,
  week,
];

const ADD_TO_TALLY = `
  INSERT INTO "RatedTally" AS old ("entrantId", "opponentKind", "scenario", "role", "matches", "deals", "forfeits",
    "ahead", "behind", "shareSum", "parSum")
  VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ? * (SELECT "par" ${RESULT}))
  ON CONFLICT ("entrantId", "opponentKind", "scenario", "role") DO UPDATE SET
    ${sumsOf('matches', 'deals', 'forfeits', 'ahead', 'behind', 'shareSum', 'parSum')}`;

/** Adds a stored result to its tally or, with a sign of -1, takes it out. */
export const addToTally = (matchId: string, row: Omit<RatedTally, 'parSum'>, sign: 1 | -1): Write => [
  ADD_TO_TALLY,
  row.entrantId,
  row.opponentKind,
  row.scenario,
  row.role,
  ...[row.matches, row.deals, row.forfeits, row.ahead, row.behind, row.shareSum, 1].map(
    (value) => sign * value,
  ),
  matchId,
  row.entrantId,
];

export const deleteResult = (matchId: string, entrantId: string): Write => [
  `DELETE ${RESULT}`,
  matchId,
  entrantId,
];

export const deleteEntrant = (entrantId: string): Write[] =>
  ['Standing', 'Entry', 'RatedTally'].map((table) => [
    `DELETE FROM "${table}" WHERE "entrantId" = ?`,
    entrantId,
  ]);

/** `was` is the rating when the fit began, so that what matches have changed since is kept. */
export const refitEntry = (
  entrantId: string,
  rating: number,
  was: number,
  ease: number,
  week: string,
): Write => [
  `UPDATE "Entry" SET "rating" = ? + (SELECT "rating" - ? FROM "Entry" WHERE "entrantId" = ? AND "period" = ''),
     "ease" = ? WHERE "entrantId" = ? AND "period" IN ('', ?)`,
  rating,
  was,
  entrantId,
  ease,
  entrantId,
  week,
];

export const setTerm = (name: string, value: number): Write => [
  `INSERT INTO "RatingTerm" ("name", "value") VALUES (?, ?)
   ON CONFLICT ("name") DO UPDATE SET "value" = excluded."value"`,
  name,
  value,
];

export const openRanked = (playerId: string, matchId: string): Write => [
  'INSERT INTO "OpenRanked" ("playerId", "matchId") VALUES (?, ?)',
  playerId,
  matchId,
];

export const closeRanked = (matchId: string): Write => [
  'DELETE FROM "OpenRanked" WHERE "matchId" = ?',
  matchId,
];
