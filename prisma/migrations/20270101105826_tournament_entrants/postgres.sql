-- AlterTable
ALTER TABLE "Tournament" ADD COLUMN     "ownTasks" TEXT COLLATE "C";

-- CreateTable
CREATE TABLE "TournamentEntrant" (
    "tournamentId" TEXT COLLATE "C" NOT NULL,
    "playerId" TEXT COLLATE "C" NOT NULL,

    CONSTRAINT "TournamentEntrant_pkey" PRIMARY KEY ("tournamentId","playerId")
);

-- CreateIndex
CREATE INDEX "TournamentEntrant_playerId_idx" ON "TournamentEntrant"("playerId");

-- CreateIndex
CREATE INDEX "Tournament_organiserId_idx" ON "Tournament"("organiserId");

-- AddForeignKey
ALTER TABLE "TournamentEntrant" ADD CONSTRAINT "TournamentEntrant_tournamentId_fkey" FOREIGN KEY ("tournamentId") REFERENCES "Tournament"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- The players of the stored tournaments. PostgreSQL refuses some \u escapes, and no id or kind has one.
INSERT INTO "TournamentEntrant" ("tournamentId", "playerId")
SELECT "Tournament"."id", entry.value ->> 'id'
FROM "Tournament", json_array_elements(replace("state", '\u', '\n')::json -> 'entries') AS entry
WHERE entry.value ->> 'kind' IN ('human', 'remote');
