import { readMigrations } from '../../db/migrations.ts';

const STATES = {
  cup: {
    fault: 'A provider said \0 and \\u.',
    entries: [
      { id: 'bot:linear', kind: 'bot' },
      { id: 'ann', kind: 'human', withdrawnIn: 1 },
      { id: 'relay', kind: 'remote' },
    ],
  },
  empty: { entries: [] },
  league: {
    entries: [
      { id: 'local', kind: 'model' },
      { id: 'ann', kind: 'human' },
    ],
  },
};

export const ENTRANTS_QUERY = 'SELECT "tournamentId", "playerId" FROM "TournamentEntrant" ORDER BY 1, 2';
export const ENTRANTS = [
  { tournamentId: 'cup', playerId: 'ann' },
  { tournamentId: 'cup', playerId: 'relay' },
  { tournamentId: 'league', playerId: 'ann' },
];

/** SQL that stores tournaments as they were before entrants had a table, and then migrates them. */
export function storeAndMigrate(database: 'sqlite' | 'postgres'): string[] {
  const migrations = readMigrations(database);
  const at = migrations.findIndex(({ name }) => name.endsWith('_tournament_entrants'));
  const inserts = Object.entries(STATES).map(
    ([id, state]) =>
      `INSERT INTO "Tournament" VALUES ('${id}', 'host', 'paused', '${JSON.stringify(state)}')`,
  );
  return migrations.map(({ sql }) => sql).toSpliced(at, 0, ...inserts);
}
