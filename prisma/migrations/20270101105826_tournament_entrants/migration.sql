-- AlterTable
ALTER TABLE "Tournament" ADD COLUMN "ownTasks" TEXT;

-- CreateTable
CREATE TABLE "TournamentEntrant" (
    "tournamentId" TEXT NOT NULL,
    "playerId" TEXT NOT NULL,

    PRIMARY KEY ("tournamentId", "playerId"),
    CONSTRAINT "TournamentEntrant_tournamentId_fkey" FOREIGN KEY ("tournamentId") REFERENCES "Tournament" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateIndex
CREATE INDEX "TournamentEntrant_playerId_idx" ON "TournamentEntrant"("playerId");

-- CreateIndex
CREATE INDEX "Tournament_organiserId_idx" ON "Tournament"("organiserId");

-- The players of the stored tournaments.
INSERT INTO "TournamentEntrant" ("tournamentId", "playerId")
SELECT "Tournament"."id", entry.value ->> 'id'
FROM "Tournament", json_each("state", '$.entries') AS entry
WHERE entry.value ->> 'kind' IN ('human', 'remote');
