import { pipeline } from 'node:stream/promises';
import type { z } from 'zod';
import { PageQuery, type Player } from '../../../shared/protocol/api.ts';
import { isRefusal, refuse, type Refusal } from '../../../shared/protocol/refusal.ts';
import {
  BatchFile,
  BatchFileRequest,
  BatchRef,
  Bonuses,
  BundleQuery,
  DataQuery,
  Monitor,
  NewBatches,
  Results,
  type DataMode,
} from '../../../shared/protocol/study-data.ts';
import type { Study } from '../../generated/sqlite/client.ts';
import { send } from '../../web/api.ts';
import { checked } from '../../web/input.ts';
import { checkDraft } from '../manage.ts';
import type { Studies } from '../studies.ts';
import { archiveOf } from './archive.ts';
import { bonusesOf, giveFile, makeBatches, markLost, markPaid } from './bonuses.ts';
import { deleteOutsideIds, deleteStudy } from './deleting.ts';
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

export function studyDataRoutes(studies: Studies): void {
  const { api, db, ledger, log } = studies.services;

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
    handler: (sample: Sample, input: Input) => Promise<object | void>,
  ) =>
    api.forRole('organiser', method, `/studies/:id${path}`, options, async ({ id, player, input }) => {
      const sample = await sampleFor(id, player, input);
      return isRefusal(sample) ? sample : ((await handler(sample, input)) ?? {});
    });

  /** A file streams, so its route answers for itself instead of giving the API an object. */
  function onFile<Input>(
    path: string,
    options: Options<Input>,
    handler: (sample: Sample, input: Input) => Promise<Download | Refusal>,
  ) {
    api.routes.push({ ...options, method: 'get', path: `/studies/:id${path}`, role: 'organiser' });
    api.router.get(`/studies/:id${path}`, async (request, response) => {
      const player = (await api.admit(request, 'organiser')) as Player | Refusal;
      if (isRefusal(player)) return send(response, player);
      const input = options.input ? checked(options.input, request.query) : { value: undefined as Input };
      if (isRefusal(input)) return send(response, input);
      const sample = await sampleFor(String(request.params.id), player, input.value);
      const file = isRefusal(sample) ? sample : await handler(sample, input.value);
      if (isRefusal(file)) return send(response, file);
      response.attachment(file.name).set('Cache-Control', 'no-store');
      await pipeline(file.content, response).catch((error: unknown) => {
        if (Object(error).code !== 'ERR_STREAM_PREMATURE_CLOSE')
          log.error({ err: error }, "A study's download failed.");
      });
    });
  }

  async function designOf(study: Study, number: number | undefined): Promise<Stored | Refusal> {
    if (number)
      return (
        (await db.prisma.studyVersion.findFirst({ where: { studyId: study.id, number } })) ??
        refuse('not-found', `This study has no version ${number}.`)
      );
    const { hash, frozen } = await checkDraft(studies, study);
    return hash && frozen
      ? { hash, frozen, source: study.source }
      : refuse('invalid', 'Mend the mistakes in the draft first.');
  }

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
    async ({ study }, { version }) => {
      const stored = await designOf(study, version);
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
  onSample(
    'post',
    '/bonuses/file',
    { summary: "Take a batch's file, once", input: BatchFileRequest, output: BatchFile },
    ({ study }, wanted) => giveFile(studies, study.id, wanted),
  );
  onSample(
    'post',
    '/bonuses/lost',
    { summary: "Say that a batch's file is lost, and that nobody was paid from it", input: BatchRef },
    ({ study }, { batch }) => markLost(studies, study.id, batch),
  );
  onSample(
    'post',
    '/bonuses/paid',
    { summary: 'Mark a batch as paid', input: BatchRef },
    ({ study }, { batch }) => markPaid(studies, study.id, batch),
  );

  onSample('delete', '', { summary: 'Delete a study, with all its data' }, (sample) =>
    deleteStudy(studies, sample),
  );
}
