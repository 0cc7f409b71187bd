import { setTimeout as sleep } from 'node:timers/promises';
import { decideVoid } from '../../shared/engine/organiser.ts';
import type { Setup } from '../../shared/engine/state.ts';
import { opposite, roleOf } from '../../shared/engine/thread.ts';
import { isRefusal } from '../../shared/protocol/refusal.ts';
import { seededRandom } from '../../shared/random.ts';
import type { Settings } from '../../shared/studies/conditions.ts';
import { AgentFault, type Agent, type Exchange, type Situation, type TurnContext } from '../agents/agent.ts';
import type { StudyParticipant, StudySeat } from '../generated/sqlite/client.ts';
import { newId } from '../ids.ts';
import type { Sponsor } from '../matches/agent-turns.ts';
import { counterpartOf } from './counterpart.ts';
import { memoryOf } from './memory.ts';
import { isPinned } from './start-match.ts';
import type { Studies } from './studies.ts';

type Seat = StudySeat & { participant: StudyParticipant };

/** Plays the agent of a study's match, as the design made it. */
export async function sponsorOf(studies: Studies, setup: Setup): Promise<Sponsor> {
  const { db, agents, ledger, matches, log } = studies.services;
  const seat = await db.prisma.studySeat.findFirstOrThrow({
    where: { matchId: setup.id },
    include: { participant: true },
  });
  const settings = JSON.parse(seat.settings) as Settings;
  const role = opposite(roleOf(seat.seat));
  const plain = counterpartOf(agents, settings, role);
  const changed =
    seat.participant.mode === 'real' &&
    !isRefusal(plain) &&
    !isPinned(await studies.version(seat.participant.versionId), plain);
  const made = settings.sameCounterpart
    ? counterpartOf(agents, settings, role, await memoryOf(studies, seat))
    : plain;

  /** A participant is never left at a paused table. Saying that an agent failed would end a deception early. */
  const callOff = async (error: unknown): Promise<never> => {
    log.warn({ err: error, matchId: setup.id }, "A study's agent could not move.");
    await matches.change(setup.id, ({ state }, at) =>
      decideVoid(state, seat.misled ? 'cancelled' : 'agent-fault', at),
    );
    if (error instanceof AgentFault && !error.transient && seat.participant.mode === 'real')
      await studies.pause(seat.participant.studyId, `A match could not go on. ${error.message}`);
    throw error;
  };
  if (isRefusal(made) || changed)
    return callOff(
      new AgentFault(`${settings.counterpart} is no longer set up as it was at the launch.`, false),
    );

  const act: Agent['act'] = async (situation, context) => {
    const { signal } = context;
    const dueAt = Date.now() + delayMs(settings, setup, situation);
    const turn = await recorded(studies, seat, made.agent, situation, context).catch((error: unknown) => {
      signal.throwIfAborted();
      return callOff(error);
    });
    await sleep(Math.max(0, dueAt - Date.now()), undefined, { signal });
    return turn;
  };
  return {
    find: () => ({ ...made.agent, act }),
    admit: (...turn) =>
      ledger.admit(...turn).catch((error: Error) => callOff(new AgentFault(error.message, true))),
    record: (...call) => ledger.record(...call),
  };
}

function delayMs({ replyDelaySeconds: delay = 0 }: Settings, { id }: Setup, { view }: Situation): number {
  return (
    1000 *
    (typeof delay === 'number'
      ? delay
      : delay.min + (delay.max - delay.min) * seededRandom(id, view.turn.id)())
  );
}

/** Plays a turn, and has every request and reply on disk before its move is. */
async function recorded(
  studies: Studies,
  seat: Seat,
  agent: Agent,
  situation: Situation,
  context: TurnContext,
) {
  const exchanges: (Exchange & { at: Date; id: string })[] = [];
  try {
    return await agent.act(situation, {
      ...context,
      onExchange: (exchange) => exchanges.push({ ...exchange, at: new Date(), id: newId() }),
    });
  } finally {
    const { id: participantId, studyId } = seat.participant;
    const about = {
      participantId,
      studyId,
      matchId: seat.matchId,
      round: situation.view.round,
      requestedModel: agent.model?.sent.model ?? '',
    };
    if (exchanges.length > 0) {
      await studies.inTurn(studyId, async (tx) => {
        // They may have been erased meanwhile.
        if (await tx.studyParticipant.count({ where: { id: participantId } }))
          await tx.studyCall.createMany({
            data: exchanges.map((one) => ({ ...one, ...about, request: JSON.stringify(one.request) })),
          });
      });
      for (const { model } of exchanges)
        if (model) await watchModel(studies, seat.participant, about.requestedModel, model);
    }
  }
}

/** Pauses intake when a provider begins to answer under another name. */
async function watchModel(
  studies: Studies,
  { mode, versionId, studyId }: StudyParticipant,
  requested: string,
  served: string,
) {
  if (mode !== 'real') return;
  const where = { versionId_requested: { versionId, requested } };
  const first =
    (await studies.services.db.prisma.studyServedModel.findUnique({ where })) ??
    (await studies.inTurn(studyId, (tx) =>
      tx.studyServedModel.upsert({ where, create: { versionId, requested, served }, update: {} }),
    ));
  if (!isRefusal(first) && first.served !== served)
    await studies.pause(
      studyId,
      `The provider answered for ${requested} as ${served}, and before as ${first.served}.`,
    );
}
