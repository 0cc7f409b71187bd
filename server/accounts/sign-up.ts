import type { Session, SignUp } from '../../shared/protocol/accounts.ts';
import type { Player } from '../../shared/protocol/api.ts';
import { refuse, type Refusal } from '../../shared/protocol/refusal.ts';
import type { Services } from '../services.ts';
import type { Credentials } from './credentials.ts';
import { checkName, nameColumns, ownName, showName } from './names.ts';
import { asPlayer } from './players.ts';

const NOT_A_GUEST = refuse('forbidden', 'You already have an account. Sign out to make another.');

/** Turns the calling guest, or a new one, into an account. The player's id stays, and so does all that hangs on it. */
export async function signUp(
  services: Services,
  credentials: Credentials,
  caller: Player | undefined,
  { username, password, name = caller ? undefined : username }: SignUp,
): Promise<Session | Refusal> {
  const { db, players } = services;
  const { authUser, player } = db.prisma;
  if (caller?.kind === 'remote') return refuse('forbidden', 'An agent cannot have an account.');
  const badName = name && (await checkName(name));
  if (badName) return badName;

  return players.inTurn(async () => {
    // A sign-up that a crash cut short leaves credentials whose player is still a guest.
    await authUser.deleteMany({
      where: { player: { role: 'guest' }, OR: [{ username }, { playerId: caller?.id ?? '' }] },
    });
    if (await authUser.findUnique({ where: { username } }))
      return refuse('invalid', `The username "${username}" is taken.`);
    const { id } = caller ?? (await players.createGuest(name ?? username)).player;
    const guest = await player.findUnique({ where: { id, role: 'guest', deleted: false } });
    if (!guest) return NOT_A_GUEST;

    const token = await credentials.signUp(id, username, password);
    const row = await player.update({
      where: { id },
      data: { role: 'player', tokenHash: null, ...nameColumns(name ?? ownName(guest), guest.hidden) },
    });
    showName(services, row);
    players.evict(id);
    return { token, player: asPlayer(row) };
  });
}
