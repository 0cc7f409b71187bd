-- AlterTable
ALTER TABLE "ClassExercise" ADD COLUMN "model" TEXT;
ALTER TABLE "ClassExercise" ADD COLUMN "strayModel" TEXT;

-- AlterTable
ALTER TABLE "ClassTable" ADD COLUMN "model" TEXT;

-- RedefineTables
PRAGMA defer_foreign_keys=ON;
PRAGMA foreign_keys=OFF;
CREATE TABLE "new_ClassStudent" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "classId" TEXT NOT NULL,
    "playerId" TEXT,
    "name" TEXT NOT NULL,
    "roster" TEXT,
    "words" TEXT NOT NULL,
    "seatCode" TEXT NOT NULL,
    "codeIssued" BOOLEAN NOT NULL DEFAULT false,
    "removed" BOOLEAN NOT NULL DEFAULT false,
    "waiting" BOOLEAN NOT NULL DEFAULT false,
    "seenAt" DATETIME,
    CONSTRAINT "ClassStudent_classId_fkey" FOREIGN KEY ("classId") REFERENCES "Classroom" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);
INSERT INTO "new_ClassStudent" ("classId", "codeIssued", "id", "name", "playerId", "removed", "roster", "seatCode", "seenAt", "words") SELECT "classId", "codeIssued", "id", "name", "playerId", "removed", "roster", "seatCode", "seenAt", "words" FROM "ClassStudent";
DROP TABLE "ClassStudent";
ALTER TABLE "new_ClassStudent" RENAME TO "ClassStudent";
CREATE INDEX "ClassStudent_classId_seatCode_idx" ON "ClassStudent"("classId", "seatCode");
CREATE UNIQUE INDEX "ClassStudent_playerId_classId_key" ON "ClassStudent"("playerId", "classId");
PRAGMA foreign_keys=ON;
PRAGMA defer_foreign_keys=OFF;
