import { counted } from '../bench/format.ts';
import { hasServerDatabase, openServerDatabase } from '../db/server-database.ts';
import { noDatabaseIn } from '../operating/no-database.ts';
import { verifyMatches } from '../watch/verify/verify.ts';

export async function verify({ dataDir }: { dataDir: string }): Promise<void> {
  if (!hasServerDatabase(dataDir)) throw noDatabaseIn(dataDir);
  const db = await openServerDatabase(dataDir);
  const seen = { all: 0, unfinished: 0, unsealed: 0, different: 0 };
  try {
    for await (const { id, ended, sealed, difference } of verifyMatches(db)) {
      seen.all++;
      if (!ended) seen.unfinished++;
      else if (!sealed) seen.unsealed++;
      if (!difference) continue;
      seen.different++;
      console.log(`Match ${id} differs. ${difference}`);
    }
  } finally {
    await db.close();
  }
  const unfinished = seen.unfinished > 0 ? ` (${seen.unfinished} unfinished)` : '';
  const verdict = seen.different > 0 ? `${seen.different} differed` : 'none differed';
  console.log(`Replayed ${counted(seen.all, 'match', 'matches')}${unfinished}: ${verdict}.`);
  if (seen.unsealed > 0)
    console.log(`${seen.unsealed} had no seal, and could be checked only against the rules and the outcome.`);
  if (seen.different > 0) process.exitCode = 1;
}
