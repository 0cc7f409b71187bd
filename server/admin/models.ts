import type { MatchEvent, MatchState, Setup } from '../../shared/engine/state.ts';
import type { ModelCheck, ModelHealth, Models } from '../../shared/protocol/admin.ts';
import { isRefusal, refuse, type Refusal } from '../../shared/protocol/refusal.ts';
import type { Database } from '../db/database.ts';
import type { Call } from '../generated/sqlite/client.ts';
import type { Services } from '../services.ts';
import { UserError } from '../user-error.ts';

const LATEST_CALLS = 500;

const withoutPersona = (agentId: string | null | undefined) => agentId?.split('+')[0];

/** A request that gave no completion has neither a model's name nor any tokens. */
const wasAnswered = ({ model, outputTokens }: Call) => model !== null || Boolean(outputTokens);

/** The server's latest calls, newest first, each with the agent that held its seat or was last handed it. */
async function latestCalls({ prisma }: Database) {
  const calls = await prisma.call.findMany({ orderBy: { id: 'desc' }, take: LATEST_CALLS });
  const handovers = {
    where: { body: { contains: '"type":"delegated"' } },
    orderBy: { sequence: 'asc' },
  } as const;
  const matches = await prisma.match.findMany({
    where: { id: { in: [...new Set(calls.map(({ matchId }) => matchId))] } },
    select: { id: true, setup: true, events: handovers },
  });
  const agents = new Map<string, string | null>();
  for (const { id, setup, events } of matches) {
    for (const { seat, occupant } of (JSON.parse(setup) as Setup).seats)
      agents.set(`${id} ${seat}`, occupant);
    for (const event of events.map(({ body }) => JSON.parse(body) as MatchEvent))
      if (event.type === 'delegated') agents.set(`${id} ${event.seat}`, event.delegation.agent);
  }
  return calls.map((call) => ({
    ...call,
    agent: withoutPersona(agents.get(`${call.matchId} ${call.seat}`)),
  }));
}

const waitsFor = ({ due, delegations, occupants }: MatchState, agentId: string) =>
  Object.keys(due).some((seat) => withoutPersona(delegations[seat]?.agent ?? occupants[seat]) === agentId);

export async function modelHealth({ db, agents, matches }: Services): Promise<Models> {
  const calls = await latestCalls(db);
  const paused = [...matches.store.open()]
    .map(({ state }) => state)
    .filter(({ status }) => status === 'paused');
  const models = agents.list().flatMap(({ id, name }): ModelHealth[] => {
    const agent = agents.find(id);
    if (isRefusal(agent) || !agent.model) return [];
    const own = calls.filter((call) => call.agent === id);
    const latencies = own
      .filter(wasAnswered)
      .map(({ latencyMs }) => latencyMs)
      .sort((a, b) => a - b);
    return [
      {
        id,
        name,
        model: agent.model.sent.model,
        calls: own.length,
        unanswered: own.length - latencies.length,
        lastAnswered: own[0] ? wasAnswered(own[0]) : null,
        medianLatencyMs: latencies[latencies.length >> 1] ?? null,
        paused: paused
          .filter((state) => waitsFor(state, id))
          .map(({ setup, fault }) => ({ matchId: setup.id, fault: fault ?? '' })),
      },
    ];
  });
  return { models, warnings: agents.warnings() };
}

export async function checkModel(
  { agents }: Services,
  id: string,
  signal: AbortSignal,
): Promise<ModelCheck | Refusal> {
  const agent = agents.find(id);
  if (isRefusal(agent) || !agent.model) return refuse('not-found', 'There is no such model.');
  const start = performance.now();
  const problem = await agent.model.check(signal).then(
    () => null,
    (error: unknown) => {
      if (error instanceof UserError || signal.aborted) return String(Object(error).message);
      throw error;
    },
  );
  return { problem, latencyMs: performance.now() - start };
}
