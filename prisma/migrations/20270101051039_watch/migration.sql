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
CREATE INDEX "Prediction_matchId_priceCents_idx" ON "Prediction"("matchId", "priceCents");

-- CreateIndex
CREATE INDEX "Prediction_playerId_matchId_idx" ON "Prediction"("playerId", "matchId");
