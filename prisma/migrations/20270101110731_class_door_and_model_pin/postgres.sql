-- AlterTable
ALTER TABLE "ClassStudent" ADD COLUMN     "waiting" BOOLEAN NOT NULL DEFAULT false;

-- AlterTable
ALTER TABLE "ClassExercise" ADD COLUMN     "model" TEXT COLLATE "C",
ADD COLUMN     "strayModel" TEXT COLLATE "C";

-- AlterTable
ALTER TABLE "ClassTable" ADD COLUMN     "model" TEXT COLLATE "C";
