-- CreateTable
CREATE TABLE "BenchmarkResult" (
    "runId" TEXT NOT NULL,
    "position" INTEGER NOT NULL,
    "row" TEXT NOT NULL,

    PRIMARY KEY ("runId", "position")
);
