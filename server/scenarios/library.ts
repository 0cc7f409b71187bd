import { summaryOf, type Task } from '../../shared/catalog/task.ts';
import { refuse, type Refusal } from '../../shared/protocol/refusal.ts';
import type { Scenario } from '../../shared/protocol/scenario-file.ts';
import type { ScenarioEntry, ScenarioList, ScenarioQuery } from '../../shared/protocol/scenarios.ts';
import { ownTaskId, readOwnTaskId } from '../../shared/scenarios/ids.ts';
import { SCENARIO_LIMITS } from '../../shared/scenarios/limits.ts';
import type { Database } from '../db/database.ts';
import { newId } from '../ids.ts';
import { dataAddress, mapPictures } from './pictures.ts';
import type { ReadScenario } from './read-scenarios.ts';
import { toTask } from './to-task.ts';

const PAGE = 50;
const NOT_FOUND = refuse('not-found', 'There is no such scenario, or it is private to its author.');

interface Row {
  id: string;
  authorId: string;
  shared: boolean;
  version: number;
  summary: string;
}

const entryOf = ({ id, authorId, shared, version, summary }: Row, playerId?: string): ScenarioEntry => ({
  id,
  version,
  shared,
  mine: authorId === playerId,
  task: JSON.parse(summary),
});

const latest = (id: string, version: number, { task }: ReadScenario) => ({
  version,
  summary: JSON.stringify(summaryOf({ ...task, id: ownTaskId(id, version) })),
});

/** Organisers' own scenarios. A version, once saved, never changes. */
export class Library {
  constructor(private readonly db: Database) {}

  async list({ whose, before }: ScenarioQuery, playerId: string | undefined): Promise<ScenarioList> {
    const rows = await this.db.prisma.scenario.findMany({
      where: { ...(whose === 'mine' ? { authorId: playerId ?? '' } : { shared: true }), id: { lt: before } },
      orderBy: { id: 'desc' },
      take: PAGE + 1,
    });
    const scenarios = rows.slice(0, PAGE).map((row) => entryOf(row, playerId));
    return { scenarios, next: rows.length > PAGE ? (scenarios.at(-1)?.id ?? null) : null };
  }

  /** For its author, or for anyone while it is shared. */
  async open(taskId: string, playerId: string) {
    const { id = '', version } = readOwnTaskId(taskId) ?? {};
    const row = await this.db.prisma.scenario.findUnique({ where: { id } });
    if (!row || !(row.shared || row.authorId === playerId)) return NOT_FOUND;
    const saved = await this.db.prisma.scenarioVersion.findUnique({
      where: { scenarioId_version: { scenarioId: id, version: version ?? row.version } },
    });
    if (!saved) return refuse('not-found', `That scenario has no version ${version}.`);
    const scenario = JSON.parse(saved.source) as Scenario;
    const task: Task = mapPictures(
      toTask(scenario, ownTaskId(id, saved.version)),
      (hash) => `/api/scenarios/${id}/pictures/${hash}`,
    );
    return { entry: entryOf(row, playerId), scenario, task };
  }

  async versions(scenarioId: string) {
    const rows = await this.db.prisma.scenarioVersion.findMany({
      where: { scenarioId },
      orderBy: { version: 'desc' },
      select: { version: true, savedAt: true },
    });
    return rows.map(({ version, savedAt }) => ({ version, savedAt: savedAt.getTime() }));
  }

  picture(scenarioId: string, hash: string) {
    return this.db.prisma.scenarioPicture.findUnique({ where: { scenarioId_hash: { scenarioId, hash } } });
  }

  /** The scenario as a file holds it. */
  async withPictures(scenarioId: string, scenario: Scenario): Promise<Scenario> {
    const hashes = Object.values(scenario.products).flatMap(({ picture }) => picture ?? []);
    const rows = await this.db.prisma.scenarioPicture.findMany({
      where: { scenarioId, hash: { in: hashes } },
    });
    const addresses = new Map(rows.map((row) => [row.hash, dataAddress(row)]));
    return mapPictures(scenario, (hash) => addresses.get(hash));
  }

  /** Adds all of these, or none. */
  add(authorId: string, read: ReadScenario[]): Promise<ScenarioEntry[] | Refusal> {
    const { prisma } = this.db;
    const { perAuthor } = SCENARIO_LIMITS;
    return this.#asAuthor(authorId, async () => {
      if ((await prisma.scenario.count({ where: { authorId } })) + read.length > perAuthor)
        return refuse('invalid', `You can keep ${perAuthor} scenarios. Export and delete some first.`);
      const added = read.map((one) => {
        const id = newId();
        return { one, row: { id, authorId, shared: false, ...latest(id, 1, one) } };
      });
      await prisma.$transaction(
        added.flatMap(({ one, row }) => [prisma.scenario.create({ data: row }), ...this.#writes(row, one)]),
      );
      return added.map(({ row }) => entryOf(row, authorId));
    });
  }

  /** `taskId` names the version that was edited, where the caller wants to be told of a newer one. */
  revise(taskId: string, authorId: string, read: ReadScenario): Promise<ScenarioEntry | Refusal> {
    const { id = '', version: edited } = readOwnTaskId(taskId) ?? {};
    return this.#owning(id, authorId, async (row) => {
      if (edited && edited !== row.version) {
        const advice = 'Save yours as a copy, or load the page again.';
        return refuse('invalid', `Version ${row.version} was saved while you were editing. ${advice}`);
      }
      if (row.version >= SCENARIO_LIMITS.versions)
        return refuse('invalid', `A scenario can have ${row.version} versions. Go on with a copy.`);
      const { prisma } = this.db;
      const data = latest(id, row.version + 1, read);
      await prisma.$transaction([
        prisma.scenario.update({ where: { id }, data }),
        ...this.#writes({ id, ...data }, read),
      ]);
      return entryOf({ ...row, ...data }, authorId);
    });
  }

  share(id: string, authorId: string, shared: boolean): Promise<ScenarioEntry | Refusal> {
    return this.#owning(id, authorId, async () =>
      entryOf(await this.db.prisma.scenario.update({ where: { id }, data: { shared } }), authorId),
    );
  }

  remove(id: string, authorId: string): Promise<object> {
    const { prisma } = this.db;
    return this.#owning(id, authorId, async () => {
      await prisma.$transaction([
        prisma.scenario.delete({ where: { id } }),
        prisma.scenarioVersion.deleteMany({ where: { scenarioId: id } }),
        prisma.scenarioPicture.deleteMany({ where: { scenarioId: id } }),
      ]);
      return {};
    });
  }

  #asAuthor<Answer>(authorId: string, job: () => Promise<Answer>): Promise<Answer> {
    return this.db.exclusively(`scenarios:${authorId}`, job);
  }

  #owning<Answer>(id: string, authorId: string, job: (row: Row) => Promise<Answer>) {
    return this.#asAuthor(authorId, async () => {
      const row = await this.db.prisma.scenario.findUnique({ where: { id } });
      if (row?.authorId === authorId) return job(row);
      return row?.shared ? refuse('forbidden', 'Only its author can change a scenario.') : NOT_FOUND;
    });
  }

  #writes({ id: scenarioId, version }: Pick<Row, 'id' | 'version'>, { scenario, pictures }: ReadScenario) {
    const { scenarioVersion, scenarioPicture } = this.db.prisma;
    return [
      scenarioVersion.create({
        data: { scenarioId, version, source: JSON.stringify(scenario), savedAt: new Date() },
      }),
      ...pictures.map((picture) =>
        scenarioPicture.upsert({
          where: { scenarioId_hash: { scenarioId, hash: picture.hash } },
          create: { scenarioId, ...picture },
          update: {},
          select: { hash: true },
        }),
      ),
    ];
  }
}
