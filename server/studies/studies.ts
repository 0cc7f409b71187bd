import { setMaxListeners } from 'node:events';
import { LRUCache } from 'lru-cache';
import type { Player } from '../../shared/protocol/api.ts';
import { refuse, type Refusal } from '../../shared/protocol/refusal.ts';
import type { Frozen, StudyMode } from '../../shared/protocol/studies.ts';
import type { Design } from '../../shared/studies/design.ts';
import type { Purse } from '../agents/spend/ledger.ts';
import type { Prisma, Study } from '../generated/sqlite/client.ts';
import type { Services } from '../services.ts';

export type Tx = Prisma.TransactionClient;

export interface Version extends Frozen {
  id: string;
  number: number;
  hash: string;
}

const NO_SUCH_STUDY = refuse('not-found', 'There is no such study.');

/** Long enough for a whole sample that arrives at once to take its turns. */
const PATIENCE = { maxWait: 60_000, timeout: 60_000 };

/** Pilots and previews share a purse, apart from the real one and of the same size. */
export const purseOf = (studyId: string, mode: string, { budget }: Design): Purse => ({
  purse: `study:${studyId}${mode === ('real' satisfies StudyMode) ? '' : ':trial'}`,
  capUsd: budget.usd,
  capTokens: budget.tokens,
});

/** Finds studies and their frozen versions, and has changes to one study take turns. */
export class Studies {
  readonly stopping = new AbortController();
  readonly upSince = Date.now();
  readonly #jobs = new Set<Promise<unknown>>();
  /** A version never changes. */
  readonly #versions = new LRUCache<string, Version>({ max: 200 });

  constructor(readonly services: Services) {
    // Every page that waits listens to it.
    setMaxListeners(0, this.stopping.signal);
  }

  /** To anyone but its owner and admins, a study does not exist. */
  async findFor(id: string, player: Player): Promise<Study | Refusal> {
    const study = await this.services.db.prisma.study.findUnique({ where: { id } });
    return study && (study.ownerId === player.id || player.role === 'admin') ? study : NO_SUCH_STUDY;
  }

  async version(id: string, tx: Tx = this.services.db.prisma): Promise<Version> {
    const known = this.#versions.get(id);
    if (known) return known;
    const { number, hash, frozen } = await tx.studyVersion.findUniqueOrThrow({ where: { id } });
    const version = { id, number, hash, ...(JSON.parse(frozen) as Frozen) };
    this.#versions.set(id, version);
    return version;
  }

  /** The version that new arrivals get, once the study is launched. */
  async current({ id, version }: Study, tx: Tx = this.services.db.prisma): Promise<Version | undefined> {
    if (version === 0) return undefined;
    const row = await tx.studyVersion.findFirstOrThrow({
      where: { studyId: id, number: version },
      select: { id: true },
    });
    return this.version(row.id, tx);
  }

  /** Work that no request waits for. The server does, when it stops. */
  inBackground(work: Promise<unknown>): void {
    const job = work
      .catch((error: unknown) => this.services.log.error({ err: error }, "A study's background work failed."))
      .finally(() => this.#jobs.delete(job));
    this.#jobs.add(job);
  }

  async stop(): Promise<void> {
    this.stopping.abort();
    while (this.#jobs.size > 0) await Promise.all(this.#jobs);
  }

  /** Pauses intake, until the researcher has looked into it. */
  async pause(id: string, pausedBecause: string): Promise<void> {
    await this.services.db.prisma.study.updateMany({
      where: { id, status: 'open' },
      data: { status: 'paused', pausedBecause },
    });
    this.services.feeds.changed(`study:${id}`);
  }

  /** One transaction, which holds the study's row, so that no other process changes the study in between. */
  async inTurn<T>(id: string, work: (tx: Tx, study: Study) => Promise<T>): Promise<T | Refusal> {
    const result = await this.services.db.prisma.$transaction(async (tx) => {
      const [study] = await tx.study.updateManyAndReturn({
        where: { id },
        data: { revision: { increment: 1 } },
      });
      return study ? work(tx, study) : NO_SUCH_STUDY;
    }, PATIENCE);
    this.services.feeds.changed(`study:${id}`);
    return result;
  }
}
