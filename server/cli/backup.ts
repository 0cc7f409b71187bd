import { backUp } from '../backup/backup.ts';
import { counted } from '../bench/format.ts';
import { postgresUrl } from '../db/server-database.ts';
import { UserError } from '../user-error.ts';

export function backup(folder: string, { dataDir }: { dataDir: string }): void {
  if (postgresUrl()) {
    throw new UserError(
      'DATABASE_URL names PostgreSQL, which has its own tool: pg_dump --format=custom --file=counteroffer.dump "$DATABASE_URL"',
    );
  }
  const matches = counted(backUp(dataDir, folder), 'match', 'matches');
  console.log(`Backed up ${matches} and every other record to ${folder}. Keep it private.`);
  console.log(
    `To restore, stop the server, move ${dataDir} aside, and put a copy of this folder in its place.`,
  );
  if (process.env.COUNTEROFFER_SESSION_SECRET)
    console.log('A restore also needs COUNTEROFFER_SESSION_SECRET, or everyone must sign in again.');
}
