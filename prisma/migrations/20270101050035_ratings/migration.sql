-- CreateTable
CREATE TABLE "Entry" (
    "entrantId" TEXT NOT NULL,
    "period" TEXT NOT NULL,
    "board" TEXT NOT NULL,
    "kind" TEXT NOT NULL,
    "played" INTEGER NOT NULL,
    "meanScore" REAL NOT NULL,
    "rating" REAL NOT NULL,
    "ease" REAL NOT NULL,
    "results" INTEGER NOT NULL,
    "provisional" BOOLEAN NOT NULL,

    PRIMARY KEY ("entrantId", "period")
);

-- CreateTable
CREATE TABLE "AgentEntry" (
    "entrantId" TEXT NOT NULL PRIMARY KEY,
    "name" TEXT NOT NULL,
    "settings" TEXT
);

-- CreateTable
CREATE TABLE "RatedResult" (
    "id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "matchId" TEXT NOT NULL,
    "entrantId" TEXT NOT NULL,
    "ordinal" INTEGER NOT NULL,
    "kind" TEXT NOT NULL,
    "opponentId" TEXT NOT NULL,
    "opponentKind" TEXT NOT NULL,
    "scenario" TEXT NOT NULL,
    "role" TEXT NOT NULL,
    "share" REAL NOT NULL,
    "ending" TEXT NOT NULL,
    "at" REAL NOT NULL,
    "par" REAL NOT NULL,
    "before" REAL NOT NULL,
    "after" REAL NOT NULL
);

-- CreateTable
CREATE TABLE "RatedTally" (
    "entrantId" TEXT NOT NULL,
    "opponentKind" TEXT NOT NULL,
    "scenario" TEXT NOT NULL,
    "role" TEXT NOT NULL,
    "matches" INTEGER NOT NULL,
    "deals" INTEGER NOT NULL,
    "forfeits" INTEGER NOT NULL,
    "ahead" INTEGER NOT NULL,
    "behind" INTEGER NOT NULL,
    "shareSum" REAL NOT NULL,
    "parSum" REAL NOT NULL,

    PRIMARY KEY ("entrantId", "opponentKind", "scenario", "role")
);

-- CreateTable
CREATE TABLE "RatingTerm" (
    "name" TEXT NOT NULL PRIMARY KEY,
    "value" REAL NOT NULL
);

-- CreateTable
CREATE TABLE "OpenRanked" (
    "playerId" TEXT NOT NULL PRIMARY KEY,
    "matchId" TEXT NOT NULL
);

-- RedefineTables
PRAGMA defer_foreign_keys=ON;
PRAGMA foreign_keys=OFF;
CREATE TABLE "new_Standing" (
    "entrantId" TEXT NOT NULL,
    "period" TEXT NOT NULL,
    "scenario" TEXT NOT NULL,
    "role" TEXT NOT NULL,
    "board" TEXT NOT NULL,
    "matches" INTEGER NOT NULL,
    "deals" INTEGER NOT NULL,
    "breaches" INTEGER NOT NULL,
    "buyerMatches" INTEGER NOT NULL,
    "globalSum" REAL NOT NULL,
    "buyerSum" REAL NOT NULL,
    "sellerSum" REAL NOT NULL,
    "meanScore" REAL NOT NULL,
    "meanGlobal" REAL NOT NULL,

    PRIMARY KEY ("entrantId", "period", "scenario", "role")
);
INSERT INTO "new_Standing" ("board", "buyerMatches", "buyerSum", "deals", "entrantId", "globalSum", "matches", "meanScore", "role", "scenario", "sellerSum") SELECT "board", "buyerMatches", "buyerSum", "deals", "entrantId", "globalSum", "matches", "meanScore", "role", "scenario", "sellerSum" FROM "Standing";
DROP TABLE "Standing";
ALTER TABLE "new_Standing" RENAME TO "Standing";
CREATE INDEX "Standing_board_period_scenario_role_meanScore_entrantId_idx" ON "Standing"("board", "period", "scenario", "role", "meanScore" DESC, "entrantId");
CREATE INDEX "Standing_board_period_scenario_role_meanGlobal_entrantId_idx" ON "Standing"("board", "period", "scenario", "role", "meanGlobal" DESC, "entrantId");
PRAGMA foreign_keys=ON;
PRAGMA defer_foreign_keys=OFF;

-- CreateIndex
CREATE INDEX "Entry_period_board_provisional_rating_meanScore_entrantId_played_idx" ON "Entry"("period", "board", "provisional", "rating" DESC, "meanScore" DESC, "entrantId", "played");

-- CreateIndex
CREATE UNIQUE INDEX "RatedResult_matchId_entrantId_key" ON "RatedResult"("matchId", "entrantId");

-- CreateIndex
CREATE UNIQUE INDEX "RatedResult_entrantId_ordinal_key" ON "RatedResult"("entrantId", "ordinal");

-- CreateIndex
CREATE UNIQUE INDEX "OpenRanked_matchId_key" ON "OpenRanked"("matchId");
