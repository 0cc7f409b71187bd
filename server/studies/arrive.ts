import type { Arrival, Door, Participation } from '../../shared/protocol/participation.ts';
import { isRefusal, refuse, type Refusal } from '../../shared/protocol/refusal.ts';
import type { Condition } from '../../shared/studies/conditions.ts';
import { RECRUITERS, type Recruiter } from '../../shared/studies/endings.ts';
import { exitUrl, idNameOf, readArrival } from '../../shared/studies/recruiters.ts';
import type { StudyParticipant } from '../generated/sqlite/client.ts';
import { newId } from '../ids.ts';
import { codeOf, leaverKey, newReceipt, payCodeOf } from './codes.ts';
import { activity, inStudy, type Turn } from './part.ts';
import { nextPlace } from './places.ts';
import { participationOf, unstored } from './screens.ts';
import { PARTICIPANT_NAME } from './start-match.ts';
import type { Studies, Version } from './studies.ts';

const NO_SUCH_DOOR = refuse(
  'not-found',
  'This link leads to no study, or to one that has not begun. Check that all of it was copied.',
);
const NEEDS_RECEIPT = refuse(
  'invalid',
  'This survey code has been used already. If that was you, go on with your receipt code.',
);

/** What a link shows before its button is pressed. It stores nothing, so a link preview takes no place. */
export async function doorOf(studies: Studies, id: string, name: string): Promise<Door | Refusal> {
  const recruiter = RECRUITERS.find((one) => one === name);
  const study = await studies.services.db.prisma.study.findUnique({ where: { id } });
  const design = study && (await studies.current(study))?.design;
  if (!recruiter || !design?.recruiters[recruiter]) return NO_SUCH_DOOR;
  const { title, contact, recruiters } = design;
  if (recruiter === 'link') return { title, contact, id: null };
  return {
    title,
    contact,
    id: { parameter: recruiters[recruiter]?.idParameter ?? '', name: idNameOf(recruiter) },
  };
}

/** Makes a participant, and the hidden player who sits in their matches. That player has no token to sign in with. */
export async function admit(
  turn: Turn,
  version: Version,
  how: { mode: string; recruiter: string } & Partial<Condition>,
): Promise<StudyParticipant> {
  const { tx, study, now } = turn;
  const id = newId();
  const step = version.design.steps[0]?.id ?? '';
  await tx.player.create({ data: { id, name: PARTICIPANT_NAME, hidden: true }, select: { id: true } });
  return tx.studyParticipant.create({
    data: {
      ...how,
      ...activity({ now, version }),
      id,
      studyId: study.id,
      versionId: version.id,
      receipt: newReceipt(),
      step,
      arrivedAt: now,
      seenAt: now,
      visits: { create: { step, enteredAt: now } },
    },
  });
}

/** Lets someone in, or back in. A pilot names the version that it runs on. */
export function arrive(
  studies: Studies,
  id: string,
  { recruiter, query }: Arrival,
  piloted?: Version,
): Promise<Participation | Refusal> {
  return inStudy(studies, id, async (turn) => {
    const { tx, study } = turn;
    const version = piloted ?? (await studies.current(study, tx));
    const { recruiters } = version?.design ?? {};
    if (!version || !recruiters?.[recruiter]) return NO_SUCH_DOOR;
    const mode = piloted ? 'pilot' : 'real';
    const named =
      recruiter === 'link'
        ? undefined
        : readArrival(recruiter, recruiters[recruiter]?.idParameter ?? '', query);
    if (isRefusal(named)) return named;
    const identity = named && { studyId: id, mode, recruiter, outsideId: named.outsideId };
    const known =
      identity &&
      (await tx.studyOutsideId
        .findUnique({ where: { studyId_mode_recruiter_outsideId: identity } })
        .participant());
    if (known) {
      // SONA's codes can be guessed, so one alone opens nothing that a person has put in.
      if (recruiter === 'sona' && known.consentedAt) return NEEDS_RECEIPT;
      return participationOf({ ...turn, person: known, version: await studies.version(known.versionId, tx) });
    }
    if (identity && !piloted && (await tx.studyLeaver.count({ where: { id: leaverKey(study, identity) } })))
      return turnAway(turn, version, recruiter, mode, 'withdrawn');
    const shut = !piloted && study.status !== 'open';
    if (shut || typeof (await nextPlace({ ...turn, version }, mode)) === 'string')
      return turnAway(turn, version, recruiter, mode, 'full');
    const person = await admit(turn, version, { mode, recruiter });
    const { outsideId, details } = named ?? { outsideId: payCodeOf(person.receipt), details: {} };
    await tx.studyOutsideId.create({
      data: {
        studyId: id,
        mode,
        recruiter,
        outsideId,
        participantId: person.id,
        details: JSON.stringify(details),
      },
    });
    return participationOf({ ...turn, person, version });
  });
}

async function turnAway(
  { tx, study }: Turn,
  { design }: Version,
  recruiter: Recruiter,
  mode: 'real' | 'pilot',
  ending: 'full' | 'withdrawn',
): Promise<Participation> {
  if (mode === 'real' && ending === 'full')
    await tx.study.update({ where: { id: study.id }, data: { turnedAway: { increment: 1 } } });
  const code = codeOf(study, design, ending);
  const url = exitUrl(design.recruiters, { recruiter }, ending, code);
  return unstored(design, mode, { ending, code, url, recruiter, pay: null });
}
