-- CreateTable
CREATE TABLE "PendingErasure" (
    "playerId" TEXT NOT NULL PRIMARY KEY
);

-- CreateTable
CREATE TABLE "HiddenMatch" (
    "matchId" TEXT NOT NULL PRIMARY KEY
);
