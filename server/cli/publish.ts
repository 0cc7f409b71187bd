import { readManifest } from '../bench/folder.ts';
import { counted } from '../bench/format.ts';
import { publishedRuns, setRows } from '../bench/publish/board.ts';
import { runIdOf, verifiedRows } from '../bench/publish/verify.ts';
import type { Database } from '../db/database.ts';
import { hasServerDatabase, openServerDatabase } from '../db/server-database.ts';
import { noDatabaseIn } from '../operating/no-database.ts';
import { UserError } from '../user-error.ts';

export async function publish(
  run: string,
  { dataDir, remove }: { dataDir: string; remove?: boolean },
): Promise<void> {
  const rows = remove ? undefined : await verifiedRows(run);
  if (!hasServerDatabase(dataDir)) {
    if (remove) throw noDatabaseIn(dataDir);
    console.error(
      `warning: ${dataDir} held no database, so one was made. Serve it with --data-dir ${dataDir}.`,
    );
  }
  const db = await openServerDatabase(dataDir);
  try {
    if (!rows) return await takeOff(db, run);
    const runId = rows[0]?.runId ?? '';
    const change = await setRows(db, runId, rows);
    const matches = counted(
      rows.reduce((sum, row) => sum + row.matches, 0),
      'match',
      'matches',
    );
    const did = {
      added: 'Published',
      replaced: 'Replaced the earlier results of',
      unchanged: 'Nothing to change for',
    }[change];
    const partial = rows.some((row) => row.partial) ? ', marked as a partial task set' : '';
    console.log(
      `Replayed ${matches}. ${did} run ${runId}: ${counted(rows.length, 'row')} on the benchmark leaderboard${partial}.`,
    );
  } finally {
    await db.close();
  }
}

async function takeOff(db: Database, run: string): Promise<void> {
  const manifest = readManifest(run);
  const runId = manifest ? runIdOf(manifest.plan) : run;
  const published = await publishedRuns(db);
  if (!published.includes(runId)) {
    throw new UserError(`${run} is not on the leaderboard, which has ${published.join(', ') || 'no run'}.`);
  }
  await setRows(db, runId, []);
  console.log(`Removed run ${runId} from the benchmark leaderboard.`);
}
