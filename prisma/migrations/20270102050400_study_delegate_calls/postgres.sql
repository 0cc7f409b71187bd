-- AlterTable
ALTER TABLE "StudyCall" ADD COLUMN     "delegate" BOOLEAN NOT NULL DEFAULT false;
