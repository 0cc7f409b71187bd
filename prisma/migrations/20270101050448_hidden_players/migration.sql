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

-- CreateIndex
CREATE INDEX "Daily_released_day_idx" ON "Daily"("released", "day");

-- CreateIndex
CREATE UNIQUE INDEX "DailyEntry_matchId_key" ON "DailyEntry"("matchId");

-- CreateIndex
CREATE INDEX "DailyEntry_day_placed_surplusCents_rounds_idx" ON "DailyEntry"("day", "placed", "surplusCents" DESC, "rounds");

-- CreateIndex
CREATE INDEX "Player_hidden_id_idx" ON "Player"("hidden", "id");
