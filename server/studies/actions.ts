import { hash } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import type {
  Answering,
  Confirming,
  MoveNote,
  Onward,
  Participation,
} from '../../shared/protocol/participation.ts';
import { isRefusal, refuse, type Refusal } from '../../shared/protocol/refusal.ts';
import { markSeen } from '../db/study-writes.ts';
import type { StudyParticipant } from '../generated/sqlite/client.ts';
import { handIn, keepLatePage, saveAnswer } from './answers.ts';
import { surveyToken, tidyReceipt } from './codes.ts';
import { erasePerson } from './erase.ts';
import { indexOfStep, inStudy, NO_SUCH_RECEIPT, partOf, save, stepOf, type Part } from './part.ts';
import { advance, finish } from './progress.ts';
import { participationOf, screenOf } from './screens.ts';
import { settle } from './settle.ts';
import { thenStart } from './start-match.ts';
import type { Studies } from './studies.ts';
import { confirm, getReady } from './waiting-room.ts';
import { afterErasure, markWithdrawn } from './withdrawal.ts';

// All that a participant can do. The routes and a pilot both come here.

type Shown = Promise<Participation | Refusal>;
type Keyed = { receipt: string };

export const personWith = ({ services }: Studies, receipt: string) =>
  services.db.prisma.studyParticipant.findUnique({ where: { receipt: tidyReceipt(receipt) } });

async function show(studies: Studies, receipt: string, known?: StudyParticipant | null): Shown {
  const tx = studies.services.db.prisma;
  const person = known ?? (await personWith(studies, receipt));
  if (!person) return afterErasure(studies, tidyReceipt(receipt));
  const version = await studies.version(person.versionId);
  const shown = await participationOf({ studies, tx, person, version, now: new Date() });
  if (shown.screen.kind === 'ended' && shown.screen.debrief && !person.debriefedAt)
    await tx.studyParticipant.updateMany({ where: { id: person.id }, data: { debriefedAt: new Date() } });
  return shown;
}

/** Does something as this participant, and shows where they then are. */
async function act(studies: Studies, receipt: string, work: (part: Part) => Promise<Refusal | void>): Shown {
  const person = await personWith(studies, receipt);
  if (person?.phase === 'playing') await settleFor(studies, person);
  return (person && (await thenStart(studies, person, work))) ?? show(studies, receipt);
}

/** Their page may have heard of the end before it was settled. */
async function settleFor(studies: Studies, { id, step }: StudyParticipant): Promise<void> {
  const { db, matches } = studies.services;
  const seat = await db.prisma.studySeat.findUnique({
    where: { participantId_step: { participantId: id, step } },
  });
  const match = seat && (await matches.find(seat.matchId));
  if (match && !isRefusal(match)) await settle(studies, match.state);
}

const SEEN_EVERY_MS = 2000;

async function see({ services: { db } }: Studies, { id, seenAt }: StudyParticipant): Promise<void> {
  const now = new Date();
  if (now.getTime() - seenAt.getTime() < SEEN_EVERY_MS) return;
  // With row locks, a batch of these could deadlock with a pairing, and take others' moves down with it.
  if (db.postgres) await db.prisma.studyParticipant.updateMany({ where: { id }, data: { seenAt: now } });
  else await db.commit([markSeen(id, now)]);
}

export async function pulse(studies: Studies, { receipt, wait }: Keyed & { wait: number }): Shown {
  const person = await personWith(studies, receipt);
  if (person && !person.ending) await see(studies, person);
  if (person && wait > 0)
    await sleep(wait * 1000, undefined, { signal: studies.stopping.signal }).catch(() => {});
  if (studies.stopping.signal.aborted) return refuse('unavailable', 'The server is restarting.');
  return show(studies, receipt, wait > 0 ? undefined : person);
}

export async function next(studies: Studies, onward: Onward): Shown {
  const shown = await goOn(studies, onward);
  const late = !isRefusal(shown) && shown.screen.kind === 'ended' && shown.screen.ending === 'timed-out';
  if (late && onward.values) await evenIfEnded(studies, onward.receipt, (part) => keepLatePage(part, onward));
  return shown;
}

async function evenIfEnded(
  studies: Studies,
  receipt: string,
  work: (part: Part) => Promise<Refusal | void>,
): Promise<Refusal | void> {
  const person = await personWith(studies, receipt);
  if (!person) return NO_SUCH_RECEIPT;
  return inStudy(studies, person.studyId, async (turn) => {
    const part = await partOf(turn, person.id);
    return part ? work(part) : NO_SUCH_RECEIPT;
  });
}

const goOn = (studies: Studies, { receipt, at, attempt, agrees, values }: Onward): Shown =>
  act(studies, receipt, async (part) => {
    const step = stepOf(part);
    const { tx, person, now } = part;
    if (at !== indexOfStep(part) || person.phase || step.kind === 'qualtrics') return;
    if ('items' in step) return handIn(part, step, attempt, values);
    if (step.kind === 'consent') {
      if (agrees === undefined) return refuse('invalid', 'agrees: say whether you agree to take part.');
      if (!agrees) return finish(part, 'no-consent');
      await save(part, {
        consentedAt: now,
        consentHash: hash('sha256', JSON.stringify(await screenOf(part))),
      });
    }
    const unplayed =
      step.kind === 'match' &&
      (await tx.studySeat.count({ where: { participantId: person.id, step: step.id } })) === 0;
    return unplayed ? getReady(part, step) : advance(part);
  });

export const confirmPresence = (studies: Studies, { receipt, ready }: Confirming): Shown =>
  act(studies, receipt, (part) => confirm(part, ready));

export async function answer(studies: Studies, input: Answering): Promise<object | Refusal> {
  return (await evenIfEnded(studies, input.receipt, (part) => saveAnswer(part, input))) ?? {};
}

/** The first note on a move stands. */
export async function noteMove(
  studies: Studies,
  { receipt, pasted, tabAway, ...note }: MoveNote,
): Promise<object | Refusal> {
  const person = await personWith(studies, receipt);
  if (!person) return NO_SUCH_RECEIPT;
  const { design } = await studies.version(person.versionId);
  const flags = design.recordsPasteAndTabs ? { pasted, tabAway } : {};
  const where = { participantId: person.id, matchId: note.matchId };
  return studies.inTurn(person.studyId, async (tx) => {
    if ((await tx.studySeat.count({ where })) === 0) return refuse('not-found', 'There is no such match.');
    const noted = await tx.studyMove.findMany({ where, select: { key: true } });
    if (noted.length < MOST_NOTES && !noted.some(({ key }) => key === note.key))
      await tx.studyMove.create({ data: { ...where, ...note, ...flags } });
    return {};
  });
}

/** Of one person in one match: far more than it has turns. */
const MOST_NOTES = 200;

export async function returnFromSurvey(
  studies: Studies,
  { token, rid }: { token: string; rid: string },
): Shown {
  const person = await studies.services.db.prisma.studyParticipant.findUnique({
    where: { id: token.split('-')[0] },
  });
  if (!person || token !== surveyToken(person))
    return refuse(
      'not-found',
      'This link has been used already, or is not whole. Open the link that you began the study with.',
    );
  return act(studies, person.receipt, async (part) => {
    if (part.person.step !== person.step || stepOf(part).kind !== 'qualtrics') return;
    const data = {
      participantId: person.id,
      step: person.step,
      item: 'response_id',
      attempt: 1,
      value: JSON.stringify(rid),
      answeredAt: part.now,
    };
    if (/^\w+$/.test(rid)) await part.tx.studyAnswer.create({ data });
    await advance(part);
  });
}

/** Marks them first, so that a restart finishes the erasure. */
export async function withdraw(studies: Studies, { receipt }: Keyed): Shown {
  const person = await personWith(studies, receipt);
  if (person?.phase === 'playing') await settleFor(studies, person);
  const last =
    person &&
    (await inStudy(studies, person.studyId, async (turn) => {
      const part = await partOf(turn, person.id);
      return part && { person: part.person, shown: await markWithdrawn(part) };
    }));
  if (!last || isRefusal(last)) return show(studies, receipt);
  await erasePerson(studies, last.person);
  return last.shown;
}
