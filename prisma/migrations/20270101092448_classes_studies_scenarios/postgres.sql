-- CreateSchema
CREATE SCHEMA IF NOT EXISTS "public";

-- CreateTable
CREATE TABLE "Player" (
    "id" TEXT COLLATE "C" NOT NULL,
    "name" TEXT COLLATE "C" NOT NULL,
    "hiddenName" TEXT COLLATE "C",
    "kind" TEXT COLLATE "C" NOT NULL DEFAULT 'human',
    "role" TEXT COLLATE "C" NOT NULL DEFAULT 'guest',
    "tokenHash" TEXT COLLATE "C",
    "hidden" BOOLEAN NOT NULL DEFAULT false,
    "banned" BOOLEAN NOT NULL DEFAULT false,
    "deleted" BOOLEAN NOT NULL DEFAULT false,
    "ownerId" TEXT COLLATE "C",
    "createdAt" TIMESTAMP(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "Player_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "PendingErasure" (
    "playerId" TEXT COLLATE "C" NOT NULL,

    CONSTRAINT "PendingErasure_pkey" PRIMARY KEY ("playerId")
);

-- CreateTable
CREATE TABLE "HiddenMatch" (
    "matchId" TEXT COLLATE "C" NOT NULL,

    CONSTRAINT "HiddenMatch_pkey" PRIMARY KEY ("matchId")
);

-- CreateTable
CREATE TABLE "AuthUser" (
    "id" TEXT COLLATE "C" NOT NULL,
    "playerId" TEXT COLLATE "C" NOT NULL,
    "username" TEXT COLLATE "C" NOT NULL,
    "name" TEXT COLLATE "C" NOT NULL,
    "email" TEXT COLLATE "C" NOT NULL,
    "emailVerified" BOOLEAN NOT NULL DEFAULT false,
    "image" TEXT COLLATE "C",
    "createdAt" TIMESTAMP(3) NOT NULL,
    "updatedAt" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "AuthUser_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "AuthSession" (
    "id" TEXT COLLATE "C" NOT NULL,
    "userId" TEXT COLLATE "C" NOT NULL,
    "token" TEXT COLLATE "C" NOT NULL,
    "expiresAt" TIMESTAMP(3) NOT NULL,
    "ipAddress" TEXT COLLATE "C",
    "userAgent" TEXT COLLATE "C",
    "createdAt" TIMESTAMP(3) NOT NULL,
    "updatedAt" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "AuthSession_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "AuthCredential" (
    "id" TEXT COLLATE "C" NOT NULL,
    "userId" TEXT COLLATE "C" NOT NULL,
    "accountId" TEXT COLLATE "C" NOT NULL,
    "providerId" TEXT COLLATE "C" NOT NULL,
    "password" TEXT COLLATE "C",
    "accessToken" TEXT COLLATE "C",
    "refreshToken" TEXT COLLATE "C",
    "idToken" TEXT COLLATE "C",
    "accessTokenExpiresAt" TIMESTAMP(3),
    "refreshTokenExpiresAt" TIMESTAMP(3),
    "scope" TEXT COLLATE "C",
    "createdAt" TIMESTAMP(3) NOT NULL,
    "updatedAt" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "AuthCredential_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "AuthVerification" (
    "id" TEXT COLLATE "C" NOT NULL,
    "identifier" TEXT COLLATE "C" NOT NULL,
    "value" TEXT COLLATE "C" NOT NULL,
    "expiresAt" TIMESTAMP(3) NOT NULL,
    "createdAt" TIMESTAMP(3) NOT NULL,
    "updatedAt" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "AuthVerification_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Classroom" (
    "id" TEXT COLLATE "C" NOT NULL,
    "code" TEXT COLLATE "C" NOT NULL,
    "name" TEXT COLLATE "C" NOT NULL,
    "ownerId" TEXT COLLATE "C" NOT NULL,
    "locked" BOOLEAN NOT NULL DEFAULT false,
    "budgetUsd" DOUBLE PRECISION NOT NULL,
    "budgetTokens" DOUBLE PRECISION NOT NULL,
    "notice" TEXT COLLATE "C" NOT NULL DEFAULT '',
    "deleted" BOOLEAN NOT NULL DEFAULT false,

    CONSTRAINT "Classroom_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "ClassAssistant" (
    "classId" TEXT COLLATE "C" NOT NULL,
    "playerId" TEXT COLLATE "C" NOT NULL,

    CONSTRAINT "ClassAssistant_pkey" PRIMARY KEY ("classId","playerId")
);

-- CreateTable
CREATE TABLE "ClassStudent" (
    "id" TEXT COLLATE "C" NOT NULL,
    "classId" TEXT COLLATE "C" NOT NULL,
    "playerId" TEXT COLLATE "C",
    "name" TEXT COLLATE "C" NOT NULL,
    "roster" TEXT COLLATE "C",
    "words" TEXT COLLATE "C" NOT NULL,
    "seatCode" TEXT COLLATE "C" NOT NULL,
    "codeIssued" BOOLEAN NOT NULL DEFAULT false,
    "removed" BOOLEAN NOT NULL DEFAULT false,
    "seenAt" TIMESTAMP(3),

    CONSTRAINT "ClassStudent_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "ClassExercise" (
    "id" TEXT COLLATE "C" NOT NULL,
    "classId" TEXT COLLATE "C" NOT NULL,
    "plan" TEXT COLLATE "C" NOT NULL,
    "stage" TEXT COLLATE "C" NOT NULL,
    "runningIn" TEXT COLLATE "C",
    "rehearsal" BOOLEAN NOT NULL DEFAULT false,
    "seed" TEXT COLLATE "C" NOT NULL,
    "specimenId" TEXT COLLATE "C" NOT NULL,
    "startedAt" TIMESTAMP(3),
    "pausedAt" TIMESTAMP(3),
    "endsAt" TIMESTAMP(3),
    "extraTurnSeconds" INTEGER NOT NULL DEFAULT 0,

    CONSTRAINT "ClassExercise_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "ClassEntry" (
    "exerciseId" TEXT COLLATE "C" NOT NULL,
    "studentId" TEXT COLLATE "C" NOT NULL,
    "role" TEXT COLLATE "C" NOT NULL,
    "since" TIMESTAMP(3) NOT NULL,
    "preparation" TEXT COLLATE "C",
    "reflection" TEXT COLLATE "C" NOT NULL DEFAULT '',
    "extraMinutes" INTEGER NOT NULL DEFAULT 0,
    "extraTurnSeconds" INTEGER NOT NULL DEFAULT 0,
    "extraTries" INTEGER NOT NULL DEFAULT 0,

    CONSTRAINT "ClassEntry_pkey" PRIMARY KEY ("exerciseId","studentId")
);

-- CreateTable
CREATE TABLE "ClassTable" (
    "matchId" TEXT COLLATE "C" NOT NULL,
    "exerciseId" TEXT COLLATE "C" NOT NULL,
    "late" BOOLEAN NOT NULL DEFAULT false,
    "ended" BOOLEAN NOT NULL DEFAULT false,
    "progress" TEXT COLLATE "C",

    CONSTRAINT "ClassTable_pkey" PRIMARY KEY ("matchId")
);

-- CreateTable
CREATE TABLE "ClassSeat" (
    "exerciseId" TEXT COLLATE "C" NOT NULL,
    "studentId" TEXT COLLATE "C" NOT NULL,
    "attempt" INTEGER NOT NULL,
    "matchId" TEXT COLLATE "C" NOT NULL,
    "result" TEXT COLLATE "C",

    CONSTRAINT "ClassSeat_pkey" PRIMARY KEY ("exerciseId","studentId","attempt")
);

-- CreateTable
CREATE TABLE "Presence" (
    "name" TEXT COLLATE "C" NOT NULL,
    "holder" TEXT COLLATE "C" NOT NULL,
    "backend" INTEGER NOT NULL,
    "seenAt" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "Presence_pkey" PRIMARY KEY ("name")
);

-- CreateTable
CREATE TABLE "Lease" (
    "matchId" TEXT COLLATE "C" NOT NULL,
    "turn" TEXT COLLATE "C" NOT NULL,
    "holder" TEXT COLLATE "C" NOT NULL,

    CONSTRAINT "Lease_pkey" PRIMARY KEY ("matchId","turn")
);

-- CreateTable
CREATE TABLE "Notice" (
    "id" TEXT COLLATE "C" NOT NULL,
    "sender" TEXT COLLATE "C" NOT NULL,
    "topic" TEXT COLLATE "C" NOT NULL,
    "subject" TEXT COLLATE "C" NOT NULL,
    "at" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "Notice_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Secret" (
    "name" TEXT COLLATE "C" NOT NULL,
    "value" TEXT COLLATE "C" NOT NULL,

    CONSTRAINT "Secret_pkey" PRIMARY KEY ("name")
);

-- CreateTable
CREATE TABLE "RateCount" (
    "key" TEXT COLLATE "C" NOT NULL,
    "points" INTEGER NOT NULL DEFAULT 0,
    "expire" BIGINT,

    CONSTRAINT "RateCount_pkey" PRIMARY KEY ("key")
);

-- CreateTable
CREATE TABLE "SocketAttachment" (
    "id" SERIAL NOT NULL,
    "created_at" TIMESTAMP(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "payload" BYTEA NOT NULL,

    CONSTRAINT "SocketAttachment_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Daily" (
    "day" TEXT COLLATE "C" NOT NULL,
    "task" TEXT COLLATE "C" NOT NULL,
    "role" TEXT COLLATE "C" NOT NULL,
    "agent" TEXT COLLATE "C" NOT NULL,
    "draws" TEXT COLLATE "C" NOT NULL,
    "released" BOOLEAN NOT NULL DEFAULT false,

    CONSTRAINT "Daily_pkey" PRIMARY KEY ("day")
);

-- CreateTable
CREATE TABLE "DailyEntry" (
    "day" TEXT COLLATE "C" NOT NULL,
    "playerId" TEXT COLLATE "C" NOT NULL,
    "matchId" TEXT COLLATE "C" NOT NULL,
    "placed" BOOLEAN NOT NULL,
    "surplusCents" DOUBLE PRECISION,
    "rounds" INTEGER,

    CONSTRAINT "DailyEntry_pkey" PRIMARY KEY ("playerId","day")
);

-- CreateTable
CREATE TABLE "Preparation" (
    "matchId" TEXT COLLATE "C" NOT NULL,
    "playerId" TEXT COLLATE "C" NOT NULL,
    "walkAwayCents" BIGINT NOT NULL,
    "targetCents" BIGINT NOT NULL,
    "openingCents" BIGINT NOT NULL,
    "guessCents" BIGINT,

    CONSTRAINT "Preparation_pkey" PRIMARY KEY ("matchId","playerId")
);

-- CreateTable
CREATE TABLE "DrillTry" (
    "matchId" TEXT COLLATE "C" NOT NULL,
    "playerId" TEXT COLLATE "C" NOT NULL,
    "drill" TEXT COLLATE "C" NOT NULL,
    "result" TEXT COLLATE "C" NOT NULL,

    CONSTRAINT "DrillTry_pkey" PRIMARY KEY ("matchId")
);

-- CreateTable
CREATE TABLE "WordingNote" (
    "matchId" TEXT COLLATE "C" NOT NULL,
    "playerId" TEXT COLLATE "C" NOT NULL,
    "spendId" TEXT COLLATE "C" NOT NULL,
    "model" TEXT COLLATE "C" NOT NULL,
    "comments" TEXT COLLATE "C",
    "askedAt" TIMESTAMP(3),

    CONSTRAINT "WordingNote_pkey" PRIMARY KEY ("matchId","playerId")
);

-- CreateTable
CREATE TABLE "Standing" (
    "entrantId" TEXT COLLATE "C" NOT NULL,
    "period" TEXT COLLATE "C" NOT NULL,
    "scenario" TEXT COLLATE "C" NOT NULL,
    "role" TEXT COLLATE "C" NOT NULL,
    "board" TEXT COLLATE "C" NOT NULL,
    "matches" INTEGER NOT NULL,
    "deals" INTEGER NOT NULL,
    "breaches" INTEGER NOT NULL,
    "buyerMatches" INTEGER NOT NULL,
    "globalSum" DOUBLE PRECISION NOT NULL,
    "buyerSum" DOUBLE PRECISION NOT NULL,
    "sellerSum" DOUBLE PRECISION NOT NULL,
    "meanScore" DOUBLE PRECISION NOT NULL,
    "meanGlobal" DOUBLE PRECISION NOT NULL,

    CONSTRAINT "Standing_pkey" PRIMARY KEY ("entrantId","period","scenario","role")
);

-- CreateTable
CREATE TABLE "Entry" (
    "entrantId" TEXT COLLATE "C" NOT NULL,
    "period" TEXT COLLATE "C" NOT NULL,
    "board" TEXT COLLATE "C" NOT NULL,
    "kind" TEXT COLLATE "C" NOT NULL,
    "played" INTEGER NOT NULL,
    "meanScore" DOUBLE PRECISION NOT NULL,
    "rating" DOUBLE PRECISION NOT NULL,
    "ease" DOUBLE PRECISION NOT NULL,
    "results" INTEGER NOT NULL,
    "provisional" BOOLEAN NOT NULL,

    CONSTRAINT "Entry_pkey" PRIMARY KEY ("entrantId","period")
);

-- CreateTable
CREATE TABLE "AgentEntry" (
    "entrantId" TEXT COLLATE "C" NOT NULL,
    "name" TEXT COLLATE "C" NOT NULL,
    "settings" TEXT COLLATE "C",

    CONSTRAINT "AgentEntry_pkey" PRIMARY KEY ("entrantId")
);

-- CreateTable
CREATE TABLE "RatedResult" (
    "id" SERIAL NOT NULL,
    "matchId" TEXT COLLATE "C" NOT NULL,
    "entrantId" TEXT COLLATE "C" NOT NULL,
    "ordinal" INTEGER NOT NULL,
    "kind" TEXT COLLATE "C" NOT NULL,
    "opponentId" TEXT COLLATE "C" NOT NULL,
    "opponentKind" TEXT COLLATE "C" NOT NULL,
    "scenario" TEXT COLLATE "C" NOT NULL,
    "role" TEXT COLLATE "C" NOT NULL,
    "share" DOUBLE PRECISION NOT NULL,
    "ending" TEXT COLLATE "C" NOT NULL,
    "at" DOUBLE PRECISION NOT NULL,
    "par" DOUBLE PRECISION NOT NULL,
    "before" DOUBLE PRECISION NOT NULL,
    "after" DOUBLE PRECISION NOT NULL,

    CONSTRAINT "RatedResult_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "RatedTally" (
    "entrantId" TEXT COLLATE "C" NOT NULL,
    "opponentKind" TEXT COLLATE "C" NOT NULL,
    "scenario" TEXT COLLATE "C" NOT NULL,
    "role" TEXT COLLATE "C" NOT NULL,
    "matches" INTEGER NOT NULL,
    "deals" INTEGER NOT NULL,
    "forfeits" INTEGER NOT NULL,
    "ahead" INTEGER NOT NULL,
    "behind" INTEGER NOT NULL,
    "shareSum" DOUBLE PRECISION NOT NULL,
    "parSum" DOUBLE PRECISION NOT NULL,

    CONSTRAINT "RatedTally_pkey" PRIMARY KEY ("entrantId","opponentKind","scenario","role")
);

-- CreateTable
CREATE TABLE "RatingTerm" (
    "name" TEXT COLLATE "C" NOT NULL,
    "value" DOUBLE PRECISION NOT NULL,

    CONSTRAINT "RatingTerm_pkey" PRIMARY KEY ("name")
);

-- CreateTable
CREATE TABLE "OpenRanked" (
    "playerId" TEXT COLLATE "C" NOT NULL,
    "matchId" TEXT COLLATE "C" NOT NULL,

    CONSTRAINT "OpenRanked_pkey" PRIMARY KEY ("playerId")
);

-- CreateTable
CREATE TABLE "Scenario" (
    "id" TEXT COLLATE "C" NOT NULL,
    "authorId" TEXT COLLATE "C" NOT NULL,
    "shared" BOOLEAN NOT NULL DEFAULT false,
    "version" INTEGER NOT NULL,
    "summary" TEXT COLLATE "C" NOT NULL,

    CONSTRAINT "Scenario_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "ScenarioVersion" (
    "scenarioId" TEXT COLLATE "C" NOT NULL,
    "version" INTEGER NOT NULL,
    "source" TEXT COLLATE "C" NOT NULL,
    "savedAt" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "ScenarioVersion_pkey" PRIMARY KEY ("scenarioId","version")
);

-- CreateTable
CREATE TABLE "ScenarioPicture" (
    "scenarioId" TEXT COLLATE "C" NOT NULL,
    "hash" TEXT COLLATE "C" NOT NULL,
    "type" TEXT COLLATE "C" NOT NULL,
    "bytes" BYTEA NOT NULL,

    CONSTRAINT "ScenarioPicture_pkey" PRIMARY KEY ("scenarioId","hash")
);

-- CreateTable
CREATE TABLE "Match" (
    "id" TEXT COLLATE "C" NOT NULL,
    "setup" TEXT COLLATE "C" NOT NULL,
    "creatorId" TEXT COLLATE "C",
    "ended" BOOLEAN NOT NULL DEFAULT false,
    "outcome" TEXT COLLATE "C",

    CONSTRAINT "Match_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Event" (
    "matchId" TEXT COLLATE "C" NOT NULL,
    "sequence" INTEGER NOT NULL,
    "body" TEXT COLLATE "C" NOT NULL,

    CONSTRAINT "Event_pkey" PRIMARY KEY ("matchId","sequence")
);

-- CreateTable
CREATE TABLE "Seat" (
    "matchId" TEXT COLLATE "C" NOT NULL,
    "seat" TEXT COLLATE "C" NOT NULL,
    "playerId" TEXT COLLATE "C",
    "inviteCode" TEXT COLLATE "C",
    "ended" BOOLEAN NOT NULL DEFAULT false,

    CONSTRAINT "Seat_pkey" PRIMARY KEY ("matchId","seat")
);

-- CreateTable
CREATE TABLE "Call" (
    "id" SERIAL NOT NULL,
    "matchId" TEXT COLLATE "C" NOT NULL,
    "seat" TEXT COLLATE "C" NOT NULL,
    "model" TEXT COLLATE "C",
    "inputTokens" INTEGER,
    "outputTokens" INTEGER,
    "costMicros" DOUBLE PRECISION,
    "latencyMs" DOUBLE PRECISION NOT NULL,

    CONSTRAINT "Call_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Spend" (
    "matchId" TEXT COLLATE "C" NOT NULL,
    "seat" TEXT COLLATE "C" NOT NULL,
    "unit" TEXT COLLATE "C" NOT NULL,
    "playerId" TEXT COLLATE "C" NOT NULL,
    "purse" TEXT COLLATE "C" NOT NULL DEFAULT '',
    "day" TEXT COLLATE "C" NOT NULL,
    "spent" DOUBLE PRECISION NOT NULL DEFAULT 0,
    "held" DOUBLE PRECISION NOT NULL,
    "open" BOOLEAN NOT NULL DEFAULT true,

    CONSTRAINT "Spend_pkey" PRIMARY KEY ("matchId","seat","unit")
);

-- CreateTable
CREATE TABLE "BenchmarkResult" (
    "runId" TEXT COLLATE "C" NOT NULL,
    "position" INTEGER NOT NULL,
    "row" TEXT COLLATE "C" NOT NULL,

    CONSTRAINT "BenchmarkResult_pkey" PRIMARY KEY ("runId","position")
);

-- CreateTable
CREATE TABLE "Trip" (
    "id" TEXT COLLATE "C" NOT NULL,
    "playerId" TEXT COLLATE "C" NOT NULL,
    "order" TEXT COLLATE "C" NOT NULL,

    CONSTRAINT "Trip_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Upload" (
    "id" TEXT COLLATE "C" NOT NULL,
    "playerId" TEXT COLLATE "C" NOT NULL,
    "catalog" TEXT COLLATE "C" NOT NULL,

    CONSTRAINT "Upload_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Study" (
    "id" TEXT COLLATE "C" NOT NULL,
    "ownerId" TEXT COLLATE "C" NOT NULL,
    "title" TEXT COLLATE "C" NOT NULL,
    "source" TEXT COLLATE "C" NOT NULL,
    "status" TEXT COLLATE "C" NOT NULL DEFAULT 'draft',
    "pausedBecause" TEXT COLLATE "C",
    "version" INTEGER NOT NULL DEFAULT 0,
    "secret" TEXT COLLATE "C" NOT NULL,
    "revision" INTEGER NOT NULL DEFAULT 0,
    "turnedAway" INTEGER NOT NULL DEFAULT 0,
    "pilot" TEXT COLLATE "C",
    "pilotUntil" TIMESTAMP(3),
    "createdAt" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "Study_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "StudyVersion" (
    "id" TEXT COLLATE "C" NOT NULL,
    "studyId" TEXT COLLATE "C" NOT NULL,
    "number" INTEGER NOT NULL,
    "hash" TEXT COLLATE "C" NOT NULL,
    "frozen" TEXT COLLATE "C" NOT NULL,
    "source" TEXT COLLATE "C" NOT NULL,
    "reason" TEXT COLLATE "C" NOT NULL,
    "createdAt" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "StudyVersion_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "StudyServedModel" (
    "versionId" TEXT COLLATE "C" NOT NULL,
    "requested" TEXT COLLATE "C" NOT NULL,
    "served" TEXT COLLATE "C" NOT NULL,

    CONSTRAINT "StudyServedModel_pkey" PRIMARY KEY ("versionId","requested")
);

-- CreateTable
CREATE TABLE "StudyParticipant" (
    "id" TEXT COLLATE "C" NOT NULL,
    "studyId" TEXT COLLATE "C" NOT NULL,
    "versionId" TEXT COLLATE "C" NOT NULL,
    "mode" TEXT COLLATE "C" NOT NULL,
    "recruiter" TEXT COLLATE "C" NOT NULL,
    "receipt" TEXT COLLATE "C" NOT NULL,
    "step" TEXT COLLATE "C" NOT NULL,
    "phase" TEXT COLLATE "C",
    "ending" TEXT COLLATE "C",
    "setback" TEXT COLLATE "C",
    "arrivedAt" TIMESTAMP(3) NOT NULL,
    "activeAt" TIMESTAMP(3) NOT NULL,
    "seenAt" TIMESTAMP(3) NOT NULL,
    "idleAt" TIMESTAMP(3),
    "endedAt" TIMESTAMP(3),
    "consentedAt" TIMESTAMP(3),
    "consentHash" TEXT COLLATE "C",
    "assignedAt" TIMESTAMP(3),
    "cell" TEXT COLLATE "C",
    "order" INTEGER,
    "side" TEXT COLLATE "C",
    "opens" BOOLEAN,
    "debriefedAt" TIMESTAMP(3),
    "queue" TEXT COLLATE "C",
    "waitingSince" TIMESTAMP(3),
    "partnerId" TEXT COLLATE "C",
    "dueAt" TIMESTAMP(3),
    "confirmed" BOOLEAN NOT NULL DEFAULT false,
    "standIn" BOOLEAN NOT NULL DEFAULT false,
    "reservedMicros" DOUBLE PRECISION NOT NULL DEFAULT 0,
    "reservedTokens" DOUBLE PRECISION NOT NULL DEFAULT 0,
    "waitedMs" INTEGER NOT NULL DEFAULT 0,
    "bonusCents" INTEGER,
    "waitingPayCents" INTEGER,

    CONSTRAINT "StudyParticipant_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "StudyOutsideId" (
    "participantId" TEXT COLLATE "C" NOT NULL,
    "studyId" TEXT COLLATE "C" NOT NULL,
    "mode" TEXT COLLATE "C" NOT NULL,
    "recruiter" TEXT COLLATE "C" NOT NULL,
    "outsideId" TEXT COLLATE "C" NOT NULL,
    "details" TEXT COLLATE "C" NOT NULL,

    CONSTRAINT "StudyOutsideId_pkey" PRIMARY KEY ("participantId")
);

-- CreateTable
CREATE TABLE "StudyPlace" (
    "studyId" TEXT COLLATE "C" NOT NULL,
    "mode" TEXT COLLATE "C" NOT NULL,
    "number" INTEGER NOT NULL,
    "cell" TEXT COLLATE "C" NOT NULL,
    "order" INTEGER NOT NULL,
    "side" TEXT COLLATE "C" NOT NULL,
    "opens" BOOLEAN NOT NULL,
    "queue" TEXT COLLATE "C",
    "participantId" TEXT COLLATE "C",
    "firm" BOOLEAN NOT NULL DEFAULT false,

    CONSTRAINT "StudyPlace_pkey" PRIMARY KEY ("studyId","mode","number")
);

-- CreateTable
CREATE TABLE "StudyVisit" (
    "participantId" TEXT COLLATE "C" NOT NULL,
    "step" TEXT COLLATE "C" NOT NULL,
    "enteredAt" TIMESTAMP(3) NOT NULL,
    "leftAt" TIMESTAMP(3),
    "tries" INTEGER NOT NULL DEFAULT 0,

    CONSTRAINT "StudyVisit_pkey" PRIMARY KEY ("participantId","step")
);

-- CreateTable
CREATE TABLE "StudyAnswer" (
    "participantId" TEXT COLLATE "C" NOT NULL,
    "step" TEXT COLLATE "C" NOT NULL,
    "item" TEXT COLLATE "C" NOT NULL,
    "attempt" INTEGER NOT NULL,
    "value" TEXT COLLATE "C" NOT NULL,
    "correct" BOOLEAN,
    "answeredAt" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "StudyAnswer_pkey" PRIMARY KEY ("participantId","step","item","attempt")
);

-- CreateTable
CREATE TABLE "StudySeat" (
    "participantId" TEXT COLLATE "C" NOT NULL,
    "step" TEXT COLLATE "C" NOT NULL,
    "matchId" TEXT COLLATE "C" NOT NULL,
    "seat" TEXT COLLATE "C" NOT NULL,
    "levels" TEXT COLLATE "C" NOT NULL,
    "settings" TEXT COLLATE "C" NOT NULL,
    "assignedCounterpart" TEXT COLLATE "C" NOT NULL,
    "actualCounterpart" TEXT COLLATE "C" NOT NULL,
    "told" TEXT COLLATE "C" NOT NULL,
    "misled" BOOLEAN NOT NULL,
    "result" TEXT COLLATE "C",
    "surplusCents" DOUBLE PRECISION,
    "share" DOUBLE PRECISION,
    "score" DOUBLE PRECISION,
    "earnedCents" DOUBLE PRECISION,

    CONSTRAINT "StudySeat_pkey" PRIMARY KEY ("participantId","step")
);

-- CreateTable
CREATE TABLE "StudyMove" (
    "participantId" TEXT COLLATE "C" NOT NULL,
    "matchId" TEXT COLLATE "C" NOT NULL,
    "key" TEXT COLLATE "C" NOT NULL,
    "readAs" TEXT COLLATE "C" NOT NULL,
    "readPriceCents" DOUBLE PRECISION,
    "corrected" BOOLEAN NOT NULL,
    "pasted" BOOLEAN,
    "tabAway" BOOLEAN,

    CONSTRAINT "StudyMove_pkey" PRIMARY KEY ("participantId","matchId","key")
);

-- CreateTable
CREATE TABLE "StudyCall" (
    "id" TEXT COLLATE "C" NOT NULL,
    "participantId" TEXT COLLATE "C" NOT NULL,
    "studyId" TEXT COLLATE "C" NOT NULL,
    "matchId" TEXT COLLATE "C" NOT NULL,
    "round" INTEGER NOT NULL,
    "at" TIMESTAMP(3) NOT NULL,
    "requestedModel" TEXT COLLATE "C" NOT NULL,
    "model" TEXT COLLATE "C",
    "request" TEXT COLLATE "C" NOT NULL,
    "reply" TEXT COLLATE "C",
    "error" TEXT COLLATE "C",
    "inputTokens" INTEGER,
    "outputTokens" INTEGER,
    "costMicros" DOUBLE PRECISION,
    "latencyMs" DOUBLE PRECISION NOT NULL,

    CONSTRAINT "StudyCall_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "StudyWithdrawal" (
    "id" TEXT COLLATE "C" NOT NULL,
    "studyId" TEXT COLLATE "C" NOT NULL,
    "mode" TEXT COLLATE "C" NOT NULL,
    "cell" TEXT COLLATE "C",
    "erasedAt" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "StudyWithdrawal_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "StudyLeaver" (
    "id" TEXT COLLATE "C" NOT NULL,
    "studyId" TEXT COLLATE "C" NOT NULL,
    "recruiter" TEXT COLLATE "C" NOT NULL,
    "outsideId" TEXT COLLATE "C",
    "currency" TEXT COLLATE "C" NOT NULL,
    "cents" INTEGER NOT NULL,
    "waitingCents" INTEGER NOT NULL,

    CONSTRAINT "StudyLeaver_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "StudyBatch" (
    "id" TEXT COLLATE "C" NOT NULL,
    "studyId" TEXT COLLATE "C" NOT NULL,
    "recruiter" TEXT COLLATE "C" NOT NULL,
    "currency" TEXT COLLATE "C" NOT NULL,
    "people" INTEGER NOT NULL,
    "totalCents" INTEGER NOT NULL,
    "createdAt" TIMESTAMP(3) NOT NULL,
    "paidAt" TIMESTAMP(3),

    CONSTRAINT "StudyBatch_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "StudyPayment" (
    "participantId" TEXT COLLATE "C" NOT NULL,
    "batchId" TEXT COLLATE "C" NOT NULL,
    "cents" INTEGER NOT NULL,

    CONSTRAINT "StudyPayment_pkey" PRIMARY KEY ("participantId")
);

-- CreateTable
CREATE TABLE "Tournament" (
    "id" TEXT COLLATE "C" NOT NULL,
    "organiserId" TEXT COLLATE "C" NOT NULL,
    "status" TEXT COLLATE "C" NOT NULL,
    "state" TEXT COLLATE "C" NOT NULL,

    CONSTRAINT "Tournament_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "TournamentMatch" (
    "matchId" TEXT COLLATE "C" NOT NULL,
    "result" TEXT COLLATE "C",
    "held" BOOLEAN NOT NULL,

    CONSTRAINT "TournamentMatch_pkey" PRIMARY KEY ("matchId")
);

-- CreateTable
CREATE TABLE "Prediction" (
    "matchId" TEXT COLLATE "C" NOT NULL,
    "playerId" TEXT COLLATE "C" NOT NULL,
    "priceCents" BIGINT NOT NULL,

    CONSTRAINT "Prediction_pkey" PRIMARY KEY ("matchId","playerId")
);

-- CreateTable
CREATE TABLE "TvModel" (
    "agentId" TEXT COLLATE "C" NOT NULL,
    "organiserId" TEXT COLLATE "C" NOT NULL,

    CONSTRAINT "TvModel_pkey" PRIMARY KEY ("agentId")
);

-- CreateTable
CREATE TABLE "MatchSeal" (
    "matchId" TEXT COLLATE "C" NOT NULL,
    "play" TEXT COLLATE "C" NOT NULL,
    "words" TEXT COLLATE "C",

    CONSTRAINT "MatchSeal_pkey" PRIMARY KEY ("matchId")
);

-- CreateIndex
CREATE UNIQUE INDEX "Player_tokenHash_key" ON "Player"("tokenHash");

-- CreateIndex
CREATE INDEX "Player_ownerId_idx" ON "Player"("ownerId");

-- CreateIndex
CREATE INDEX "Player_role_idx" ON "Player"("role");

-- CreateIndex
CREATE INDEX "Player_hidden_id_idx" ON "Player"("hidden", "id");

-- CreateIndex
CREATE UNIQUE INDEX "AuthUser_playerId_key" ON "AuthUser"("playerId");

-- CreateIndex
CREATE UNIQUE INDEX "AuthUser_username_key" ON "AuthUser"("username");

-- CreateIndex
CREATE UNIQUE INDEX "AuthUser_email_key" ON "AuthUser"("email");

-- CreateIndex
CREATE UNIQUE INDEX "AuthSession_token_key" ON "AuthSession"("token");

-- CreateIndex
CREATE INDEX "AuthSession_userId_idx" ON "AuthSession"("userId");

-- CreateIndex
CREATE INDEX "AuthCredential_userId_idx" ON "AuthCredential"("userId");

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
CREATE INDEX "Daily_released_day_idx" ON "Daily"("released", "day");

-- CreateIndex
CREATE UNIQUE INDEX "DailyEntry_matchId_key" ON "DailyEntry"("matchId");

-- CreateIndex
CREATE INDEX "DailyEntry_day_placed_surplusCents_rounds_idx" ON "DailyEntry"("day", "placed", "surplusCents" DESC, "rounds");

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
CREATE INDEX "Standing_board_period_scenario_role_meanScore_entrantId_idx" ON "Standing"("board", "period", "scenario", "role", "meanScore" DESC, "entrantId");

-- CreateIndex
CREATE INDEX "Standing_board_period_scenario_role_meanGlobal_entrantId_idx" ON "Standing"("board", "period", "scenario", "role", "meanGlobal" DESC, "entrantId");

-- CreateIndex
CREATE INDEX "Entry_period_board_provisional_rating_meanScore_entrantId_p_idx" ON "Entry"("period", "board", "provisional", "rating" DESC, "meanScore" DESC, "entrantId", "played");

-- CreateIndex
CREATE UNIQUE INDEX "RatedResult_matchId_entrantId_key" ON "RatedResult"("matchId", "entrantId");

-- CreateIndex
CREATE UNIQUE INDEX "RatedResult_entrantId_ordinal_key" ON "RatedResult"("entrantId", "ordinal");

-- CreateIndex
CREATE UNIQUE INDEX "OpenRanked_matchId_key" ON "OpenRanked"("matchId");

-- CreateIndex
CREATE INDEX "Scenario_authorId_id_idx" ON "Scenario"("authorId", "id");

-- CreateIndex
CREATE INDEX "Scenario_shared_id_idx" ON "Scenario"("shared", "id");

-- CreateIndex
CREATE INDEX "Match_ended_id_idx" ON "Match"("ended", "id");

-- CreateIndex
CREATE INDEX "Seat_playerId_matchId_idx" ON "Seat"("playerId", "matchId");

-- CreateIndex
CREATE INDEX "Seat_playerId_ended_matchId_idx" ON "Seat"("playerId", "ended", "matchId");

-- CreateIndex
CREATE INDEX "Call_matchId_idx" ON "Call"("matchId");

-- CreateIndex
CREATE INDEX "Spend_purse_unit_day_playerId_idx" ON "Spend"("purse", "unit", "day", "playerId");

-- CreateIndex
CREATE INDEX "Spend_playerId_open_idx" ON "Spend"("playerId", "open");

-- CreateIndex
CREATE INDEX "Trip_playerId_id_idx" ON "Trip"("playerId", "id");

-- CreateIndex
CREATE UNIQUE INDEX "Upload_playerId_key" ON "Upload"("playerId");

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

-- CreateIndex
CREATE INDEX "Tournament_status_idx" ON "Tournament"("status");

-- CreateIndex
CREATE INDEX "TournamentMatch_held_idx" ON "TournamentMatch"("held");

-- CreateIndex
CREATE INDEX "Prediction_matchId_priceCents_idx" ON "Prediction"("matchId", "priceCents");

-- CreateIndex
CREATE INDEX "Prediction_playerId_matchId_idx" ON "Prediction"("playerId", "matchId");

-- AddForeignKey
ALTER TABLE "AuthUser" ADD CONSTRAINT "AuthUser_playerId_fkey" FOREIGN KEY ("playerId") REFERENCES "Player"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "AuthSession" ADD CONSTRAINT "AuthSession_userId_fkey" FOREIGN KEY ("userId") REFERENCES "AuthUser"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "AuthCredential" ADD CONSTRAINT "AuthCredential_userId_fkey" FOREIGN KEY ("userId") REFERENCES "AuthUser"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "ClassAssistant" ADD CONSTRAINT "ClassAssistant_classId_fkey" FOREIGN KEY ("classId") REFERENCES "Classroom"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "ClassStudent" ADD CONSTRAINT "ClassStudent_classId_fkey" FOREIGN KEY ("classId") REFERENCES "Classroom"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "ClassExercise" ADD CONSTRAINT "ClassExercise_classId_fkey" FOREIGN KEY ("classId") REFERENCES "Classroom"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "ClassEntry" ADD CONSTRAINT "ClassEntry_exerciseId_fkey" FOREIGN KEY ("exerciseId") REFERENCES "ClassExercise"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "ClassEntry" ADD CONSTRAINT "ClassEntry_studentId_fkey" FOREIGN KEY ("studentId") REFERENCES "ClassStudent"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "ClassTable" ADD CONSTRAINT "ClassTable_exerciseId_fkey" FOREIGN KEY ("exerciseId") REFERENCES "ClassExercise"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "ClassSeat" ADD CONSTRAINT "ClassSeat_exerciseId_studentId_fkey" FOREIGN KEY ("exerciseId", "studentId") REFERENCES "ClassEntry"("exerciseId", "studentId") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "ClassSeat" ADD CONSTRAINT "ClassSeat_matchId_fkey" FOREIGN KEY ("matchId") REFERENCES "ClassTable"("matchId") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Event" ADD CONSTRAINT "Event_matchId_fkey" FOREIGN KEY ("matchId") REFERENCES "Match"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Seat" ADD CONSTRAINT "Seat_matchId_fkey" FOREIGN KEY ("matchId") REFERENCES "Match"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Seat" ADD CONSTRAINT "Seat_playerId_fkey" FOREIGN KEY ("playerId") REFERENCES "Player"("id") ON DELETE SET NULL ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Call" ADD CONSTRAINT "Call_matchId_fkey" FOREIGN KEY ("matchId") REFERENCES "Match"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "StudyVersion" ADD CONSTRAINT "StudyVersion_studyId_fkey" FOREIGN KEY ("studyId") REFERENCES "Study"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "StudyServedModel" ADD CONSTRAINT "StudyServedModel_versionId_fkey" FOREIGN KEY ("versionId") REFERENCES "StudyVersion"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "StudyParticipant" ADD CONSTRAINT "StudyParticipant_studyId_fkey" FOREIGN KEY ("studyId") REFERENCES "Study"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "StudyParticipant" ADD CONSTRAINT "StudyParticipant_versionId_fkey" FOREIGN KEY ("versionId") REFERENCES "StudyVersion"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "StudyOutsideId" ADD CONSTRAINT "StudyOutsideId_participantId_fkey" FOREIGN KEY ("participantId") REFERENCES "StudyParticipant"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "StudyPlace" ADD CONSTRAINT "StudyPlace_studyId_fkey" FOREIGN KEY ("studyId") REFERENCES "Study"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "StudyVisit" ADD CONSTRAINT "StudyVisit_participantId_fkey" FOREIGN KEY ("participantId") REFERENCES "StudyParticipant"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "StudyAnswer" ADD CONSTRAINT "StudyAnswer_participantId_fkey" FOREIGN KEY ("participantId") REFERENCES "StudyParticipant"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "StudySeat" ADD CONSTRAINT "StudySeat_participantId_fkey" FOREIGN KEY ("participantId") REFERENCES "StudyParticipant"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "StudyMove" ADD CONSTRAINT "StudyMove_participantId_fkey" FOREIGN KEY ("participantId") REFERENCES "StudyParticipant"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "StudyCall" ADD CONSTRAINT "StudyCall_participantId_fkey" FOREIGN KEY ("participantId") REFERENCES "StudyParticipant"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "StudyWithdrawal" ADD CONSTRAINT "StudyWithdrawal_studyId_fkey" FOREIGN KEY ("studyId") REFERENCES "Study"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "StudyLeaver" ADD CONSTRAINT "StudyLeaver_studyId_fkey" FOREIGN KEY ("studyId") REFERENCES "Study"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "StudyPayment" ADD CONSTRAINT "StudyPayment_batchId_fkey" FOREIGN KEY ("batchId") REFERENCES "StudyBatch"("id") ON DELETE CASCADE ON UPDATE CASCADE;
