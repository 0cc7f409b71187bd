-- RedefineTables
PRAGMA defer_foreign_keys=ON;
PRAGMA foreign_keys=OFF;
CREATE TABLE "new_Seat" (
    "matchId" TEXT NOT NULL,
    "seat" TEXT NOT NULL,
    "playerId" TEXT,
    "inviteCode" TEXT,
    "ended" BOOLEAN NOT NULL DEFAULT false,

    PRIMARY KEY ("matchId", "seat"),
    CONSTRAINT "Seat_matchId_fkey" FOREIGN KEY ("matchId") REFERENCES "Match" ("id") ON DELETE RESTRICT ON UPDATE CASCADE,
    CONSTRAINT "Seat_playerId_fkey" FOREIGN KEY ("playerId") REFERENCES "Player" ("id") ON DELETE SET NULL ON UPDATE CASCADE
);
INSERT INTO "new_Seat" ("inviteCode", "matchId", "playerId", "seat") SELECT "inviteCode", "matchId", "playerId", "seat" FROM "Seat";
DROP TABLE "Seat";
ALTER TABLE "new_Seat" RENAME TO "Seat";
CREATE INDEX "Seat_playerId_matchId_idx" ON "Seat"("playerId", "matchId");
CREATE INDEX "Seat_playerId_ended_matchId_idx" ON "Seat"("playerId", "ended", "matchId");
PRAGMA foreign_keys=ON;
PRAGMA defer_foreign_keys=OFF;
