-- DropIndex
DROP INDEX "Seat_inviteCode_key";
