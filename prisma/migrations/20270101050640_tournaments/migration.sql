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

-- CreateIndex
CREATE INDEX "Tournament_status_idx" ON "Tournament"("status");

-- CreateIndex
CREATE INDEX "TournamentMatch_held_idx" ON "TournamentMatch"("held");
