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

-- CreateIndex
CREATE INDEX "Trip_playerId_id_idx" ON "Trip"("playerId", "id");

-- CreateIndex
CREATE UNIQUE INDEX "Upload_playerId_key" ON "Upload"("playerId");
