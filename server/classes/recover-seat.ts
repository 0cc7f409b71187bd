import type { Session } from '../../shared/protocol/accounts.ts';
import type { Player } from '../../shared/protocol/api.ts';
import { refuse, type Refusal } from '../../shared/protocol/refusal.ts';
import { asPlayer, hashOf } from '../accounts/players.ts';
import type { ClassStudent } from '../generated/sqlite/client.ts';
import { newSecret } from '../ids.ts';
import type { Services } from '../services.ts';
import { asCode, newSeatCode } from './codes.ts';
import { standingIn } from './join.ts';
import { tellStudent } from './news.ts';

const WRONG_CODE = refuse(
  'invalid',
  'That seat code is wrong, or has been used. Your instructor can give you a new one.',
);

/** Whether the player has been anywhere but this class. */
async function hasOtherHistory({ db }: Services, { id: studentId }: ClassStudent, playerId: string) {
  const { seat, classSeat, classStudent } = db.prisma;
  return (
    (await classStudent.count({ where: { playerId } })) > 1 ||
    (await seat.count({ where: { playerId } })) > (await classSeat.count({ where: { entry: { studentId } } }))
  );
}

/**
 * Moves a seat to the caller's device, and shuts the old one out. A guest moves whole, with any match in play.
 * But a code that staff have seen opens nothing outside their class: where there is more, only the place in it moves.
 */
export async function recoverSeat(
  services: Services,
  classId: string,
  caller: Player,
  typed: string,
): Promise<Session | { player: Player } | Refusal> {
  const { prisma } = services.db;
  const seatCode = asCode(typed);
  const student = await prisma.classStudent.findFirst({ where: { classId, seatCode, removed: false } });
  if (!student?.playerId) return WRONG_CODE;
  if (student.playerId === caller.id) return { player: caller };
  if (caller.kind !== 'human' || (await standingIn(services, classId, caller)) !== 'stranger')
    return refuse('invalid', 'This browser is already someone else in this class. Use a private window.');
  const holder = await prisma.player.findUniqueOrThrow({ where: { id: student.playerId } });
  if (holder.banned) return WRONG_CODE;
  if (holder.role !== 'guest' && !student.codeIssued)
    return refuse('invalid', 'You joined with an account. Sign in to it, and open the class again.');

  const whole =
    holder.role === 'guest' && !(student.codeIssued && (await hasOtherHistory(services, student, holder.id)));
  const token = newSecret();
  const moved = await prisma.$transaction(async (tx) => {
    const data = { seatCode: newSeatCode(), codeIssued: false, playerId: whole ? holder.id : caller.id };
    const { count } = await tx.classStudent.updateMany({ where: { id: student.id, seatCode }, data });
    if (count > 0 && whole)
      await tx.player.update({
        where: { id: holder.id, role: 'guest', deleted: false },
        data: { tokenHash: hashOf(token) },
      });
    return count > 0;
  });
  if (!moved) return WRONG_CODE;
  services.players.evict(holder.id);
  tellStudent(services, classId, student.id);
  return whole ? { token, player: asPlayer(holder) } : { player: caller };
}
