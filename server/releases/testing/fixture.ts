import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { brotliCompressSync, brotliDecompressSync } from 'node:zlib';
import { DATABASE_FILE } from '../../db/database.ts';
import { PACKAGE_ROOT } from '../../package-root.ts';
import { download } from '../../studies/data/testing/archive.ts';
import { Client } from '../../testing/client.ts';
import { scratchFolder } from '../../testing/server.ts';

export const FIXTURES = join(PACKAGE_ROOT, 'server', 'releases', 'fixtures');

export function saveFixture(release: string, database: Buffer, notes: object): void {
  mkdirSync(FIXTURES, { recursive: true });
  writeFileSync(join(FIXTURES, `${release}.db.br`), brotliCompressSync(database));
  writeFileSync(join(FIXTURES, `${release}.json`), `${JSON.stringify(notes, null, 2)}\n`);
}

/** A copy of a release's data folder, and the notes that were kept with it. */
export function unpackFixture(release: string) {
  const dataDir = scratchFolder();
  const packed = readFileSync(join(FIXTURES, `${release}.db.br`));
  writeFileSync(join(dataDir, DATABASE_FILE), brotliDecompressSync(packed));
  return { dataDir, ...JSON.parse(readFileSync(join(FIXTURES, `${release}.json`), 'utf8')) };
}

/** What its users would miss if an upgrade lost or changed it. */
export async function readBack(player: Client, { matchIds, classroom, study, tournament }) {
  const as = ({ token }) => new Client(player.url, token);
  const archive = await download(as(study), `${study.path}/export`);
  const matches = await Promise.all(matchIds.map(player.view));
  return {
    matches: matches.map(({ outcome, messages }) => ({ outcome, messages })),
    leaderboard: await player.get('/leaderboard'),
    benchmark: await player.get('/leaderboard/benchmark'),
    rating: (await player.get(`/players/${player.id}`)).rating,
    games: await player.get(`${tournament}/games`),
    gradebook: await as(classroom).get(`${classroom.path}/gradebook?format=sheet`),
    study: Object.fromEntries(['participants', 'matches', 'moves'].map((name) => [name, archive.rows(name)])),
  };
}
