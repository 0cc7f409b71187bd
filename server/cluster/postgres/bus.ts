import { createAdapter } from '@socket.io/postgres-adapter';
import pg from 'pg';
import { ignoreError, openSession, settingsFor } from '../../db/postgres/connections.ts';
import type { Log } from '../../log.ts';
import type { Cluster } from '../cluster.ts';

type Io = Parameters<Cluster['attach']>[0];

const EVENT = 'hints';
/** The messages of this long share one NOTIFY. */
const GATHER_MS = 2;

/** Carries broadcasts and hints between processes, through socket.io's adapter. */
export class Bus {
  readonly #listeners = new Map<string, (message: never) => void>();
  readonly #outbox: [topic: string, message: unknown][] = [];
  /** One connection, so that messages leave in order. */
  readonly #sender: pg.Pool;
  #receiver?: pg.Client;
  #io?: Io;

  constructor(
    private readonly url: string,
    private readonly log: Log,
  ) {
    this.#sender = openSession(url);
  }

  readonly hints: Cluster['hints'] = (topic, heard) => {
    this.#listeners.set(topic, heard);
    return (message) => {
      if (this.#outbox.push([topic, message]) === 1) setTimeout(() => this.#flush(), GATHER_MS);
    };
  };

  /** Resolves once it is listening. */
  async attach(io: Io): Promise<void> {
    const first = await this.#connect();
    const listening = new Promise((resolve) => first.once('drain', resolve));
    const unused = [first];
    // The adapter never gives a broken connection back to a pool, so it listens on ones that belong to none.
    const source = {
      connect: async () => unused.pop() ?? this.#connect(),
      query: (sql: string, values: unknown[]) => this.#sender.query(sql, values).catch(() => LOST),
    };
    io.adapter(createAdapter(source as unknown as pg.Pool, { tableName: '"SocketAttachment"' }));
    io.on(EVENT, (text: string) => this.#deliver(text));
    this.#io = io;
    await listening;
  }

  async close(): Promise<void> {
    this.#flush();
    this.#io = undefined;
    await this.#sender.query('SELECT').catch(ignoreError);
    await Promise.all([this.#sender.end(), this.#hangUp()]);
  }

  async #connect(): Promise<pg.Client> {
    if (this.#sender.ending) return new Promise(ignoreError);
    void this.#hangUp();
    const client = (this.#receiver = new pg.Client(settingsFor(this.url)).on('error', ignoreError));
    await client.connect();
    return Object.assign(client, { release: ignoreError });
  }

  /** Without its `end` event, the adapter does not connect again. */
  async #hangUp(): Promise<void> {
    await this.#receiver?.removeAllListeners('end').end();
  }

  #flush(): void {
    // As text, since the adapter packs a long message in a format that turns `undefined` into `null`.
    const hints = this.#outbox.splice(0);
    if (hints.length > 0) this.#io?.serverSideEmit(EVENT, JSON.stringify(hints));
  }

  #deliver(text: string): void {
    for (const [topic, message] of JSON.parse(text) as [string, never][]) {
      try {
        this.#listeners.get(topic)?.(message);
      } catch (error) {
        this.log.error({ err: error, topic }, 'A message from another process failed.');
      }
    }
  }
}

/** The adapter does not catch the failure to store a long message. This has it announce one that nobody finds. */
const LOST = { rows: [{ id: -1 }] };
