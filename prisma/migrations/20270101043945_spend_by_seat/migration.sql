-- RedefineTables
PRAGMA defer_foreign_keys=ON;
PRAGMA foreign_keys=OFF;
CREATE TABLE "new_Spend" (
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
INSERT INTO "new_Spend" ("day", "held", "matchId", "open", "playerId", "spent", "unit") SELECT "day", "held", "matchId", "open", "playerId", "spent", "unit" FROM "Spend";
DROP TABLE "Spend";
ALTER TABLE "new_Spend" RENAME TO "Spend";
CREATE INDEX "Spend_day_unit_playerId_idx" ON "Spend"("day", "unit", "playerId");
CREATE INDEX "Spend_playerId_open_idx" ON "Spend"("playerId", "open");
PRAGMA foreign_keys=ON;
PRAGMA defer_foreign_keys=OFF;
