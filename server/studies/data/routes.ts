import { pipeline } from 'node:stream/promises';
import { z } from 'zod';
import { PageQuery, type Player } from '../../../shared/protocol/api.ts';
import { isRefusal, refuse, type Refusal } from '../../../shared/protocol/refusal.ts';
import {
  BatchFileQuery,
  BatchRef,
  Bonuses,
  BundleQuery,
  DataQuery,
  Monitor,
  NewBatches,
  Results,
  type DataMode,
} from '../../../shared/protocol/study-data.ts';
import { Design } from '../../../shared/studies/design.ts';
import { GUARDS } from '../../agents/guards/switches.ts';
import type { Study } from '../../generated/sqlite/client.ts';
import type { Services } from '../../services.ts';
import { send } from '../../web/api.ts';
import { checked } from '../../web/input.ts';
import { checkStudy } from '../check.ts';
import type { Studies } from '../studies.ts';
import { archiveOf } from './archive.ts';
import { batchFile, bonusesOf, deleteOutsideIds, makeBatches, markPaid } from './bonuses.ts';
import { zipped, type Download } from './download.ts';
import { monitorOf } from './monitor.ts';
import { designFiles, type Stored } from './preregistration.ts';
import { resultsOf } from './results.ts';
import { sampleOf, type Sample } from './sample.ts';
import { outsideIdsTable } from './tables/participants.ts';

interface Options<Input> {
  summary: string;
  input?: z.ZodType<Input>;
  output?: z.ZodType;
}

export function studyDataRoutes(services: Services, studies: Studies): void {
  const { api, db, ledger, log } = services;

  /** Only a route whose input has a mode can reach a pilot's data. */
  async function sampleFor(id: string, player: Player, input: unknown): Promise<Sample | Refusal> {
    const study = await studies.findFor(id, player);
    return isRefusal(study)
      ? study
      : sampleOf(studies, study, (input as { mode?: DataMode } | undefined)?.mode ?? 'real');
  }

  const onSample = <Input>(
    method: 'get' | 'post' | 'delete',
    path: string,
    options: Options<Input>,
    handler: (sample: Sample, input: Input) => Promise<object | undefined>,
  ) =>
    api.forRole('organiser', method, `/studies/:id${path}`, options, async ({ id, player, input }) => {
      const sample = await sampleFor(id, player, input);
      return isRefusal(sample) ? sample : ((await handler(sample, input)) ?? {});
    });

  /** A file streams, so its route answers for itself instead of giving the API an object. */
  function onFile<Input>(
    path: string,
    options: Options<Input>,
    handler: (sample: Sample, input: Input, player: Player) => Promise<Download | Refusal>,
  ) {
    api.routes.push({ ...options, method: 'get', path: `/studies/:id${path}`, role: 'organiser' });
    api.router.get(`/studies/:id${path}`, async (request, response) => {
      const player = (await api.admit(request, 'organiser')) as Player | Refusal;
      if (isRefusal(player)) return send(response, player);
      const input = options.input ? checked(options.input, request.query) : { value: undefined as Input };
      if (isRefusal(input)) return send(response, input);
      const sample = await sampleFor(String(request.params.id), player, input.value);
      const file = isRefusal(sample) ? sample : await handler(sample, input.value, player);
      if (isRefusal(file)) return send(response, file);
      response.attachment(file.name).set('Cache-Control', 'no-store');
      await pipeline(file.content, response).catch((error: unknown) => {
        if (Object(error).code !== 'ERR_STREAM_PREMATURE_CLOSE')
          log.error({ err: error }, "A study's download failed.");
      });
    });
  }

  async function designOf(
    study: Study,
    number: number | undefined,
    player: Player,
  ): Promise<Stored | Refusal> {
    if (number)
      return (
        (await db.prisma.studyVersion.findFirst({ where: { studyId: study.id, number } })) ??
        refuse('not-found', `This study has no version ${number}.`)
      );
    const { hash, frozen } = await checkStudy(
      services,
      { ...player, id: study.ownerId, role: 'organiser' },
      study.source,
    );
    return hash && frozen
      ? { hash, frozen, source: study.source }
      : refuse('invalid', 'Mend the mistakes in the draft first.');
  }

  api.forRole(
    'organiser',
    'get',
    '/study-schema',
    { summary: 'Get the JSON Schema of a study file, and the names of the guard rails' },
    () => ({
      schema: z.toJSONSchema(Design, { io: 'input' }),
      guards: GUARDS,
    }),
  );

  onSample(
    'get',
    '/monitor',
    { summary: 'See how a study is running', input: DataQuery, output: Monitor },
    (sample) => monitorOf(sample, ledger),
  );
  onSample(
    'get',
    '/results',
    { summary: "See each condition's means", input: DataQuery, output: Results },
    resultsOf,
  );
  onFile(
    '/export',
    { summary: "Download a study's data, as a zip file", input: DataQuery },
    async (sample) => ({
      name: `study-${sample.study.id}-${sample.mode === 'real' ? 'data' : 'pilot'}.zip`,
      content: zipped(archiveOf(sample)),
    }),
  );
  onFile(
    '/preregistration',
    { summary: 'Download a frozen design, as a zip file', input: BundleQuery },
    async ({ study }, { version }, player) => {
      const stored = await designOf(study, version, player);
      return isRefusal(stored)
        ? stored
        : { name: `design-${stored.hash.slice(0, 12)}.zip`, content: zipped(designFiles(stored)) };
    },
  );

  onFile('/outside-ids', { summary: "Download the recruiters' ids, as CSV" }, async (sample) => ({
    name: `study-${sample.study.id}-outside-ids.csv`,
    content: outsideIdsTable(sample).csv(),
  }));
  onSample('delete', '/outside-ids', { summary: "Delete the recruiters' ids, after payment" }, (sample) =>
    deleteOutsideIds(studies, sample),
  );

  onSample(
    'get',
    '/bonuses',
    { summary: 'See what is owed, and the batches so far', input: PageQuery, output: Bonuses },
    (sample, { before }) => bonusesOf(sample, before),
  );
  onSample(
    'post',
    '/bonuses',
    { summary: 'Put what is owed into batches', input: NewBatches },
    (sample, wanted) => makeBatches(studies, sample, wanted),
  );
  onFile(
    '/bonuses/file',
    { summary: "Download a batch in its recruiter's format", input: BatchFileQuery },
    batchFile,
  );
  onSample(
    'post',
    '/bonuses/paid',
    { summary: 'Mark a batch as paid', input: BatchRef },
    ({ study }, { batch }) => markPaid(studies, study.id, batch),
  );

  studies.onErase((participantId) => db.prisma.studyPayment.deleteMany({ where: { participantId } }));
  studies.onRemove((studyId) => db.prisma.studyBatch.deleteMany({ where: { studyId } }));
}
