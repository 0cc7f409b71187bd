import type { AgentSummary } from '../../shared/protocol/api.ts';

// An occupant is what `NewMatch.seats` holds: "me", "invite", an agent's id, or "AGENT+PERSONA".

export const isAgent = (occupant: string): boolean => occupant !== 'me' && occupant !== 'invite';

export function splitOccupant(occupant: string): { who: string; persona: string } {
  const [who = '', persona = ''] = occupant.split('+');
  return { who, persona };
}

export const joinOccupant = (who: string, persona: string): string =>
  persona && isAgent(who) ? `${who}+${persona}` : who;

/** The server lists its bots from the easiest to the hardest. */
export const botsOf = (agents: AgentSummary[]): AgentSummary[] => agents.filter(({ kind }) => kind === 'bot');

/** A bot, so that nobody spends money without choosing to. */
export const defaultAgent = (agents: AgentSummary[]): string => botsOf(agents)[0]?.id ?? 'invite';
