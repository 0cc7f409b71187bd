import { seededRandom } from '../../shared/random.ts';
import {
  assignedFrom,
  isShown,
  matchSteps,
  settingsAt,
  type MatchStep,
} from '../../shared/studies/conditions.ts';
import type { Ending } from '../../shared/studies/endings.ts';
import { bonusOf, earnedIfInterrupted, waitingPayOf } from '../../shared/studies/pay.ts';
import { activity, conditionOf, indexOfStep, partOf, save, type Part } from './part.ts';
import { assign, releasePlace } from './places.ts';
import { frozenTask } from './terms.ts';

/** Nothing is heard from someone while they answer a survey on another site. */
const ELSEWHERE_MINUTES = 120;

/** The ending of someone who goes through every step. */
export const finalEnding = ({ setback }: Part['person']): Ending => (setback as Ending | null) ?? 'complete';

/** Moves someone on to their next step, or to their ending. */
export async function advance(part: Part): Promise<void> {
  const { tx, now, version, person } = part;
  const { steps } = version.design;
  const from = indexOfStep(part) + 1;
  await tx.studyVisit.updateMany({
    where: { participantId: person.id, step: person.step },
    data: { leftAt: now },
  });
  if (!person.assignedAt && from >= assignedFrom(version.design) && !(await assign(part)))
    return finish(part, 'full');
  const next = steps.slice(from).find((step) => isShown(step, part.person.cell));
  if (!next) return finish(part, finalEnding(person));
  await tx.studyVisit.create({ data: { participantId: person.id, step: next.id, enteredAt: now } });
  await save(part, {
    step: next.id,
    phase: null,
    ...activity(part, next.kind === 'qualtrics' ? ELSEWHERE_MINUTES : 0),
    ...(next.kind === 'debrief' && { debriefedAt: now }),
  });
}

/** The fields with which someone leaves the waiting room. They are paid for as long as they were seen there. */
export function waitEnded({ person, now, version }: Part) {
  const { waitingSince, seenAt, waitedMs } = person;
  const until = now.getTime() - seenAt.getTime() > AWAY_AFTER_MS ? seenAt : now;
  const { limitSeconds, confirmSeconds } = version.design.waitingRoom;
  const waited = waitingSince ? Math.max(0, until.getTime() - waitingSince.getTime()) : 0;
  return {
    waitingSince: null,
    confirmed: false,
    waitedMs: waitedMs + Math.min(waited, (limitSeconds + confirmSeconds) * 1000),
  };
}

/** An open page calls every few seconds, so one that has been silent this long is taken to be closed. */
export const AWAY_AFTER_MS = 12_000;

/** What a match that was taken from someone pays them. */
export function compensation({ person, version }: Part, step: MatchStep): number {
  const settings = settingsAt(version.design, conditionOf(person), step);
  return earnedIfInterrupted(version.design.pay, frozenTask(version, step, settings));
}

async function bonusFor(part: Part): Promise<number> {
  const { tx, person, version } = part;
  const { design } = version;
  const seats = await tx.studySeat.findMany({ where: { participantId: person.id } });
  const visits = await tx.studyVisit.findMany({ where: { participantId: person.id, leftAt: { not: null } } });
  const earned = matchSteps(design).map((step) => {
    const seat = seats.find((one) => one.step === step.id);
    // Only a match that could not be started is left without being played.
    return seat
      ? (seat.earnedCents ?? 0)
      : visits.some((visit) => visit.step === step.id)
        ? compensation(part, step)
        : 0;
  });
  return bonusOf(design.pay, earned, seededRandom(design.seed, 'bonus', person.id));
}

/** A partner who was only proposed keeps their place in the queue. One who has read their brief cannot pair again. */
async function partFrom(part: Part): Promise<void> {
  const { id, phase, queue, partnerId } = part.person;
  const partner =
    queue && (phase === 'confirming' || phase === 'starting') && (await partOf(part, partnerId));
  if (!partner || partner.person.partnerId !== id || partner.person.phase !== phase) return;
  await save(partner, { phase: phase === 'confirming' ? 'waiting' : null, confirmed: false, dueAt: null });
  if (phase === 'starting') await skipMatch(partner, 'partner-left');
}

/** The one way that taking part ends. It fixes the pay, and gives back the place and the budget. */
export async function finish(part: Part, ending: Ending): Promise<void> {
  const { now, version } = part;
  await partFrom(part);
  const wait = waitEnded(part);
  if (ending !== 'complete') await releasePlace(part);
  await save(part, {
    ...wait,
    ending,
    endedAt: now,
    phase: null,
    idleAt: null,
    reservedMicros: 0,
    reservedTokens: 0,
    bonusCents: await bonusFor(part),
    waitingPayCents: waitingPayOf(version.design.pay, wait.waitedMs),
  });
}

/** Passes over a match that cannot be played. They go on to the rest of the study, and are paid for it. */
export async function skipMatch(part: Part, setback: 'partner-left' | 'technical-fault'): Promise<void> {
  await save(part, { ...waitEnded(part), setback: part.person.setback ?? setback });
  await advance(part);
}
