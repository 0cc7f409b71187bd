import {
  asQuestion,
  type Farewell,
  type Participation,
  type Screen,
  type Value,
} from '../../shared/protocol/participation.ts';
import type { StudyMode } from '../../shared/protocol/studies.ts';
import { isShown, matchSteps, settingsAt } from '../../shared/studies/conditions.ts';
import type { Step } from '../../shared/studies/design.ts';
import type { Ending } from '../../shared/studies/endings.ts';
import { exitUrl, withParameters } from '../../shared/studies/recruiters.ts';
import { fillerFor } from '../../shared/studies/texts.ts';
import { attemptOf, type AskingStep } from './answers.ts';
import { codeOf, surveyToken } from './codes.ts';
import { matchScreen } from './match-screen.ts';
import { consentNotices, truthsFor } from './notices.ts';
import { conditionOf, indexOfStep, stepOf, type Part } from './part.ts';

type Viewer = Omit<Part, 'study'>;

const TITLES: Record<Step['kind'], string> = {
  consent: 'Before you take part',
  instructions: 'Instructions',
  check: 'Check your understanding',
  survey: 'A few questions',
  match: 'The negotiation',
  qualtrics: 'A survey on another site',
  debrief: 'About this study',
};

const fillerOf = ({ person, version }: Viewer, step: Step) =>
  fillerFor(version.design, step, person.assignedAt && conditionOf(person));

function pageOf(viewer: Viewer, step: Step) {
  const fill = fillerOf(viewer, step);
  return { title: fill(step.title ?? TITLES[step.kind]), text: fill(('text' in step && step.text) || '') };
}

export async function participationOf(viewer: Viewer): Promise<Participation> {
  const { person, version } = viewer;
  const { title, contact, steps, recordsPasteAndTabs } = version.design;
  const at = indexOfStep(viewer);
  return {
    title,
    contact,
    mode: person.mode as StudyMode,
    receipt: person.receipt,
    at,
    progress: person.ending ? 1 : at / steps.length,
    recordsPasteAndTabs,
    screen: person.ending ? await farewellOf(viewer, person.ending as Ending) : await screenOf(viewer),
  };
}

/** The last screen of someone of whom no row is kept. */
export const unstored = (
  { title, contact }: Pick<Participation, 'title' | 'contact'>,
  mode: StudyMode,
  farewell: Omit<Farewell, 'kind' | 'debrief'>,
): Participation => ({
  title,
  contact,
  mode,
  receipt: null,
  at: 0,
  progress: 1,
  recordsPasteAndTabs: false,
  screen: { kind: 'ended', ...farewell, debrief: null },
});

export async function screenOf(viewer: Viewer): Promise<Screen> {
  const { studies, person, version } = viewer;
  const step = stepOf(viewer);
  const page = pageOf(viewer, step);
  switch (step.kind) {
    case 'consent':
      return { kind: 'consent', ...page, notices: consentNotices(studies.services.agents, version.design) };
    case 'instructions':
      return { kind: 'instructions', ...page };
    case 'match':
      return matchScreen(viewer, step, page);
    case 'qualtrics':
      return {
        kind: 'survey-link',
        ...page,
        url: withParameters(step.url, { pid: person.id, token: surveyToken(person) }),
      };
    case 'debrief':
      return { kind: 'debrief', ...page, truths: await truthsOf(viewer) };
    default:
      return questionsScreen(viewer, step);
  }
}

async function questionsScreen(viewer: Viewer, step: AskingStep): Promise<Screen> {
  const { tx, person, version } = viewer;
  const attempt = await attemptOf(viewer);
  const answers = await tx.studyAnswer.findMany({ where: { participantId: person.id, step: step.id } });
  const answerTo = (id: string, tried: number) =>
    answers.find((answer) => answer.item === id && answer.attempt === tried);
  const fill = fillerOf(viewer, step);
  const instructions = version.design.steps
    .slice(0, indexOfStep(viewer))
    .filter((one) => one.kind === 'instructions' && isShown(one, person.cell));
  return {
    kind: 'questions',
    ...pageOf(viewer, step),
    questions: step.items.map((item) => asQuestion({ ...item, text: fill(item.text) })),
    values: step.items.map(({ id }) => JSON.parse(answerTo(id, attempt)?.value ?? 'null') as Value),
    attempt,
    check:
      step.kind === 'check'
        ? {
            instructions: instructions.map((one) => pageOf(viewer, one).text),
            triesLeft: step.tries - attempt + 1,
            hints: step.items.map(({ id, explanation = '' }) =>
              attempt > 1 && !answerTo(id, attempt - 1)?.correct
                ? `That was not right. ${explanation}`.trim()
                : null,
            ),
          }
        : null,
  };
}

async function truthsOf({ tx, person, version: { design } }: Viewer): Promise<string[]> {
  if (!person.assignedAt) return [];
  const seats = await tx.studySeat.findMany({ where: { participantId: person.id } });
  const matches = matchSteps(design).map((step) => ({
    settings: settingsAt(design, conditionOf(person), step),
    seat: seats.find((seat) => seat.step === step.id),
  }));
  return truthsFor(matches);
}

export async function farewellOf(viewer: Viewer, ending: Ending): Promise<Farewell> {
  const { tx, person, version } = viewer;
  const { design } = version;
  const { id, recruiter, mode, bonusCents, waitingPayCents } = person;
  const study = await tx.study.findUniqueOrThrow({ where: { id: person.studyId }, select: { secret: true } });
  const outsideId = (await tx.studyOutsideId.findUnique({ where: { participantId: id } }))?.outsideId;
  const code = codeOf(study, design, ending);
  const truths = await truthsOf(viewer);
  const last = design.steps.at(-1) as Step;
  const owed = truths.length > 0 && person.step !== last.id;
  const earned = Boolean(bonusCents || waitingPayCents);
  const pay = {
    currency: design.pay.currency,
    bonusCents: bonusCents ?? 0,
    waitingCents: waitingPayCents ?? 0,
    payCode: earned && recruiter === 'link' ? (outsideId ?? null) : null,
  };
  return {
    kind: 'ended',
    ending,
    code,
    url: mode === 'real' ? exitUrl(design.recruiters, { recruiter, id, outsideId }, ending, code) : null,
    recruiter,
    pay: earned || (design.pay.bonus && ending === 'complete') ? pay : null,
    debrief: owed ? { text: pageOf(viewer, last).text, truths } : null,
  };
}
