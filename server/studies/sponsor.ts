import { setTimeout as sleep } from 'node:timers/promises';
import { decideVoid } from '../../shared/engine/organiser.ts';
import type { Setup } from '../../shared/engine/state.ts';
import { roleOf } from '../../shared/engine/thread.ts';
import type { Role } from '../../shared/protocol/match.ts';
import { isRefusal, type Refusal } from '../../shared/protocol/refusal.ts';
import { seededRandom } from '../../shared/random.ts';
import { isPaired, type Settings } from '../../shared/studies/conditions.ts';
import { AgentFault, type Agent, type Exchange, type Situation, type TurnContext } from '../agents/agent.ts';
import type { StudyParticipant, StudySeat } from '../generated/sqlite/client.ts';
import { newId } from '../ids.ts';
import type { Sponsor } from '../matches/agent-turns.ts';
import { counterpartOf, type Tailored } from './counterpart.ts';
import { memoryOf } from './memory.ts';
import { isPinned } from './start-match.ts';
import { purseOf, type Studies } from './studies.ts';

type Seat = StudySeat & { participant: StudyParticipant };

/** Plays the agents of a study's match, as the design made them: the counterpart, and any delegate. */
export async function sponsorOf(studies: Studies, setup: Setup): Promise<Sponsor> {
  const { db, agents, ledger, matches, log } = studies.services;
  const seats = await db.prisma.studySeat.findMany({
    where: { matchId: setup.id },
    include: { participant: true },
  });
  const [seat] = seats;
  if (!seat) throw new Error("The study's match has no participant left.");
  const { mode, studyId, versionId } = seat.participant;
  const version = await studies.version(versionId);
  const settings = JSON.parse(seat.settings) as Settings;
  const memory = settings.sameCounterpart && !isPaired(settings) ? await memoryOf(studies, seat) : '';

  /** A participant is never left at a paused table. Saying that an agent failed would end a deception early. */
  const callOff = async (error: unknown): Promise<never> => {
    log.warn({ err: error, matchId: setup.id }, "A study's agent could not move.");
    await matches.change(setup.id, ({ state }, at) =>
      decideVoid(state, seat.misled ? 'cancelled' : 'agent-fault', at),
    );
    if (error instanceof AgentFault && !error.transient && mode === 'real')
      await studies.pause(studyId, `A match could not go on. ${error.message}`);
    throw error;
  };
  const isAsLaunched = (made: Tailored | Refusal): made is Tailored =>
    !isRefusal(made) && (mode !== 'real' || isPinned(version, made));
  const changed = (id: string): Agent => ({
    id,
    name: id,
    kind: 'model',
    description: '',
    act: () => callOff(new AgentFault(`${id} is no longer set up as it was at the launch.`, false)),
  });
  const playing = (agent: Agent, whose: Seat, delegate: boolean): Agent => ({
    ...agent,
    async act(situation, context) {
      const { signal } = context;
      const dueAt = Date.now() + (delegate ? 0 : delayMs(settings, setup, situation));
      const caller = { seat: whose, seats, delegate };
      const turn = await recorded(studies, caller, agent, situation, context).catch((error: unknown) => {
        signal.throwIfAborted();
        return callOff(error);
      });
      await sleep(Math.max(0, dueAt - Date.now()), undefined, { signal });
      return turn;
    },
  });

  function counterpart(role?: Role): Agent {
    if (!isAsLaunched(counterpartOf(agents, settings, role))) return changed(settings.counterpart);
    return playing((counterpartOf(agents, settings, role, memory) as Tailored).agent, seat as Seat, false);
  }
  function delegateFor(person: Seat, id: string): Agent {
    const agent = agents.find(id, roleOf(person.seat));
    const isSound = !isRefusal(agent) && (!agent.model || isAsLaunched({ agent }));
    return isSound ? playing(agent, person, true) : changed(id);
  }
  return {
    find(id, role) {
      const person = seats.find((one) => roleOf(one.seat) === role);
      return person ? delegateFor(person, id) : counterpart(role);
    },
    purse: purseOf(studyId, mode, version.design),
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
  { seat, seats, delegate }: { seat: Seat; seats: Seat[]; delegate: boolean },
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
      delegate,
      requestedModel: agent.model?.sent.model ?? '',
    };
    if (exchanges.length > 0) {
      await studies.inTurn(studyId, async (tx) => {
        // A request holds both sides' words, and either may have been erased meanwhile.
        const ids = seats.map((one) => one.participantId);
        if ((await tx.studyParticipant.count({ where: { id: { in: ids } } })) === ids.length)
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
