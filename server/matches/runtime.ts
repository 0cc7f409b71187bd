import { isRefusal } from '../../shared/protocol/refusal.ts';
import type { Agents } from '../agents/registry.ts';
import type { Database } from '../db/database.ts';
import type { Log } from '../log.ts';
import { AgentTurns, type Meter } from './agent-turns.ts';
import { Clocks } from './clocks.ts';
import { MatchStore } from './match-store.ts';
import { Matches } from './matches.ts';
import { recover } from './recover.ts';
import type { Sharing } from './sharing.ts';

export interface Runtime {
  matches: Matches;
  turns: AgentTurns;
  /** Stops clocks and agents, and resolves once nothing more will be written. */
  stop(): Promise<void>;
}

/** An agent that is no longer configured keeps its id as its name. */
export function agentName(agents: Pick<Agents, 'find'>, id: string): string {
  const agent = agents.find(id);
  return isRefusal(agent) ? id : agent.name;
}

/** Matches, with all that moves them on by itself. Subscribe to them, and then `recover` the unfinished ones. */
export function createRuntime(
  db: Database,
  agents: Pick<Agents, 'find'>,
  meter: Meter,
  log: Log,
  sharing?: Sharing,
): Runtime {
  const store = new MatchStore(db, (id) => agentName(agents, id), sharing?.deleted);
  const matches = new Matches(db, store, log, sharing?.eventsAfter);
  const clocks = new Clocks(matches, log, sharing?.alarms);
  const turns = new AgentTurns(matches, agents, meter, log, sharing?.leases);
  const tell = sharing?.join({
    known: () => store.all().map(({ state, sequence }) => [state.setup.id, sequence]),
    hear: (id, sequence) => matches.hear(id, sequence),
    forget: (id) => store.forgetHere(id),
    ring: (id) => clocks.ring(id),
    takeUp: (id, turn) => turns.takeUp(id, turn),
    afterOutage: () => recover(matches),
  });
  if (tell) {
    matches.onChange(({ match, before, after, remote }) => {
      if (!remote) tell(after.setup.id, before === after ? 0 : match.sequence);
    });
  }
  return {
    matches,
    turns,
    async stop() {
      clocks.stop();
      await turns.stop();
      await matches.settled();
      store.close();
    },
  };
}
