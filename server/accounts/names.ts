import type { Player } from '../../shared/protocol/api.ts';
import { refuse, type Refusal } from '../../shared/protocol/refusal.ts';
import type { Player as PlayerRow } from '../generated/sqlite/client.ts';
import type { Services } from '../services.ts';
import { asPlayer } from './players.ts';

export const NO_SUCH_PLAYER = refuse('not-found', 'There is no such player.');

let filter: Promise<{ isProfane(name: string): boolean }> | undefined;

/** Why a name of the right length cannot be shown in public, if it cannot. */
export async function checkName(name: string): Promise<Refusal | undefined> {
  if (!/[^\s\p{Default_Ignorable_Code_Point}]/u.test(name))
    return refuse('invalid', 'name: A name cannot be empty.');
  const { isProfane } = await (filter ??= import('./profanity.ts'));
  return isProfane(name)
    ? refuse('invalid', 'That name would be shown in public, and the word filter stopped it. Choose another.')
    : undefined;
}

export const ownName = ({ name, hiddenName }: PlayerRow): string => hiddenName ?? name;

/** The columns of a name. A hidden one is kept where no public query looks. */
export const nameColumns = (name: string, hidden: boolean) =>
  hidden ? { hidden, name: 'Hidden player', hiddenName: name } : { hidden, name, hiddenName: null };

/** Brings what is in memory into line with a row that has changed. */
export function showName(
  { players, matches, cluster }: Services,
  { id, name }: Pick<PlayerRow, 'id' | 'name'>,
): void {
  players.forget(id);
  matches.store.rename(id, name);
  cluster.notify('renamed', id);
}

/** Does here what another process has done with a name. */
export function followNames(services: Services): void {
  const { cluster, matches } = services;
  cluster.onNotice('renamed', async (id) => matches.store.rename(id, await matches.store.nameOf(id)));
  cluster.onNotice('refreshed', (id) => dropPages(services, id));
}

/** A name is no part of a match's updates, so pages that show one of this player's must watch it again. */
export async function refreshPages(services: Services, playerId: string): Promise<void> {
  await dropPages(services, playerId);
  services.cluster.notify('refreshed', playerId);
  services.feeds.changed('live-matches');
}

async function dropPages({ matches, sockets }: Services, playerId: string): Promise<void> {
  const ids = await matches.store.openIdsOf(playerId);
  sockets.drop(
    ({ handshake, rooms }) =>
      'origin' in handshake.headers && [...rooms].some((room) => ids.some((id) => room.startsWith(id))),
  );
}

export async function rename(services: Services, id: string, name: string): Promise<Player | Refusal> {
  const { player } = services.db.prisma;
  return (
    (await checkName(name)) ??
    services.players.inTurn(async () => {
      const old = await player.findUnique({ where: { id, deleted: false } });
      if (!old) return NO_SUCH_PLAYER;
      const row = await player.update({ where: { id }, data: nameColumns(name, old.hidden) });
      showName(services, row);
      return asPlayer(row);
    })
  );
}
