import type { Pilot } from '../../shared/protocol/studies.ts';
import { cellsOf, isPaired, isShown, settingsAt, type Settings } from '../../shared/studies/conditions.ts';
import type { Design, Step } from '../../shared/studies/design.ts';
import type { StudyParticipant } from '../generated/sqlite/client.ts';
import { dearestOf } from './check-agents.ts';
import { agentIn } from './counterpart.ts';
import { conditionOf } from './part.ts';
import type { Studies } from './studies.ts';

/** Assumed, since simulated participants take no time. */
const SECONDS = { word: 0.3, item: 5, textItem: 30, brief: 60, move: 25, modelReply: 3 };

const wordsIn = (text = '') => text.split(/\s+/).length;

function readingSeconds(step: Step): number {
  const items = 'items' in step ? step.items : [];
  const answering = items.map(
    ({ kind, text }) => wordsIn(text) * SECONDS.word + (kind === 'text' ? SECONDS.textItem : SECONDS.item),
  );
  return answering.reduce(
    (sum, seconds) => sum + seconds,
    'text' in step ? wordsIn(step.text) * SECONDS.word : 0,
  );
}

function roundSeconds(settings: Settings, byModel: boolean): number {
  const { replyDelaySeconds: delay = 0, turnSeconds } = settings;
  const own = Math.min(SECONDS.move, turnSeconds ?? Infinity);
  const held = typeof delay === 'number' ? delay : (delay.min + delay.max) / 2;
  return own + (isPaired(settings) ? own : Math.max(held, byModel ? SECONDS.modelReply : 0));
}

/** Scales a pilot's completers up to the whole target. A model that was not called is costed at a typical move. */
export async function estimateOf(
  { services: { db, agents } }: Studies,
  design: Design,
  completers: StudyParticipant[],
): Promise<Pilot['estimate']> {
  const total = { seconds: 0, bonusCents: 0, micros: 0, tokens: 0, unpriced: false };
  const participant = { studyId: completers[0]?.studyId, mode: 'pilot', ending: 'complete' };
  const seats = await db.prisma.studySeat.findMany({
    where: { participant },
    select: { participantId: true, step: true, matchId: true },
  });
  const matchIds = new Map(
    seats.map(({ participantId, step, matchId }) => [`${participantId}/${step}`, matchId]),
  );
  const played = await db.prisma.match.findMany({
    where: { id: { in: [...matchIds.values()] } },
    select: { id: true, outcome: true },
  });
  const roundsIn = new Map(
    played.map(({ id, outcome }) => [id, (JSON.parse(outcome ?? '{}') as { rounds?: number }).rounds ?? 0]),
  );
  const calls = await db.prisma.studyCall.groupBy({
    by: ['matchId'],
    where: { participant },
    _sum: { costMicros: true, inputTokens: true, outputTokens: true },
  });
  const used = new Map(calls.map(({ matchId, _sum }) => [matchId, _sum]));

  for (const person of completers) {
    total.bonusCents += (person.bonusCents ?? 0) + (person.waitingPayCents ?? 0);
    for (const step of design.steps.filter((one) => isShown(one, person.cell))) {
      total.seconds += readingSeconds(step);
      if (step.kind !== 'match') continue;
      const settings = settingsAt(design, conditionOf(person), step);
      const matchId = matchIds.get(`${person.id}/${step.id}`) ?? '';
      const rounds = roundsIn.get(matchId) ?? 0;
      const model = isPaired(settings) ? undefined : agentIn(agents, design, settings)?.model;
      total.seconds += SECONDS.brief + rounds * roundSeconds(settings, model !== undefined);
      if (!model) continue;
      const [{ costMicros, inputTokens, outputTokens }, times] = used.has(matchId)
        ? [used.get(matchId)!, 1]
        : [model.estimate('standard'), rounds];
      total.unpriced ||= costMicros === null;
      total.micros += times * (costMicros ?? 0);
      total.tokens += times * ((inputTokens ?? 0) + (outputTokens ?? 0));
    }
  }
  const wanted = cellsOf(design).length * design.target;
  const scaled = (sum: number) => Math.round((sum * wanted) / completers.length);
  return {
    minutes: Math.round(total.seconds / completers.length / 6) / 10,
    completers: wanted,
    baseCents: wanted * design.pay.baseCents,
    bonusCents: scaled(total.bonusCents),
    modelUsd: total.unpriced ? null : scaled(total.micros) / 1e6,
    modelTokens: scaled(total.tokens),
    reservedUsd: dearestOf(agents, design).micros / 1e6,
  };
}
