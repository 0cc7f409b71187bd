import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { z } from 'zod';
import { AdminCode } from '../../shared/protocol/accounts.ts';
import { Player } from '../../shared/protocol/api.ts';
import { refuse } from '../../shared/protocol/refusal.ts';
import { newSecret } from '../ids.ts';
import type { Services } from '../services.ts';
import { asPlayer, hashOf } from './players.ts';

const STALE_LINK = refuse(
  'not-found',
  'This link has been used, or the server has restarted since it was printed. While there is no admin, each start prints a new one.',
);

const LINK = 'first-admin';

const linkFile = (dataDir: string) => join(dataDir, 'first-admin-link');

/** The address of the page that makes the first admin, while there is none. */
export function firstAdminPath(dataDir: string): string | undefined {
  const file = linkFile(dataDir);
  return existsSync(file) ? readFileSync(file, 'utf8') : undefined;
}

export function firstAdminRoutes({ api, cluster, db, dataDir, players, onStart }: Services): void {
  const { secret } = db.prisma;
  const hasAdmin = async () => (await db.prisma.player.findFirst({ where: { role: 'admin' } })) !== null;
  const isGood = async (code: string) =>
    (await secret.findUnique({ where: { name: hashOf(code), value: LINK } })) !== null && !(await hasAdmin());
  const removeLink = () => rmSync(linkFile(dataDir), { force: true });

  onStart(async () => {
    // Each process of a service prints a link of its own, which all of them accept.
    if (cluster.first) await secret.deleteMany({ where: { value: LINK } });
    if (await hasAdmin()) return removeLink();
    const code = newSecret();
    await secret.create({ data: { name: hashOf(code), value: LINK } });
    mkdirSync(dataDir, { recursive: true, mode: 0o700 });
    // A browser sends no fragment, which keeps the code out of a proxy's log.
    writeFileSync(linkFile(dataDir), `/first-admin#${code}`, { mode: 0o600 });
  });

  api.open(
    'post',
    '/first-admin/check',
    { summary: "Check the first admin's link, without using it", input: AdminCode, output: z.object({}) },
    async ({ input }) => ((await isGood(input.code)) ? {} : STALE_LINK),
  );

  api.forRole(
    'player',
    'post',
    '/first-admin',
    { summary: 'Become the first admin', input: AdminCode, output: z.object({ player: Player }) },
    ({ player: { id }, input }) =>
      players.inTurn(async () => {
        if (!(await isGood(input.code))) return STALE_LINK;
        const row = await db.prisma.player.update({ where: { id, deleted: false }, data: { role: 'admin' } });
        players.evict(id);
        removeLink();
        return { player: asPlayer(row) };
      }),
  );
}
