import { statSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { scratchFolder, serve } from '../testing/server.ts';
import { DATABASE_FILE, lockFolder, openDatabase } from './database.ts';
import { migrate } from './migrate.ts';
import { readMigrations } from './migrations.ts';

async function open() {
  const folder = scratchFolder();
  const db = await openDatabase(folder);
  // A second connection sees only what was really committed.
  const witness = new Sqlite(join(folder, DATABASE_FILE));
  onTestFinished(() => db.close().then(() => void witness.close()));
  const stored = () => witness.prepare('SELECT id FROM Player ORDER BY id').pluck().all();
  return { ...db, witness, stored };
}

const player = (id) => ({ id, name: id, tokenHash: id });
const insertPlayer = (id) => ['INSERT INTO Player (id, name, tokenHash) VALUES (?, ?, ?)', id, id, id];
const IDS = Array.from({ length: 40 }, (_, i) => `p${100 + i}`);

/** Half through Prisma and half through the group commit. */
const writeAll = (db, beside = async (_id) => {}) =>
  Promise.all(
    IDS.map(async (id, i) => {
      const other = beside(id).catch(() => {});
      await (i % 2 ? db.prisma.player.create({ data: player(id) }) : db.commit([insertPlayer(id)]));
      await other;
    }),
  );

test('the log is checkpointed while it is short, since a long one would stall every move', async () => {
  const db = await open();
  for (let i = 0; i < 400; i++) await db.commit([insertPlayer(`p${i}`)]);
  expect(db.stored()).toHaveLength(400);
  // Each commit adds at least one page to the log.
  expect(statSync(`${db.witness.name}-wal`).size / 4096).toBeLessThan(400);
});

describe('acknowledged writes survive', () => {
  test('transactions beside them that roll back', async () => {
    const db = await open();
    await writeAll(db, (id) =>
      db.prisma.$transaction(
        async (tx) => {
          await tx.player.create({ data: player(`lost-${id}`) });
          await new Promise(setImmediate);
          throw new Error('Roll back.');
        },
        { maxWait: 20_000 },
      ),
    );
    expect(db.stored()).toEqual(IDS);
  });

  test('nested creates beside them that fail', async () => {
    const db = await open();
    const seats = { create: { seat: 'b1', matchId: 'no-such-match' } };
    await writeAll(db, (id) => db.prisma.player.create({ data: { ...player(`lost-${id}`), seats } }));
    expect(db.stored()).toEqual(IDS);
  });

  test('an earlier write that timed out on another process’s lock', async () => {
    const db = await open();
    await db.prisma.$queryRaw`PRAGMA busy_timeout = 20`;
    db.witness.exec('BEGIN IMMEDIATE');
    await expect(db.prisma.player.create({ data: player('lost') })).rejects.toMatchObject({ code: 'P1008' });
    await expect(db.commit([insertPlayer('lost')])).rejects.toThrow('locked');
    db.witness.exec('ROLLBACK');
    await writeAll(db);
    expect(db.stored()).toEqual(IDS);
  });

  test('an earlier COMMIT that failed', async () => {
    const db = await open();
    const failing = db.prisma.$transaction(async (tx) => {
      await tx.$executeRaw`PRAGMA defer_foreign_keys = ON`;
      await tx.event.create({ data: { matchId: 'no-such-match', sequence: 1, body: '' } });
    });
    await expect(failing).rejects.toThrow(/foreign ?key/i);
    await writeAll(db);
    expect(db.stored()).toEqual(IDS);
  });
});

test('every commit is synced to disk', async () => {
  const { prisma } = await open();
  expect(await prisma.$queryRaw`SELECT * FROM pragma_synchronous, pragma_journal_mode`).toEqual([
    { synchronous: 2n, journal_mode: 'wal' },
  ]);
});

test('a bad entry in a group commit fails whole, and alone', async () => {
  const db = await open();
  const entries = [['a'], ['b', 'a'], ['c']].map((ids) => db.commit(ids.map(insertPlayer)));
  expect((await Promise.allSettled(entries)).map(({ status }) => status)).toEqual([
    'fulfilled',
    'rejected',
    'fulfilled',
  ]);
  expect(db.stored()).toEqual(['a', 'c']);
});

test('a purge waits out a reader of the log, and ends once it is done or the database is closed', async () => {
  const { witness, ...db } = await open();
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  onTestFinished(() => void vi.useRealTimers());
  const triesAgain = () => vi.advanceTimersByTimeAsync(5000).then(() => vi.getTimerCount() > 0);
  await db.commit([insertPlayer('a')]);
  witness.exec('BEGIN; SELECT * FROM Player');
  db.purge();
  expect(await triesAgain()).toBe(true);
  witness.exec('COMMIT');
  expect(await triesAgain()).toBe(false);

  await db.close();
  db.purge();
  expect(await triesAgain()).toBe(false);
});

test('a server on SQLite loads none of PostgreSQL’s libraries', async () => {
  await serve();
  const loaded = Object.keys(createRequire(import.meta.url).cache);
  expect(loaded.filter((file) => file.includes('better-sqlite3'))).not.toEqual([]);
  expect(loaded.filter((file) => /node_modules.(pg|.*postgres-adapter|.*adapter-pg)/.test(file))).toEqual([]);
});

test('a folder can be locked by one at a time', () => {
  const folder = scratchFolder();
  const unlock = lockFolder(folder);
  expect(() => lockFolder(folder)).toThrow('another Counteroffer process is using it');
  unlock();
  lockFolder(folder)();
});

test('migrations apply all or none, and a newer or altered database is refused', () => {
  const sqlite = new Sqlite(':memory:');
  const known = readMigrations('sqlite');
  const later = { name: 'z', sql: 'CREATE TABLE Later (id)' };
  expect(() => migrate(sqlite, [...known, later, { name: 'zz', sql: 'NONSENSE' }])).toThrow('syntax');
  expect(sqlite.prepare('SELECT name FROM sqlite_master').all()).toEqual([]);
  migrate(sqlite, [...known, later]);
  expect(() => migrate(sqlite, known)).toThrow('newer Counteroffer');
  expect(() => migrate(sqlite, [...known, { ...later, sql: '' }])).toThrow('has changed');
});
