import { isPaired, settingsAt, type MatchStep } from '../../shared/studies/conditions.ts';
import type { StudyParticipant } from '../generated/sqlite/client.ts';
import { activity, conditionOf, partOf, save, type Part, type Turn } from './part.ts';
import { placeOf, releasePlace, settlePair } from './places.ts';
import { AWAY_AFTER_MS, finish, skipMatch, waitEnded } from './progress.ts';
import type { Version } from './studies.ts';

/** A start that has not come about by then, as after a crash, is tried again. */
const START_AGAIN_MS = 10_000;
/** Nobody comes to a preview, and a pilot's people come all at once. */
const SHORT_WAIT_SECONDS: Record<string, number> = { preview: 8, pilot: 15 };

/** These begin the names of queues whose people already have their sides, or their partner too. */
const SIDED = 'sided:';
const OWN_PARTNER = 'pair:';

const after = (now: Date, ms: number) => new Date(now.getTime() + ms);

export const waitLimitMs = ({ mode }: Pick<StudyParticipant, 'mode'>, { design }: Version): number =>
  1000 * Math.min(design.waitingRoom.limitSeconds, SHORT_WAIT_SECONDS[mode] ?? Infinity);

export const isPresent = ({ seenAt }: Pick<StudyParticipant, 'seenAt'>, now: Date): boolean =>
  now.getTime() - seenAt.getTime() <= AWAY_AFTER_MS;

/** Whoever comes from the waiting room has not seen their brief, and reads it before any clock runs. */
function beStarting(part: Part, more = {}): Promise<void> {
  const readingMs = part.person.waitingSince ? part.version.design.waitingRoom.readingSeconds * 1000 : 0;
  const dueAt = after(part.now, readingMs || START_AGAIN_MS);
  return save(part, { ...waitEnded(part), phase: 'starting', confirmed: readingMs === 0, dueAt, ...more });
}

export const beReady = (part: Part): Promise<void> =>
  save(part, { confirmed: true, dueAt: after(part.now, START_AGAIN_MS) });

/** Someone is ready for a match: it starts, or they wait for a partner. */
export async function getReady(part: Part, step: MatchStep): Promise<void> {
  const { person, version, now } = part;
  const settings = settingsAt(version.design, conditionOf(person), step);
  if (!isPaired(settings) || person.standIn) return beStarting(part, { queue: null });

  const place = await placeOf(part);
  let queue =
    place?.queue && !place.firm
      ? place.queue
      : SIDED + [version.id, step.id, person.cell, person.order].join('/');
  if (person.mode === 'preview') queue = person.id;
  else if (settings.sameCounterpart && person.partnerId) {
    const partner = await partOf(part, person.partnerId);
    if (!partner || partner.person.ending) return skipMatch(part, 'partner-left');
    queue = `${OWN_PARTNER}${[person.id, person.partnerId].toSorted().join()}/${step.id}`;
  }
  await save(part, { phase: 'waiting', queue, waitingSince: now, seenAt: now, ...activity(part) });
  await pairUp(part, person.mode, queue);
}

/** Proposes pairs among those who are there, longest wait first. */
export async function pairUp(turn: Turn, mode: string, queue: string): Promise<void> {
  const { tx, study, now, studies } = turn;
  const waiting = await tx.studyParticipant.findMany({
    where: { phase: 'waiting', studyId: study.id, queue, mode },
    orderBy: { waitingSince: 'asc' },
  });
  const present = waiting.filter((person) => isPresent(person, now));
  for (let first = present.shift(); first; first = present.shift()) {
    const { side } = first;
    const position = present.findIndex((other) => !queue.startsWith(SIDED) || other.side !== side);
    if (position < 0) return;
    const pair = [first, ...present.splice(position, 1)];
    for (const [index, { id, versionId }] of pair.entries()) {
      const { confirmSeconds } = (await studies.version(versionId, tx)).design.waitingRoom;
      const data = {
        phase: 'confirming',
        confirmed: false,
        partnerId: pair[1 - index]?.id,
        dueAt: after(now, confirmSeconds * 1000),
      };
      await tx.studyParticipant.update({ where: { id }, data });
    }
  }
}

export async function confirm(part: Part, ready: boolean): Promise<void> {
  if (ready && part.person.phase === 'starting' && !part.person.confirmed) return beReady(part);
  if (part.person.phase !== 'confirming') return;
  await save(part, { confirmed: true, seenAt: part.now, ...activity(part) });
  const partner = await partOf(part, part.person.partnerId);
  if (!partner?.person.confirmed) return;
  await settlePair([part, partner]);
  await beStarting(part);
  await beStarting(partner);
}

/** Nobody came in time. */
export async function giveUpWaiting(part: Part): Promise<void> {
  const { person, version } = part;
  if (person.queue?.startsWith(OWN_PARTNER)) return skipMatch(part, 'partner-left');
  if (!version.design.waitingRoom.standIn && person.mode !== 'preview') return finish(part, 'no-partner');
  await releasePlace(part);
  await beStarting(part, { standIn: true, queue: null });
}
