-- CreateTable
CREATE TABLE "Player" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "name" TEXT NOT NULL,
    "hiddenName" TEXT,
    "kind" TEXT NOT NULL DEFAULT 'human',
    "role" TEXT NOT NULL DEFAULT 'guest',
    "tokenHash" TEXT,
    "hidden" BOOLEAN NOT NULL DEFAULT false,
    "banned" BOOLEAN NOT NULL DEFAULT false,
    "deleted" BOOLEAN NOT NULL DEFAULT false,
    "ownerId" TEXT,
    "createdAt" DATETIME NOT NULL DEFAULT CURRENT_TIMESTAMP
);

-- CreateTable
CREATE TABLE "PendingErasure" (
    "playerId" TEXT NOT NULL PRIMARY KEY
);

-- CreateTable
CREATE TABLE "HiddenMatch" (
    "matchId" TEXT NOT NULL PRIMARY KEY
);

-- CreateTable
CREATE TABLE "AuthUser" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "playerId" TEXT NOT NULL,
    "username" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "email" TEXT NOT NULL,
    "emailVerified" BOOLEAN NOT NULL DEFAULT false,
    "image" TEXT,
    "createdAt" DATETIME NOT NULL,
    "updatedAt" DATETIME NOT NULL,
    CONSTRAINT "AuthUser_playerId_fkey" FOREIGN KEY ("playerId") REFERENCES "Player" ("id") ON DELETE RESTRICT ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "AuthSession" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "userId" TEXT NOT NULL,
    "token" TEXT NOT NULL,
    "expiresAt" DATETIME NOT NULL,
    "ipAddress" TEXT,
    "userAgent" TEXT,
    "createdAt" DATETIME NOT NULL,
    "updatedAt" DATETIME NOT NULL,
    CONSTRAINT "AuthSession_userId_fkey" FOREIGN KEY ("userId") REFERENCES "AuthUser" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "AuthCredential" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "userId" TEXT NOT NULL,
    "accountId" TEXT NOT NULL,
    "providerId" TEXT NOT NULL,
    "password" TEXT,
    "accessToken" TEXT,
    "refreshToken" TEXT,
    "idToken" TEXT,
    "accessTokenExpiresAt" DATETIME,
    "refreshTokenExpiresAt" DATETIME,
    "scope" TEXT,
    "createdAt" DATETIME NOT NULL,
    "updatedAt" DATETIME NOT NULL,
    CONSTRAINT "AuthCredential_userId_fkey" FOREIGN KEY ("userId") REFERENCES "AuthUser" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "AuthVerification" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "identifier" TEXT NOT NULL,
    "value" TEXT NOT NULL,
    "expiresAt" DATETIME NOT NULL,
    "createdAt" DATETIME NOT NULL,
    "updatedAt" DATETIME NOT NULL
);

-- CreateTable
CREATE TABLE "Daily" (
    "day" TEXT NOT NULL PRIMARY KEY,
    "task" TEXT NOT NULL,
    "role" TEXT NOT NULL,
    "agent" TEXT NOT NULL,
    "draws" TEXT NOT NULL,
    "released" BOOLEAN NOT NULL DEFAULT false
);

-- CreateTable
CREATE TABLE "DailyEntry" (
    "day" TEXT NOT NULL,
    "playerId" TEXT NOT NULL,
    "matchId" TEXT NOT NULL,
    "placed" BOOLEAN NOT NULL,
    "surplusCents" REAL,
    "rounds" INTEGER,

    PRIMARY KEY ("playerId", "day")
);

-- CreateTable
CREATE TABLE "Standing" (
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
    "ended" BOOLEAN NOT NULL DEFAULT false,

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
    "seat" TEXT NOT NULL,
    "unit" TEXT NOT NULL,
    "playerId" TEXT NOT NULL,
    "day" TEXT NOT NULL,
    "spent" REAL NOT NULL DEFAULT 0,
    "held" REAL NOT NULL,
    "open" BOOLEAN NOT NULL DEFAULT true,

    PRIMARY KEY ("matchId", "seat", "unit")
);

-- CreateTable
CREATE TABLE "BenchmarkResult" (
    "runId" TEXT NOT NULL,
    "position" INTEGER NOT NULL,
    "row" TEXT NOT NULL,

    PRIMARY KEY ("runId", "position")
);

-- CreateTable
CREATE TABLE "Trip" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "playerId" TEXT NOT NULL,
    "order" TEXT NOT NULL
);

-- CreateTable
CREATE TABLE "Upload" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "playerId" TEXT NOT NULL,
    "catalog" TEXT NOT NULL
);

-- CreateTable
CREATE TABLE "Tournament" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "organiserId" TEXT NOT NULL,
    "status" TEXT NOT NULL,
    "state" TEXT NOT NULL
);

-- CreateTable
CREATE TABLE "TournamentMatch" (
    "matchId" TEXT NOT NULL PRIMARY KEY,
    "result" TEXT,
    "held" BOOLEAN NOT NULL
);

-- CreateTable
CREATE TABLE "Prediction" (
    "matchId" TEXT NOT NULL,
    "playerId" TEXT NOT NULL,
    "priceCents" BIGINT NOT NULL,

    PRIMARY KEY ("matchId", "playerId")
);

-- CreateTable
CREATE TABLE "TvModel" (
    "agentId" TEXT NOT NULL PRIMARY KEY,
    "organiserId" TEXT NOT NULL
);

-- CreateTable
CREATE TABLE "MatchSeal" (
    "matchId" TEXT NOT NULL PRIMARY KEY,
    "play" TEXT NOT NULL,
    "words" TEXT
);

-- CreateIndex
CREATE UNIQUE INDEX "Player_tokenHash_key" ON "Player"("tokenHash");

-- CreateIndex
CREATE INDEX "Player_ownerId_idx" ON "Player"("ownerId");

-- CreateIndex
CREATE INDEX "Player_role_idx" ON "Player"("role");

-- CreateIndex
CREATE INDEX "Player_hidden_id_idx" ON "Player"("hidden", "id");

-- CreateIndex
CREATE UNIQUE INDEX "AuthUser_playerId_key" ON "AuthUser"("playerId");

-- CreateIndex
CREATE UNIQUE INDEX "AuthUser_username_key" ON "AuthUser"("username");

-- CreateIndex
CREATE UNIQUE INDEX "AuthUser_email_key" ON "AuthUser"("email");

-- CreateIndex
CREATE UNIQUE INDEX "AuthSession_token_key" ON "AuthSession"("token");

-- CreateIndex
CREATE INDEX "AuthSession_userId_idx" ON "AuthSession"("userId");

-- CreateIndex
CREATE INDEX "AuthCredential_userId_idx" ON "AuthCredential"("userId");

-- CreateIndex
CREATE INDEX "Daily_released_day_idx" ON "Daily"("released", "day");

-- CreateIndex
CREATE UNIQUE INDEX "DailyEntry_matchId_key" ON "DailyEntry"("matchId");

-- CreateIndex
CREATE INDEX "DailyEntry_day_placed_surplusCents_rounds_idx" ON "DailyEntry"("day", "placed", "surplusCents" DESC, "rounds");

-- CreateIndex
CREATE INDEX "Standing_board_period_scenario_role_meanScore_entrantId_idx" ON "Standing"("board", "period", "scenario", "role", "meanScore" DESC, "entrantId");

-- CreateIndex
CREATE INDEX "Standing_board_period_scenario_role_meanGlobal_entrantId_idx" ON "Standing"("board", "period", "scenario", "role", "meanGlobal" DESC, "entrantId");

-- CreateIndex
CREATE INDEX "Entry_period_board_provisional_rating_meanScore_entrantId_played_idx" ON "Entry"("period", "board", "provisional", "rating" DESC, "meanScore" DESC, "entrantId", "played");

-- CreateIndex
CREATE UNIQUE INDEX "RatedResult_matchId_entrantId_key" ON "RatedResult"("matchId", "entrantId");

-- CreateIndex
CREATE UNIQUE INDEX "RatedResult_entrantId_ordinal_key" ON "RatedResult"("entrantId", "ordinal");

-- CreateIndex
CREATE UNIQUE INDEX "OpenRanked_matchId_key" ON "OpenRanked"("matchId");

-- CreateIndex
CREATE INDEX "Match_ended_id_idx" ON "Match"("ended", "id");

-- CreateIndex
CREATE INDEX "Seat_playerId_matchId_idx" ON "Seat"("playerId", "matchId");

-- CreateIndex
CREATE INDEX "Seat_playerId_ended_matchId_idx" ON "Seat"("playerId", "ended", "matchId");

-- CreateIndex
CREATE INDEX "Call_matchId_idx" ON "Call"("matchId");

-- CreateIndex
CREATE INDEX "Spend_day_unit_playerId_idx" ON "Spend"("day", "unit", "playerId");

-- CreateIndex
CREATE INDEX "Spend_playerId_open_idx" ON "Spend"("playerId", "open");

-- CreateIndex
CREATE INDEX "Trip_playerId_id_idx" ON "Trip"("playerId", "id");

-- CreateIndex
CREATE UNIQUE INDEX "Upload_playerId_key" ON "Upload"("playerId");

-- CreateIndex
CREATE INDEX "Tournament_status_idx" ON "Tournament"("status");

-- CreateIndex
CREATE INDEX "TournamentMatch_held_idx" ON "TournamentMatch"("held");

-- CreateIndex
CREATE INDEX "Prediction_matchId_priceCents_idx" ON "Prediction"("matchId", "priceCents");

-- CreateIndex
CREATE INDEX "Prediction_playerId_matchId_idx" ON "Prediction"("playerId", "matchId");
