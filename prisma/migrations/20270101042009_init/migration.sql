-- CreateTable
CREATE TABLE "Player" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "name" TEXT NOT NULL,
    "tokenHash" TEXT NOT NULL,
    "createdAt" DATETIME NOT NULL DEFAULT CURRENT_TIMESTAMP
);

-- CreateTable
CREATE TABLE "Match" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "setup" TEXT NOT NULL,
    "creatorId" TEXT,
    "ended" BOOLEAN NOT NULL DEFAULT false,
    "outcome" TEXT
);

-- CreateTable
CREATE TABLE "Event" (
    "matchId" TEXT NOT NULL,
    "sequence" INTEGER NOT NULL,
    "body" TEXT NOT NULL,

    PRIMARY KEY ("matchId", "sequence"),
    CONSTRAINT "Event_matchId_fkey" FOREIGN KEY ("matchId") REFERENCES "Match" ("id") ON DELETE RESTRICT ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "Seat" (
    "matchId" TEXT NOT NULL,
    "seat" TEXT NOT NULL,
    "playerId" TEXT,
    "inviteCode" TEXT,

    PRIMARY KEY ("matchId", "seat"),
    CONSTRAINT "Seat_matchId_fkey" FOREIGN KEY ("matchId") REFERENCES "Match" ("id") ON DELETE RESTRICT ON UPDATE CASCADE,
    CONSTRAINT "Seat_playerId_fkey" FOREIGN KEY ("playerId") REFERENCES "Player" ("id") ON DELETE SET NULL ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "Call" (
    "id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "matchId" TEXT NOT NULL,
    "seat" TEXT NOT NULL,
    "model" TEXT,
    "inputTokens" INTEGER,
    "outputTokens" INTEGER,
    "costMicros" REAL,
    "latencyMs" REAL NOT NULL,
    CONSTRAINT "Call_matchId_fkey" FOREIGN KEY ("matchId") REFERENCES "Match" ("id") ON DELETE RESTRICT ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "Spend" (
    "matchId" TEXT NOT NULL,
    "unit" TEXT NOT NULL,
    "playerId" TEXT NOT NULL,
    "day" TEXT NOT NULL,
    "spent" REAL NOT NULL DEFAULT 0,
    "held" REAL NOT NULL,
    "open" BOOLEAN NOT NULL DEFAULT true,

    PRIMARY KEY ("matchId", "unit")
);

-- CreateTable
CREATE TABLE "Standing" (
    "board" TEXT NOT NULL,
    "scenario" TEXT NOT NULL,
    "role" TEXT NOT NULL,
    "entrantId" TEXT NOT NULL,
    "kind" TEXT NOT NULL,
    "matches" INTEGER NOT NULL,
    "deals" INTEGER NOT NULL,
    "buyerMatches" INTEGER NOT NULL,
    "globalSum" REAL NOT NULL,
    "buyerSum" REAL NOT NULL,
    "sellerSum" REAL NOT NULL,
    "meanScore" REAL NOT NULL,

    PRIMARY KEY ("board", "scenario", "role", "entrantId")
);

-- CreateIndex
CREATE UNIQUE INDEX "Player_tokenHash_key" ON "Player"("tokenHash");

-- CreateIndex
CREATE INDEX "Match_ended_id_idx" ON "Match"("ended", "id");

-- CreateIndex
CREATE UNIQUE INDEX "Seat_inviteCode_key" ON "Seat"("inviteCode");

-- CreateIndex
CREATE INDEX "Seat_playerId_matchId_idx" ON "Seat"("playerId", "matchId");

-- CreateIndex
CREATE INDEX "Call_matchId_idx" ON "Call"("matchId");

-- CreateIndex
CREATE INDEX "Spend_day_unit_playerId_idx" ON "Spend"("day", "unit", "playerId");

-- CreateIndex
CREATE INDEX "Spend_playerId_open_idx" ON "Spend"("playerId", "open");

-- CreateIndex
CREATE INDEX "Standing_board_scenario_role_meanScore_entrantId_idx" ON "Standing"("board", "scenario", "role", "meanScore" DESC, "entrantId");
