-- CreateTable
CREATE TABLE "Classroom" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "code" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "ownerId" TEXT NOT NULL,
    "locked" BOOLEAN NOT NULL DEFAULT false,
    "budgetUsd" REAL NOT NULL,
    "budgetTokens" REAL NOT NULL,
    "notice" TEXT NOT NULL DEFAULT '',
    "deleted" BOOLEAN NOT NULL DEFAULT false
);

-- CreateTable
CREATE TABLE "ClassAssistant" (
    "classId" TEXT NOT NULL,
    "playerId" TEXT NOT NULL,

    PRIMARY KEY ("classId", "playerId"),
    CONSTRAINT "ClassAssistant_classId_fkey" FOREIGN KEY ("classId") REFERENCES "Classroom" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "ClassStudent" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "classId" TEXT NOT NULL,
    "playerId" TEXT,
    "name" TEXT NOT NULL,
    "roster" TEXT,
    "words" TEXT NOT NULL,
    "seatCode" TEXT NOT NULL,
    "codeIssued" BOOLEAN NOT NULL DEFAULT false,
    "removed" BOOLEAN NOT NULL DEFAULT false,
    "seenAt" DATETIME,
    CONSTRAINT "ClassStudent_classId_fkey" FOREIGN KEY ("classId") REFERENCES "Classroom" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "ClassExercise" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "classId" TEXT NOT NULL,
    "plan" TEXT NOT NULL,
    "stage" TEXT NOT NULL,
    "runningIn" TEXT,
    "rehearsal" BOOLEAN NOT NULL DEFAULT false,
    "seed" TEXT NOT NULL,
    "specimenId" TEXT NOT NULL,
    "startedAt" DATETIME,
    "pausedAt" DATETIME,
    "endsAt" DATETIME,
    "extraTurnSeconds" INTEGER NOT NULL DEFAULT 0,
    CONSTRAINT "ClassExercise_classId_fkey" FOREIGN KEY ("classId") REFERENCES "Classroom" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "ClassEntry" (
    "exerciseId" TEXT NOT NULL,
    "studentId" TEXT NOT NULL,
    "role" TEXT NOT NULL,
    "since" DATETIME NOT NULL,
    "preparation" TEXT,
    "reflection" TEXT NOT NULL DEFAULT '',
    "extraMinutes" INTEGER NOT NULL DEFAULT 0,
    "extraTurnSeconds" INTEGER NOT NULL DEFAULT 0,
    "extraTries" INTEGER NOT NULL DEFAULT 0,

    PRIMARY KEY ("exerciseId", "studentId"),
    CONSTRAINT "ClassEntry_exerciseId_fkey" FOREIGN KEY ("exerciseId") REFERENCES "ClassExercise" ("id") ON DELETE CASCADE ON UPDATE CASCADE,
    CONSTRAINT "ClassEntry_studentId_fkey" FOREIGN KEY ("studentId") REFERENCES "ClassStudent" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "ClassTable" (
    "matchId" TEXT NOT NULL PRIMARY KEY,
    "exerciseId" TEXT NOT NULL,
    "late" BOOLEAN NOT NULL DEFAULT false,
    "ended" BOOLEAN NOT NULL DEFAULT false,
    "progress" TEXT,
    CONSTRAINT "ClassTable_exerciseId_fkey" FOREIGN KEY ("exerciseId") REFERENCES "ClassExercise" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "ClassSeat" (
    "exerciseId" TEXT NOT NULL,
    "studentId" TEXT NOT NULL,
    "attempt" INTEGER NOT NULL,
    "matchId" TEXT NOT NULL,
    "result" TEXT,

    PRIMARY KEY ("exerciseId", "studentId", "attempt"),
    CONSTRAINT "ClassSeat_exerciseId_studentId_fkey" FOREIGN KEY ("exerciseId", "studentId") REFERENCES "ClassEntry" ("exerciseId", "studentId") ON DELETE CASCADE ON UPDATE CASCADE,
    CONSTRAINT "ClassSeat_matchId_fkey" FOREIGN KEY ("matchId") REFERENCES "ClassTable" ("matchId") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "Presence" (
    "name" TEXT NOT NULL PRIMARY KEY,
    "holder" TEXT NOT NULL,
    "backend" INTEGER NOT NULL,
    "seenAt" DATETIME NOT NULL
);

-- CreateTable
CREATE TABLE "Lease" (
    "matchId" TEXT NOT NULL,
    "turn" TEXT NOT NULL,
    "holder" TEXT NOT NULL,

    PRIMARY KEY ("matchId", "turn")
);

-- CreateTable
CREATE TABLE "Notice" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "sender" TEXT NOT NULL,
    "topic" TEXT NOT NULL,
    "subject" TEXT NOT NULL,
    "at" DATETIME NOT NULL
);

-- CreateTable
CREATE TABLE "Secret" (
    "name" TEXT NOT NULL PRIMARY KEY,
    "value" TEXT NOT NULL
);

-- CreateTable
CREATE TABLE "RateCount" (
    "key" TEXT NOT NULL PRIMARY KEY,
    "points" INTEGER NOT NULL DEFAULT 0,
    "expire" BIGINT
);

-- CreateTable
CREATE TABLE "SocketAttachment" (
    "id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "created_at" DATETIME NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "payload" BLOB NOT NULL
);

-- CreateTable
CREATE TABLE "Preparation" (
    "matchId" TEXT NOT NULL,
    "playerId" TEXT NOT NULL,
    "walkAwayCents" BIGINT NOT NULL,
    "targetCents" BIGINT NOT NULL,
    "openingCents" BIGINT NOT NULL,
    "guessCents" BIGINT,

    PRIMARY KEY ("matchId", "playerId")
);

-- CreateTable
CREATE TABLE "DrillTry" (
    "matchId" TEXT NOT NULL PRIMARY KEY,
    "playerId" TEXT NOT NULL,
    "drill" TEXT NOT NULL,
    "result" TEXT NOT NULL
);

-- CreateTable
CREATE TABLE "WordingNote" (
    "matchId" TEXT NOT NULL,
    "playerId" TEXT NOT NULL,
    "spendId" TEXT NOT NULL,
    "model" TEXT NOT NULL,
    "comments" TEXT,
    "askedAt" DATETIME,

    PRIMARY KEY ("matchId", "playerId")
);

-- CreateTable
CREATE TABLE "Scenario" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "authorId" TEXT NOT NULL,
    "shared" BOOLEAN NOT NULL DEFAULT false,
    "version" INTEGER NOT NULL,
    "summary" TEXT NOT NULL
);

-- CreateTable
CREATE TABLE "ScenarioVersion" (
    "scenarioId" TEXT NOT NULL,
    "version" INTEGER NOT NULL,
    "source" TEXT NOT NULL,
    "savedAt" DATETIME NOT NULL,

    PRIMARY KEY ("scenarioId", "version")
);

-- CreateTable
CREATE TABLE "ScenarioPicture" (
    "scenarioId" TEXT NOT NULL,
    "hash" TEXT NOT NULL,
    "type" TEXT NOT NULL,
    "bytes" BLOB NOT NULL,

    PRIMARY KEY ("scenarioId", "hash")
);

-- CreateTable
CREATE TABLE "Study" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "ownerId" TEXT NOT NULL,
    "title" TEXT NOT NULL,
    "source" TEXT NOT NULL,
    "status" TEXT NOT NULL DEFAULT 'draft',
    "pausedBecause" TEXT,
    "version" INTEGER NOT NULL DEFAULT 0,
    "secret" TEXT NOT NULL,
    "revision" INTEGER NOT NULL DEFAULT 0,
    "turnedAway" INTEGER NOT NULL DEFAULT 0,
    "pilot" TEXT,
    "pilotUntil" DATETIME,
    "createdAt" DATETIME NOT NULL
);

-- CreateTable
CREATE TABLE "StudyVersion" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "studyId" TEXT NOT NULL,
    "number" INTEGER NOT NULL,
    "hash" TEXT NOT NULL,
    "frozen" TEXT NOT NULL,
    "source" TEXT NOT NULL,
    "reason" TEXT NOT NULL,
    "createdAt" DATETIME NOT NULL,
    CONSTRAINT "StudyVersion_studyId_fkey" FOREIGN KEY ("studyId") REFERENCES "Study" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "StudyServedModel" (
    "versionId" TEXT NOT NULL,
    "requested" TEXT NOT NULL,
    "served" TEXT NOT NULL,

    PRIMARY KEY ("versionId", "requested"),
    CONSTRAINT "StudyServedModel_versionId_fkey" FOREIGN KEY ("versionId") REFERENCES "StudyVersion" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "StudyParticipant" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "studyId" TEXT NOT NULL,
    "versionId" TEXT NOT NULL,
    "mode" TEXT NOT NULL,
    "recruiter" TEXT NOT NULL,
    "receipt" TEXT NOT NULL,
    "step" TEXT NOT NULL,
    "phase" TEXT,
    "ending" TEXT,
    "setback" TEXT,
    "arrivedAt" DATETIME NOT NULL,
    "activeAt" DATETIME NOT NULL,
    "seenAt" DATETIME NOT NULL,
    "idleAt" DATETIME,
    "endedAt" DATETIME,
    "consentedAt" DATETIME,
    "consentHash" TEXT,
    "assignedAt" DATETIME,
    "cell" TEXT,
    "order" INTEGER,
    "side" TEXT,
    "opens" BOOLEAN,
    "debriefedAt" DATETIME,
    "queue" TEXT,
    "waitingSince" DATETIME,
    "partnerId" TEXT,
    "dueAt" DATETIME,
    "confirmed" BOOLEAN NOT NULL DEFAULT false,
    "standIn" BOOLEAN NOT NULL DEFAULT false,
    "reservedMicros" REAL NOT NULL DEFAULT 0,
    "reservedTokens" REAL NOT NULL DEFAULT 0,
    "waitedMs" INTEGER NOT NULL DEFAULT 0,
    "bonusCents" INTEGER,
    "waitingPayCents" INTEGER,
    CONSTRAINT "StudyParticipant_studyId_fkey" FOREIGN KEY ("studyId") REFERENCES "Study" ("id") ON DELETE CASCADE ON UPDATE CASCADE,
    CONSTRAINT "StudyParticipant_versionId_fkey" FOREIGN KEY ("versionId") REFERENCES "StudyVersion" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "StudyOutsideId" (
    "participantId" TEXT NOT NULL PRIMARY KEY,
    "studyId" TEXT NOT NULL,
    "mode" TEXT NOT NULL,
    "recruiter" TEXT NOT NULL,
    "outsideId" TEXT NOT NULL,
    "details" TEXT NOT NULL,
    CONSTRAINT "StudyOutsideId_participantId_fkey" FOREIGN KEY ("participantId") REFERENCES "StudyParticipant" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "StudyPlace" (
    "studyId" TEXT NOT NULL,
    "mode" TEXT NOT NULL,
    "number" INTEGER NOT NULL,
    "cell" TEXT NOT NULL,
    "order" INTEGER NOT NULL,
    "side" TEXT NOT NULL,
    "opens" BOOLEAN NOT NULL,
    "queue" TEXT,
    "participantId" TEXT,
    "firm" BOOLEAN NOT NULL DEFAULT false,

    PRIMARY KEY ("studyId", "mode", "number"),
    CONSTRAINT "StudyPlace_studyId_fkey" FOREIGN KEY ("studyId") REFERENCES "Study" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "StudyVisit" (
    "participantId" TEXT NOT NULL,
    "step" TEXT NOT NULL,
    "enteredAt" DATETIME NOT NULL,
    "leftAt" DATETIME,
    "tries" INTEGER NOT NULL DEFAULT 0,

    PRIMARY KEY ("participantId", "step"),
    CONSTRAINT "StudyVisit_participantId_fkey" FOREIGN KEY ("participantId") REFERENCES "StudyParticipant" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "StudyAnswer" (
    "participantId" TEXT NOT NULL,
    "step" TEXT NOT NULL,
    "item" TEXT NOT NULL,
    "attempt" INTEGER NOT NULL,
    "value" TEXT NOT NULL,
    "correct" BOOLEAN,
    "answeredAt" DATETIME NOT NULL,

    PRIMARY KEY ("participantId", "step", "item", "attempt"),
    CONSTRAINT "StudyAnswer_participantId_fkey" FOREIGN KEY ("participantId") REFERENCES "StudyParticipant" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "StudySeat" (
    "participantId" TEXT NOT NULL,
    "step" TEXT NOT NULL,
    "matchId" TEXT NOT NULL,
    "seat" TEXT NOT NULL,
    "levels" TEXT NOT NULL,
    "settings" TEXT NOT NULL,
    "assignedCounterpart" TEXT NOT NULL,
    "actualCounterpart" TEXT NOT NULL,
    "told" TEXT NOT NULL,
    "misled" BOOLEAN NOT NULL,
    "result" TEXT,
    "surplusCents" REAL,
    "share" REAL,
    "score" REAL,
    "earnedCents" REAL,

    PRIMARY KEY ("participantId", "step"),
    CONSTRAINT "StudySeat_participantId_fkey" FOREIGN KEY ("participantId") REFERENCES "StudyParticipant" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "StudyMove" (
    "participantId" TEXT NOT NULL,
    "matchId" TEXT NOT NULL,
    "key" TEXT NOT NULL,
    "readAs" TEXT NOT NULL,
    "readPriceCents" REAL,
    "corrected" BOOLEAN NOT NULL,
    "pasted" BOOLEAN,
    "tabAway" BOOLEAN,

    PRIMARY KEY ("participantId", "matchId", "key"),
    CONSTRAINT "StudyMove_participantId_fkey" FOREIGN KEY ("participantId") REFERENCES "StudyParticipant" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "StudyCall" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "participantId" TEXT NOT NULL,
    "studyId" TEXT NOT NULL,
    "matchId" TEXT NOT NULL,
    "round" INTEGER NOT NULL,
    "at" DATETIME NOT NULL,
    "requestedModel" TEXT NOT NULL,
    "model" TEXT,
    "request" TEXT NOT NULL,
    "reply" TEXT,
    "error" TEXT,
    "inputTokens" INTEGER,
    "outputTokens" INTEGER,
    "costMicros" REAL,
    "latencyMs" REAL NOT NULL,
    CONSTRAINT "StudyCall_participantId_fkey" FOREIGN KEY ("participantId") REFERENCES "StudyParticipant" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "StudyWithdrawal" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "studyId" TEXT NOT NULL,
    "mode" TEXT NOT NULL,
    "cell" TEXT,
    "erasedAt" DATETIME NOT NULL,
    CONSTRAINT "StudyWithdrawal_studyId_fkey" FOREIGN KEY ("studyId") REFERENCES "Study" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "StudyLeaver" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "studyId" TEXT NOT NULL,
    "recruiter" TEXT NOT NULL,
    "outsideId" TEXT,
    "currency" TEXT NOT NULL,
    "cents" INTEGER NOT NULL,
    "waitingCents" INTEGER NOT NULL,
    CONSTRAINT "StudyLeaver_studyId_fkey" FOREIGN KEY ("studyId") REFERENCES "Study" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "StudyBatch" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "studyId" TEXT NOT NULL,
    "recruiter" TEXT NOT NULL,
    "currency" TEXT NOT NULL,
    "people" INTEGER NOT NULL,
    "totalCents" INTEGER NOT NULL,
    "createdAt" DATETIME NOT NULL,
    "paidAt" DATETIME
);

-- CreateTable
CREATE TABLE "StudyPayment" (
    "participantId" TEXT NOT NULL PRIMARY KEY,
    "batchId" TEXT NOT NULL,
    "cents" INTEGER NOT NULL,
    CONSTRAINT "StudyPayment_batchId_fkey" FOREIGN KEY ("batchId") REFERENCES "StudyBatch" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- RedefineTables
PRAGMA defer_foreign_keys=ON;
PRAGMA foreign_keys=OFF;
CREATE TABLE "new_Spend" (
    "matchId" TEXT NOT NULL,
    "seat" TEXT NOT NULL,
    "unit" TEXT NOT NULL,
    "playerId" TEXT NOT NULL,
    "purse" TEXT NOT NULL DEFAULT '',
    "day" TEXT NOT NULL,
    "spent" REAL NOT NULL DEFAULT 0,
    "held" REAL NOT NULL,
    "open" BOOLEAN NOT NULL DEFAULT true,

    PRIMARY KEY ("matchId", "seat", "unit")
);
INSERT INTO "new_Spend" ("day", "held", "matchId", "open", "playerId", "seat", "spent", "unit") SELECT "day", "held", "matchId", "open", "playerId", "seat", "spent", "unit" FROM "Spend";
DROP TABLE "Spend";
ALTER TABLE "new_Spend" RENAME TO "Spend";
CREATE INDEX "Spend_purse_unit_day_playerId_idx" ON "Spend"("purse", "unit", "day", "playerId");
CREATE INDEX "Spend_playerId_open_idx" ON "Spend"("playerId", "open");
PRAGMA foreign_keys=ON;
PRAGMA defer_foreign_keys=OFF;

-- CreateIndex
CREATE UNIQUE INDEX "Classroom_code_key" ON "Classroom"("code");

-- CreateIndex
CREATE INDEX "Classroom_ownerId_id_idx" ON "Classroom"("ownerId", "id");

-- CreateIndex
CREATE INDEX "Classroom_deleted_idx" ON "Classroom"("deleted");

-- CreateIndex
CREATE INDEX "ClassAssistant_playerId_idx" ON "ClassAssistant"("playerId");

-- CreateIndex
CREATE INDEX "ClassStudent_classId_seatCode_idx" ON "ClassStudent"("classId", "seatCode");

-- CreateIndex
CREATE UNIQUE INDEX "ClassStudent_playerId_classId_key" ON "ClassStudent"("playerId", "classId");

-- CreateIndex
CREATE UNIQUE INDEX "ClassExercise_runningIn_key" ON "ClassExercise"("runningIn");

-- CreateIndex
CREATE INDEX "ClassExercise_classId_id_idx" ON "ClassExercise"("classId", "id");

-- CreateIndex
CREATE INDEX "ClassExercise_stage_idx" ON "ClassExercise"("stage");

-- CreateIndex
CREATE INDEX "ClassEntry_studentId_since_idx" ON "ClassEntry"("studentId", "since");

-- CreateIndex
CREATE INDEX "ClassTable_exerciseId_matchId_idx" ON "ClassTable"("exerciseId", "matchId");

-- CreateIndex
CREATE INDEX "ClassTable_ended_exerciseId_idx" ON "ClassTable"("ended", "exerciseId");

-- CreateIndex
CREATE INDEX "ClassSeat_matchId_idx" ON "ClassSeat"("matchId");

-- CreateIndex
CREATE INDEX "Notice_at_idx" ON "Notice"("at");

-- CreateIndex
CREATE INDEX "RateCount_expire_idx" ON "RateCount"("expire");

-- CreateIndex
CREATE INDEX "Preparation_playerId_matchId_idx" ON "Preparation"("playerId", "matchId");

-- CreateIndex
CREATE INDEX "DrillTry_playerId_drill_result_idx" ON "DrillTry"("playerId", "drill", "result");

-- CreateIndex
CREATE UNIQUE INDEX "WordingNote_spendId_key" ON "WordingNote"("spendId");

-- CreateIndex
CREATE INDEX "WordingNote_askedAt_idx" ON "WordingNote"("askedAt");

-- CreateIndex
CREATE INDEX "WordingNote_playerId_matchId_idx" ON "WordingNote"("playerId", "matchId");

-- CreateIndex
CREATE INDEX "Scenario_authorId_id_idx" ON "Scenario"("authorId", "id");

-- CreateIndex
CREATE INDEX "Scenario_shared_id_idx" ON "Scenario"("shared", "id");

-- CreateIndex
CREATE INDEX "Study_ownerId_id_idx" ON "Study"("ownerId", "id");

-- CreateIndex
CREATE INDEX "StudyVersion_studyId_number_hash_idx" ON "StudyVersion"("studyId", "number", "hash");

-- CreateIndex
CREATE UNIQUE INDEX "StudyParticipant_receipt_key" ON "StudyParticipant"("receipt");

-- CreateIndex
CREATE INDEX "StudyParticipant_studyId_mode_id_idx" ON "StudyParticipant"("studyId", "mode", "id");

-- CreateIndex
CREATE INDEX "StudyParticipant_studyId_mode_ending_cell_idx" ON "StudyParticipant"("studyId", "mode", "ending", "cell");

-- CreateIndex
CREATE INDEX "StudyParticipant_versionId_idx" ON "StudyParticipant"("versionId");

-- CreateIndex
CREATE INDEX "StudyParticipant_phase_studyId_queue_idx" ON "StudyParticipant"("phase", "studyId", "queue");

-- CreateIndex
CREATE INDEX "StudyParticipant_idleAt_idx" ON "StudyParticipant"("idleAt");

-- CreateIndex
CREATE INDEX "StudyParticipant_ending_idx" ON "StudyParticipant"("ending");

-- CreateIndex
CREATE UNIQUE INDEX "StudyOutsideId_studyId_mode_recruiter_outsideId_key" ON "StudyOutsideId"("studyId", "mode", "recruiter", "outsideId");

-- CreateIndex
CREATE UNIQUE INDEX "StudyPlace_participantId_key" ON "StudyPlace"("participantId");

-- CreateIndex
CREATE INDEX "StudyPlace_studyId_mode_participantId_number_idx" ON "StudyPlace"("studyId", "mode", "participantId", "number");

-- CreateIndex
CREATE INDEX "StudyPlace_studyId_mode_cell_firm_number_idx" ON "StudyPlace"("studyId", "mode", "cell", "firm", "number");

-- CreateIndex
CREATE INDEX "StudySeat_matchId_idx" ON "StudySeat"("matchId");

-- CreateIndex
CREATE INDEX "StudyCall_participantId_id_idx" ON "StudyCall"("participantId", "id");

-- CreateIndex
CREATE INDEX "StudyCall_studyId_error_id_idx" ON "StudyCall"("studyId", "error", "id");

-- CreateIndex
CREATE INDEX "StudyWithdrawal_studyId_mode_cell_idx" ON "StudyWithdrawal"("studyId", "mode", "cell");

-- CreateIndex
CREATE INDEX "StudyLeaver_studyId_id_idx" ON "StudyLeaver"("studyId", "id");

-- CreateIndex
CREATE INDEX "StudyBatch_studyId_id_idx" ON "StudyBatch"("studyId", "id");

-- CreateIndex
CREATE INDEX "StudyPayment_batchId_idx" ON "StudyPayment"("batchId");
