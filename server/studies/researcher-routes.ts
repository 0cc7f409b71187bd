import { z } from 'zod';
import { PageQuery } from '../../shared/protocol/api.ts';
import { isRefusal, refuse } from '../../shared/protocol/refusal.ts';
import {
  DraftSave,
  Intake,
  Launch,
  NewPilot,
  NewPreview,
  OnePilot,
  OneStudy,
  Preview,
  StudyCheck,
  StudyList,
  StudySource,
  StudyTemplates,
} from '../../shared/protocol/studies.ts';
import { Design } from '../../shared/studies/design.ts';
import { GUARDS } from '../agents/guards/switches.ts';
import type { Study } from '../generated/sqlite/client.ts';
import { newId, newSecret } from '../ids.ts';
import { checkStudy } from './check.ts';
import { draftTagOf, launch, preview, setIntake, summaryOf, viewOf } from './manage.ts';
import { pilotOf, startPilot } from './pilot.ts';
import { readDesign } from './read-design.ts';
import type { Studies } from './studies.ts';
import { readTemplates } from './templates.ts';

const PAGE = 25;

/** A draft is kept even with mistakes, and then under the title that it had. */
function draftOf(source: string): { source: string; title?: string } {
  const design = readDesign(source);
  return Array.isArray(design) ? { source } : { source, title: design.title };
}

export function researcherRoutes(studies: Studies): void {
  const { services } = studies;
  const { api, db } = services;
  const onStudy = <Input>(
    method: 'get' | 'post' | 'patch',
    path: string,
    options: { summary: string; input?: z.ZodType<Input>; output?: z.ZodType },
    handler: (study: Study, input: Input) => Promise<object>,
  ) =>
    api.forRole('organiser', method, `/studies/:id${path}`, options, async ({ id, player, input }) => {
      const study = await studies.findFor(id, player);
      return isRefusal(study) ? study : handler(study, input);
    });

  api.forRole(
    'organiser',
    'get',
    '/study-templates',
    { summary: 'List the study templates', output: StudyTemplates },
    readTemplates,
  );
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
  api.forRole(
    'organiser',
    'post',
    '/study-checks',
    { summary: 'Check a study file', input: StudySource, output: StudyCheck },
    async ({ player, input }) => {
      const { frozen: _frozen, ...check } = await checkStudy(services, player, input.source);
      return check;
    },
  );
  api.forRole(
    'organiser',
    'get',
    '/studies',
    { summary: 'List your studies', input: PageQuery, output: StudyList },
    async ({ player, input }) => {
      const where = { ownerId: player.role === 'admin' ? undefined : player.id, id: { lt: input.before } };
      const rows = await db.prisma.study.findMany({ where, orderBy: { id: 'desc' }, take: PAGE + 1 });
      const page = rows.slice(0, PAGE);
      return {
        studies: await Promise.all(page.map((row) => summaryOf(studies, row))),
        next: rows[PAGE] ? page.at(-1)?.id : null,
      };
    },
  );
  api.forRole(
    'organiser',
    'post',
    '/studies',
    { summary: 'Make a draft study', input: StudySource, output: OneStudy },
    async ({ player, input }) => {
      const data = {
        id: newId(),
        ownerId: player.id,
        title: 'Untitled study',
        secret: newSecret(),
        createdAt: new Date(),
        ...draftOf(input.source),
      };
      return viewOf(studies, (await db.prisma.study.create({ data })).id);
    },
  );

  onStudy('get', '', { summary: 'See a study', output: OneStudy }, ({ id }) => viewOf(studies, id));
  onStudy(
    'patch',
    '',
    { summary: "Save a study's draft", input: DraftSave, output: OneStudy },
    async ({ id }, { source, basedOn }) => {
      const saved = await studies.inTurn(id, async (tx, study) =>
        basedOn !== draftTagOf(study) && source !== study.source
          ? refuse('stale-turn', 'This draft has been changed in another tab, or by someone else.')
          : tx.study.update({ where: { id }, data: draftOf(source) }),
      );
      return isRefusal(saved) ? saved : viewOf(studies, id);
    },
  );
  onStudy(
    'post',
    '/launch',
    { summary: 'Freeze the draft as the next version', input: Launch, output: OneStudy },
    async (study, wanted) => (await launch(studies, study, wanted)) ?? viewOf(studies, study.id),
  );
  onStudy(
    'post',
    '/intake',
    { summary: 'Open, pause or close intake', input: Intake, output: OneStudy },
    async ({ id }, { status }) => (await setIntake(studies, id, status)) ?? viewOf(studies, id),
  );
  onStudy(
    'post',
    '/preview',
    { summary: 'Take part in one condition, as a preview', input: NewPreview, output: Preview },
    (study, condition) => preview(studies, study, condition),
  );
  onStudy(
    'post',
    '/pilot',
    { summary: 'Send simulated participants through the draft', input: NewPilot, output: OnePilot },
    async (study, wanted) => (await startPilot(studies, study, wanted)) ?? pilotOf(studies, study.id),
  );
  onStudy('get', '/pilot', { summary: 'See how the pilot went', output: OnePilot }, ({ id }) =>
    pilotOf(studies, id),
  );
}
