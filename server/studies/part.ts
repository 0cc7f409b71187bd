import type { Role } from '../../shared/protocol/match.ts';
import { isRefusal, refuse, type Refusal } from '../../shared/protocol/refusal.ts';
import type { Condition } from '../../shared/studies/conditions.ts';
import type { Step } from '../../shared/studies/design.ts';
import type { Prisma, Study, StudyParticipant } from '../generated/sqlite/client.ts';
import type { Studies, Tx, Version } from './studies.ts';

export const NO_SUCH_RECEIPT = refuse('not-found', 'There is no such receipt code. Check each character.');

/** One transaction on one study. */
export interface Turn {
  studies: Studies;
  tx: Tx;
  study: Study;
  now: Date;
}

/** One participant within it. `person` is kept up to date by `save`. */
export interface Part extends Turn {
  person: StudyParticipant;
  version: Version;
}

export async function partOf(turn: Turn, id: string | null): Promise<Part | undefined> {
  const person = id ? await turn.tx.studyParticipant.findUnique({ where: { id } }) : null;
  return person
    ? { ...turn, person, version: await turn.studies.version(person.versionId, turn.tx) }
    : undefined;
}

export const inStudy = <T>(
  studies: Studies,
  id: string,
  work: (turn: Turn) => Promise<T>,
): Promise<T | Refusal> => studies.inTurn(id, (tx, study) => work({ studies, tx, study, now: new Date() }));

/** Works on a participant as they are now, unless they have ended. Gives a refusal, if the work does. */
export async function withPart(
  studies: Studies,
  { id, studyId }: Pick<StudyParticipant, 'id' | 'studyId'>,
  work: (part: Part) => Promise<Refusal | void>,
): Promise<Refusal | undefined> {
  const result = await inStudy(studies, studyId, async (turn) => {
    const part = await partOf(turn, id);
    return part && !part.person.ending ? work(part) : undefined;
  });
  return isRefusal(result) ? result : undefined;
}

export async function save(part: Part, data: Prisma.StudyParticipantUncheckedUpdateInput): Promise<void> {
  part.person = await part.tx.studyParticipant.update({ where: { id: part.person.id }, data });
}

/** The fields that say that someone has just done something. */
export const activity = ({ now, version }: Pick<Part, 'now' | 'version'>, leastMinutes = 0) => ({
  activeAt: now,
  idleAt: new Date(now.getTime() + Math.max(version.design.idleMinutes, leastMinutes) * 60_000),
});

export const stepOf = ({ person, version }: Pick<Part, 'person' | 'version'>): Step =>
  version.design.steps.find(({ id }) => id === person.step) as Step;

export const indexOfStep = (part: Pick<Part, 'person' | 'version'>): number =>
  part.version.design.steps.indexOf(stepOf(part));

/** Whether they count towards a target. */
export const isCompleter = ({ ending, standIn }: Pick<StudyParticipant, 'ending' | 'standIn'>): boolean =>
  ending === 'complete' && !standIn;

/** Only for someone who has been assigned. */
export const conditionOf = ({
  cell,
  order,
  side,
  opens,
}: Pick<StudyParticipant, keyof Condition>): Condition => ({
  cell: cell ?? '',
  order: order ?? 0,
  side: side as Role,
  opens: opens ?? false,
});
