import type { Setup } from '../../shared/engine/state.ts';
import { isRefusal } from '../../shared/protocol/refusal.ts';
import { AgentFault, type Agent } from '../agents/agent.ts';
import type { Sponsor } from '../matches/agent-turns.ts';
import { entrantOf } from '../matches/seating.ts';
import type { Services } from '../services.ts';
import { tellStaff } from './news.ts';

// An agent's id can come to stand for other settings, and a provider's alias for another model.

const CHANGED =
  'The model behind this homework has changed, so it waits for your instructor. This try will not be counted.';

/** Pins the homework and the try to the first model that answers. Throws AgentFault for any other. */
async function checkPin(services: Services, matchId: string, model: string): Promise<void> {
  const { classExercise, classTable } = services.db.prisma;
  const table = await classTable.findUniqueOrThrow({ where: { matchId }, include: { exercise: true } });
  const { id, classId } = table.exercise;
  if (!table.exercise.model) await classExercise.updateMany({ where: { id, model: null }, data: { model } });
  const pinned = await classExercise.findUniqueOrThrow({ where: { id } });
  const strayModel = pinned.model === model ? null : model;
  if (strayModel !== pinned.strayModel) {
    await classExercise.updateMany({ where: { id, model: pinned.model }, data: { strayModel } });
    tellStaff(services, classId);
  }
  if (strayModel) throw new AgentFault(CHANGED, false);
  if (!table.model) await classTable.updateMany({ where: { matchId }, data: { model } });
  else if (table.model !== model)
    throw new AgentFault('The model has changed since this try began. Go back, and start it afresh.', false);
}

function pinned(services: Services, matchId: string, agent: Agent): Agent {
  const act: Agent['act'] = async (situation, context) => {
    const answered = new Set<string>();
    const turn = await agent.act(situation, {
      ...context,
      onExchange({ reply, model }) {
        if (reply !== null) answered.add(`${model ?? agent.model?.sent.model} (${entrantOf(agent)})`);
      },
    });
    for (const model of answered) await checkPin(services, matchId, model);
    return turn;
  };
  return { ...agent, act };
}

/** Plays the model of a try at homework, which of a class's matches is the only kind whose reveal is not held. */
export function homeworkSponsor(services: Services, setup: Setup): Promise<Sponsor> | undefined {
  const { agents, ledger } = services;
  const counterpart = setup.seats.find(({ entrant }) => entrant)?.occupant;
  if (setup.contest?.kind !== 'class' || setup.holdsReveal || !counterpart) return undefined;
  return Promise.resolve({
    find(id, role) {
      const agent = agents.find(id, role);
      return isRefusal(agent) || id !== counterpart ? agent : pinned(services, setup.id, agent);
    },
    admit: (...turn) => ledger.admit(...turn),
    record: (...call) => ledger.record(...call),
  });
}
