import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { expect, onTestFinished, test, vi } from 'vitest';
import { getRoutes, timeGet } from '../scripts/load/routes.ts';
import { seed } from '../scripts/load/seed.ts';
import { DATABASE_FILE } from './db/database.ts';
import { serve } from './testing/server.ts';

/** Tables that use does not make longer, or whose rows go once they are dealt with. */
const BOUNDED = ['RatingTerm', 'AgentEntry', 'TvModel', 'PendingErasure', 'Secret'];

const EXCUSED = [
  // An empty list of ids, which reads nothing.
  /WHERE \(?1=0 (AND|LIMIT)/,
  // The admin's list walks by id, and stops after one page.
  /WHERE `main`.`Player`.`deleted` = \? ORDER BY `main`.`Player`.`id` DESC LIMIT/,
];

test('no query of the start, of play or of a GET route reads the whole of a table that grows', async (context) => {
  const prepare = vi.spyOn(Sqlite.prototype, 'prepare');
  onTestFinished(() => prepare.mockRestore());
  const server = await serve();
  const { token, ids } = await seed(server, 4, 4);
  for (const [, path] of await getRoutes(server.url, ids)) await timeGet({ url: server.url, token }, path);
  const queries = new Set(
    prepare.mock.calls.map(([sql]) => sql).filter((sql) => /^\s*(select|update|delete|with)/i.test(sql)),
  );
  context.skip(queries.size === 0, 'The plans are those of SQLite.');

  const sqlite = new Sqlite(join(server.dataDir, DATABASE_FILE));
  onTestFinished(() => void sqlite.close());
  const tables = sqlite.prepare("SELECT name FROM sqlite_master WHERE type = 'table'").pluck().all();
  const growing = tables.filter((name) => !BOUNDED.includes(name) && !name.startsWith('_'));
  const scans = [...queries].flatMap((sql) => {
    const values = Array(sql.split('?').length - 1).fill(null);
    const plan = sqlite
      .prepare(`EXPLAIN QUERY PLAN ${sql}`)
      .all(...values)
      .map(({ detail }) => detail);
    // Without a filter or a sort, a limit ends the walk after one page.
    const onePage = /WHERE 1=1 (ORDER BY [^()]+ )?LIMIT/.test(sql) && !plan.join().includes('TEMP B-TREE');
    const scanned = plan.filter((step) => growing.includes(step.match(/^SCAN (?:main\.)?(\w+)/)?.[1]));
    return onePage || EXCUSED.some((pattern) => pattern.test(sql))
      ? []
      : scanned.map((step) => `${step}: ${sql.slice(sql.indexOf('FROM'))}`);
  });
  expect(queries.size).toBeGreaterThan(100);
  expect(scans).toEqual([]);
}, 60_000);
