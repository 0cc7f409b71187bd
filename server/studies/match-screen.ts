import type { Brief, Screen } from '../../shared/protocol/participation.ts';
import { isPaired, settingsAt, sideIn, type MatchStep } from '../../shared/studies/conditions.ts';
import { matchNotices, waitingNotices } from './notices.ts';
import { conditionOf, type Part } from './part.ts';
import { isInterrupted } from './settle.ts';
import { givenUpAt } from './sweep.ts';
import { frozenTask, SEATS } from './terms.ts';
import { isPresent, waitLimitMs } from './waiting-room.ts';

type Viewer = Omit<Part, 'study'>;

function briefOf({ person, version }: Viewer, step: MatchStep): Brief {
  const condition = conditionOf(person);
  const settings = settingsAt(version.design, condition, step);
  const { briefing, seats, currency = 'USD' } = frozenTask(version, step, settings);
  const role = sideIn(settings, condition);
  const own = ({ seat }: { seat: string }) => seat === SEATS[role];
  const { headline = briefing.title, paragraphs = [] } = briefing.briefs.find(own) ?? {};
  return {
    headline,
    role,
    limitCents: seats.find(own)?.limitCents ?? 0,
    currency,
    paragraphs: [briefing.summary, ...paragraphs],
  };
}

/** A match step, from its first page through the waiting room to the table. */
export async function matchScreen(
  viewer: Viewer,
  step: MatchStep,
  page: { title: string; text: string },
): Promise<Screen> {
  const { studies, tx, person, version, now } = viewer;
  const { phase, waitingSince, dueAt, confirmed, queue, partnerId } = person;
  if (waitingSince) {
    const since = waitingSince.getTime();
    const confirmBy = phase === 'confirming' && dueAt ? dueAt.getTime() : null;
    const notices = waitingNotices(version.design);
    return {
      kind: 'waiting',
      since,
      until: since + waitLimitMs(person, version),
      notices,
      confirmBy,
      confirmed,
    };
  }
  const seat = await tx.studySeat.findUnique({
    where: { participantId_step: { participantId: person.id, step: step.id } },
  });
  if (!seat) {
    const settings = settingsAt(version.design, conditionOf(person), step);
    const waits = isPaired(settings) && !person.standIn;
    const notices = matchNotices(
      isPaired(settings) && !waits ? { ...settings, told: 'ai' } : settings,
      waits && !phase,
    );
    if (!phase)
      return { kind: 'before-match', ...page, notices, brief: waits ? null : briefOf(viewer, step) };
    return {
      kind: 'starting',
      brief: briefOf(viewer, step),
      notices,
      startsAt: dueAt?.getTime() ?? 0,
      ready: confirmed,
    };
  }
  const partner =
    phase && queue && partnerId
      ? await tx.studyParticipant.findUnique({ where: { id: partnerId }, select: { seenAt: true } })
      : null;
  return {
    kind: 'table',
    matchId: seat.matchId,
    partnerLeavesAt: partner && !isPresent(partner, now) ? givenUpAt(studies, partner, version) : null,
    interrupted: isInterrupted(seat),
  };
}
