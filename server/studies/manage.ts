import { hash as digest } from 'node:crypto';
import type { Player } from '../../shared/protocol/api.ts';
import { isRefusal, refuse, type Refusal } from '../../shared/protocol/refusal.ts';
import type { Launch, Study as StudyView, StudyStatus, StudySummary } from '../../shared/protocol/studies.ts';
import { cellsOf, ordersOf, type Condition } from '../../shared/studies/conditions.ts';
import type { Design } from '../../shared/studies/design.ts';
import { ENDING_NAMES } from '../../shared/studies/endings.ts';
import { linksOf, returnPathOf } from '../../shared/studies/recruiters.ts';
import type { Study } from '../generated/sqlite/client.ts';
import { newId } from '../ids.ts';
import { admit } from './arrive.ts';
import { barsToLaunch } from './check-agents.ts';
import { checkStudy } from './check.ts';
import { codeOf } from './codes.ts';
import { inStudy, type Turn } from './part.ts';
import { layPlaces, nextPlace } from './places.ts';
import type { Studies, Version } from './studies.ts';

/** An admin can open anyone's study, but its tasks are those that its owner may use. */
export const checkDraft = (studies: Studies, { ownerId, source }: Study) =>
  checkStudy(
    studies.services,
    { id: ownerId, name: '', kind: 'human', role: 'organiser' } satisfies Player,
    source,
  );

export const draftTagOf = ({ source }: Study): string => digest('sha256', source);

export async function summaryOf(studies: Studies, study: Study): Promise<StudySummary> {
  const { id, title, status, createdAt, version } = study;
  const design = (await studies.current(study))?.design;
  const completers = await studies.services.db.prisma.studyParticipant.count({
    where: { studyId: id, mode: 'real', ending: 'complete', standIn: false },
  });
  const target = design ? cellsOf(design).length * design.target : 0;
  return {
    id,
    title,
    status: status as StudyStatus,
    createdAt: createdAt.getTime(),
    version,
    completers,
    target,
  };
}

export async function viewOf(studies: Studies, id: string): Promise<{ study: StudyView }> {
  const { prisma } = studies.services.db;
  const study = await prisma.study.findUniqueOrThrow({ where: { id } });
  const { frozen: _frozen, ...check } = await checkDraft(studies, study);
  const version = await studies.current(study);
  const design = version?.design ?? check.design;
  const versions = await prisma.studyVersion.findMany({
    where: { studyId: id, number: { gt: 0 } },
    orderBy: { number: 'asc' },
    select: { number: true, hash: true, reason: true, createdAt: true },
  });
  const next =
    version && study.status === 'open'
      ? await nextPlace({ studies, tx: prisma, study, version }, 'real')
      : 'shut';
  return {
    study: {
      ...(await summaryOf(studies, study)),
      source: study.source,
      draftTag: draftTagOf(study),
      check,
      versions: versions.map((row) => ({ ...row, createdAt: row.createdAt.getTime() })),
      pausedBecause: study.pausedBecause,
      turnsAway: typeof next === 'string' ? next : null,
      links: design ? linksOf(id, design.recruiters) : [],
      returnPath: design?.steps.some(({ kind }) => kind === 'qualtrics') ? returnPathOf(id) : null,
      codes: Object.fromEntries(
        ENDING_NAMES.map((ending) => [ending, codeOf(study, design, ending)]),
      ) as StudyView['codes'],
    },
  };
}

async function freezeDraft(studies: Studies, study: Study) {
  const { design, hash, frozen, mistakes } = await checkDraft(studies, study);
  if (design && hash && frozen)
    return {
      design,
      row: { id: newId(), studyId: study.id, hash, frozen, source: study.source, createdAt: new Date() },
    };
  const [first] = mistakes;
  return refuse(
    'invalid',
    `The study file has a mistake${first?.line ? ` on line ${first.line}` : ''}: ${first?.message}`,
  );
}

/** Places already given out must keep their meaning. */
function checkChange(old: Version, design: Design, hash: string, reason: string): Refusal | undefined {
  const layout = (of: Design) => JSON.stringify([of.seed, cellsOf(of), ordersOf(of)]);
  if (old.hash === hash) return refuse('invalid', `Nothing has changed since version ${old.number}.`);
  if (layout(old.design) !== layout(design))
    return refuse(
      'invalid',
      'A new version cannot change the seed, the factors or their levels, since people are assigned by them. Make a new study.',
    );
  if (design.target < old.design.target)
    return refuse('invalid', 'A new version cannot lower the target. Close intake to stop early.');
  return reason
    ? undefined
    : refuse('invalid', 'reason: say why the design has changed. It is kept with the version.');
}

export async function launch(
  studies: Studies,
  draft: Study,
  { reason, hash }: Launch,
): Promise<Refusal | undefined> {
  const made = await freezeDraft(studies, draft);
  if (isRefusal(made)) return made;
  if (hash && hash !== made.row.hash)
    return refuse('stale-turn', 'The draft has changed since that hash was shown. Look it over again.');
  const bars = [...barsToLaunch(made.design)];
  if (bars.length > 0) return refuse('invalid', `It cannot be launched yet: ${bars.join(' ')}`);
  return inStudy(studies, draft.id, async ({ tx, study }) => {
    const old = await studies.current(study, tx);
    const refusal = old && checkChange(old, made.design, made.row.hash, reason);
    if (refusal) return refusal;
    const number = study.version + 1;
    await tx.studyVersion.create({ data: { ...made.row, number, reason } });
    await layPlaces(tx, study.id, 'real', made.design);
    await tx.study.update({
      where: { id: study.id },
      data: { version: number, ...(!old && { status: 'open' }) },
    });
    return undefined;
  });
}

export const setIntake = (studies: Studies, id: string, status: StudyStatus): Promise<Refusal | undefined> =>
  inStudy(studies, id, async ({ tx, study }) => {
    if (study.version === 0) return refuse('invalid', 'Launch the study first.');
    // Opening again accepts whatever name the provider now answers under.
    if (status === 'open' && study.pausedBecause)
      await tx.studyServedModel.deleteMany({ where: { version: { studyId: id } } });
    await tx.study.update({
      where: { id },
      data: { status, pausedBecause: status === 'open' ? null : undefined },
    });
    return undefined;
  });

/** Runs a preview or a pilot on a frozen copy of the draft. */
export async function onTrial<T>(
  studies: Studies,
  study: Study,
  work: (turn: Turn, version: Version) => Promise<T>,
): Promise<T | Refusal> {
  const made = await freezeDraft(studies, study);
  if (isRefusal(made)) return made;
  return inStudy(studies, study.id, async (turn) => {
    const { studyVersion } = turn.tx;
    const { id } =
      (await studyVersion.findFirst({
        where: { studyId: study.id, number: 0, hash: made.row.hash },
        select: { id: true },
      })) ?? (await studyVersion.create({ data: { ...made.row, number: 0, reason: '' } }));
    return work(turn, await studies.version(id, turn.tx));
  });
}

export const preview = (studies: Studies, study: Study, condition: Condition) =>
  onTrial(studies, study, async (turn, version) => {
    const cells = cellsOf(version.design);
    const orders = ordersOf(version.design).length;
    if (!cells.includes(condition.cell))
      return refuse('invalid', `cell: must be one of ${cells.join('; ')}.`);
    if (condition.order >= orders) return refuse('invalid', `order: must be below ${orders}.`);
    const { receipt } = await admit(turn, version, { ...condition, mode: 'preview', recruiter: 'link' });
    return { path: `/receipt#${receipt}` };
  });
