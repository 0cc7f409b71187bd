import pg from 'pg';
import { UnknownOutcome, type Culprit, type Entry, type Writer } from '../group-commit.ts';
import { numbered, openSession } from './connections.ts';

/**
 * A statement that reads, or adds to a total, was written for SQLite's one writer at a time. A commit that has one
 * takes this lock. Most have only moves, and run side by side.
 */
const ONE_WRITER = "SELECT pg_advisory_xact_lock(hashtext('counteroffer'), hashtext('writer'))";
const NEEDS_ONE_WRITER = /\bSELECT\b|\bDO UPDATE\b/i;

/** Bad data, a broken constraint, or a deadlock with another process's commit. */
const ENTRYS_OWN_FAULT = /^(22|23|40)/;
const DEADLOCK = '40P01';
/** A process that has frozen must not keep the lock. */
const FROZEN_MS = 10_000;

export function postgresWriter(url: string): { write: Writer; close: () => Promise<void> } {
  const session = openSession(url, { pipeline: true, idle_in_transaction_session_timeout: FROZEN_MS });
  const statements = new Map<string, { name: string; text: string; alone: boolean }>();

  function statementOf(sql: string) {
    let statement = statements.get(sql);
    if (!statement) {
      statement = { name: `write${statements.size}`, text: numbered(sql), alone: NEEDS_ONE_WRITER.test(sql) };
      statements.set(sql, statement);
    }
    return statement;
  }

  /** Sends the whole transaction but its COMMIT without waiting, so that it costs one round trip. */
  async function send(client: pg.ClientBase, entries: readonly Entry[]): Promise<Culprit | undefined> {
    const queries = entries.flatMap(({ writes }, index) =>
      writes.map(([sql, ...values]) => ({ ...statementOf(sql), values, index })),
    );
    const begun = client.query(queries.some(({ alone }) => alone) ? `BEGIN; ${ONE_WRITER}` : 'BEGIN');
    const results = await Promise.allSettled([begun, ...queries.map((query) => client.query(query))]);
    const first = results.findIndex(({ status }) => status === 'rejected');
    if (first < 0) return undefined;
    const error: unknown = (results[first] as PromiseRejectedResult).reason;
    const index = queries[first - 1]?.index;
    if (index === undefined || !ENTRYS_OWN_FAULT.test(Object(error).code)) throw error;
    return { index, error };
  }

  const write: Writer = async (entries) => {
    const client = await session.connect();
    let broken = true;
    try {
      for (;;) {
        const culprit = await send(client, entries);
        await (culprit ? client.query('ROLLBACK') : client.query('COMMIT').catch(throwUnknown));
        if (Object(culprit?.error).code === DEADLOCK) continue;
        broken = false;
        return culprit;
      }
    } finally {
      client.release(broken);
    }
  };
  return { write, close: () => session.end() };
}

/** Only the server's own refusal proves that a COMMIT did not happen. */
function throwUnknown(cause: unknown): never {
  if (cause instanceof pg.DatabaseError && cause.severity === 'ERROR') throw cause;
  throw new UnknownOutcome('The connection broke during a commit.', { cause });
}
