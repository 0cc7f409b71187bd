-- AlterTable
ALTER TABLE "StudyBatch" ADD COLUMN "givenAt" DATETIME;
