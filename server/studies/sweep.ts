import { decideDropout, decideVoid } from '../../shared/engine/organiser.ts';
import { isRefusal } from '../../shared/protocol/refusal.ts';
import type { StudyParticipant } from '../generated/sqlite/client.ts';
import { erasePerson } from './erase.ts';
import { inStudy } from './part.ts';
import { finish } from './progress.ts';
import { settle } from './settle.ts';
import { thenStart } from './start-match.ts';
import type { Studies, Version } from './studies.ts';
import { beReady, giveUpWaiting, isPresent, pairUp, waitLimitMs } from './waiting-room.ts';

const BATCH = 200;

type Overdue = 'absent' | 'unpaired' | 'unstarted';

/** Nobody could have called while the server was down, so absence counts from when it came up. */
export const givenUpAt = (
  { upSince }: Studies,
  { seenAt }: Pick<StudyParticipant, 'seenAt'>,
  { design }: Version,
): number => Math.max(seenAt.getTime(), upSince) + design.partnerAwaySeconds * 1000;

function overdue(studies: Studies, person: StudyParticipant, version: Version, now: number): Overdue | false {
  const { phase, confirmed, dueAt, idleAt, waitingSince } = person;
  const isPast = (time: Date | null, graceSeconds = 0) =>
    time !== null && now >= Math.max(time.getTime(), studies.upSince + graceSeconds * 1000);
  const { waitingRoom, partnerAwaySeconds } = version.design;
  if (phase === null) return isPast(idleAt, partnerAwaySeconds) && 'absent';
  if (phase === 'confirming') return !confirmed && isPast(dueAt, waitingRoom.confirmSeconds) && 'absent';
  if (phase === 'starting') return isPast(dueAt) && 'unstarted';
  if (phase !== 'waiting') return false;
  if (now >= givenUpAt(studies, person, version)) return 'absent';
  return now >= (waitingSince?.getTime() ?? now) + waitLimitMs(person, version) && 'unpaired';
}

/** Decides again inside the transaction, so that someone is released or seated, and never both. */
async function moveOn(studies: Studies, person: StudyParticipant): Promise<void> {
  await thenStart(studies, person, async (part) => {
    const due = overdue(studies, part.person, part.version, part.now.getTime());
    if (due === 'absent') await finish(part, 'timed-out');
    if (due === 'unpaired') await giveUpWaiting(part);
    if (due === 'unstarted') await beReady(part);
  });
}

async function watchTable(
  studies: Studies,
  person: StudyParticipant,
  version: Version,
  { matchId, seat }: { matchId: string; seat: string },
) {
  const { matches } = studies.services;
  const match = await matches.find(matchId);
  if (isRefusal(match)) return;
  const { outcome, status, since, due } = match.state;
  if (outcome) return settle(studies, match.state);
  if (status === 'paused')
    return void (await matches.change(matchId, ({ state }, at) => decideVoid(state, 'cancelled', at)));
  const idleAt = Math.max(since, studies.upSince) + version.design.idleMinutes * 60_000;
  const gone = person.queue
    ? Date.now() >= givenUpAt(studies, person, version)
    : seat in due && Date.now() >= idleAt;
  if (gone) await matches.change(matchId, ({ state }, at) => decideDropout(state, seat, at));
}

/** Does all that has fallen due. One person's trouble does not hold up the rest. */
export async function sweep(studies: Studies): Promise<void> {
  const { db, log } = studies.services;
  const { studyParticipant } = db.prisma;
  const now = new Date();
  const include = { seats: { where: { result: null }, select: { matchId: true, seat: true } } };
  const busy = await studyParticipant.findMany({
    where: { phase: { in: ['waiting', 'confirming', 'starting', 'playing'] } },
    include,
  });
  const idle = await studyParticipant.findMany({
    where: { idleAt: { lte: now }, phase: null },
    include,
    take: BATCH,
  });
  const leaving = await studyParticipant.findMany({ where: { ending: 'withdrawn' }, take: BATCH });

  const jobs = [...busy, ...idle].map(async (person) => {
    const version = await studies.version(person.versionId);
    if (person.phase === 'playing' && person.seats[0])
      await watchTable(studies, person, version, person.seats[0]);
    else if (overdue(studies, person, version, now.getTime())) await moveOn(studies, person);
  });
  const queues = new Set<string>();
  for (const { studyId, mode, queue } of busy.filter(
    (person) => person.phase === 'waiting' && isPresent(person, now),
  )) {
    const key = `${mode}/${queue}`;
    if (queues.delete(key))
      jobs.push(inStudy(studies, studyId, (turn) => pairUp(turn, mode, queue ?? '')).then(() => {}));
    else queues.add(key);
  }
  jobs.push(...leaving.map((person) => erasePerson(studies, person)));
  for (const result of await Promise.allSettled(jobs))
    if (result.status === 'rejected')
      log.error({ err: result.reason }, 'A participant could not be moved on.');
}
