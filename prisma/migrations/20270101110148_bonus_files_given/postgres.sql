-- AlterTable
ALTER TABLE "StudyBatch" ADD COLUMN     "givenAt" TIMESTAMP(3);
