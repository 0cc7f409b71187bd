import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { DATABASE_FILE } from '../../server/db/database.ts';
import { fillWithCrowd } from '../../server/ratings/testing/crowd.ts';
import { seed, type Seeded } from './seed.ts';
import { launch } from './server.ts';

const MATCHES_EACH = { player: 20, student: 3500, participant: 500 };

/** Ratings for made-up results, a class and a study played through the API, and copies of one real match. */
export async function fill(dataDir: string, matches: number): Promise<Seeded> {
  const share = (each: number) => Math.max(2, Math.round(matches / each));
  const players = share(MATCHES_EACH.player);
  await fillWithCrowd(dataDir, players, matches);
  const server = await launch(dataDir);
  const seeded = await seed(server, share(MATCHES_EACH.student), share(MATCHES_EACH.participant));
  await server.stop();

  const sqlite = new Sqlite(join(dataDir, DATABASE_FILE));
  sqlite.pragma('journal_mode = OFF');
  sqlite.pragma('cache_size = -1000000');
  // The ids sort before real ones, as older matches' do.
  sqlite.exec(`CREATE TEMP TABLE Copy AS WITH RECURSIVE Counter(n) AS
    (SELECT 0 UNION ALL SELECT n + 1 FROM Counter WHERE n + 1 < ${matches})
    SELECT printf('00%018d', n) AS id, 'player-' || (n % ${players}) AS player FROM Counter`);
  const { matches: original, players: admin } = seeded.ids;
  const recast = (column: string) => `replace(replace(${column}, :original, Copy.id), :admin, player)`;
  for (const sql of [
    `INSERT INTO Match (id, setup, creatorId, ended, outcome) SELECT Copy.id, ${recast('setup')}, player, ended,
      ${recast('outcome')} FROM Copy CROSS JOIN Match WHERE Match.id = :original`,
    `INSERT INTO Event (matchId, sequence, body) SELECT id, sequence, ${recast('body')}
      FROM Copy CROSS JOIN Event WHERE matchId = :original`,
    `INSERT INTO Seat (matchId, seat, playerId, ended) SELECT id, seat, ${recast('playerId')}, ended
      FROM Copy CROSS JOIN Seat WHERE matchId = :original`,
  ])
    sqlite.prepare(sql).run({ original, admin });
  sqlite.close();
  return seeded;
}
