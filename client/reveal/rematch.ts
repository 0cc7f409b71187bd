import type { AgentSummary, NewMatch } from '../../shared/protocol/api.ts';
import type { View } from '../../shared/protocol/match.ts';
import { botsOf, joinOccupant, splitOccupant } from '../setup/occupants.ts';

/** The same match again. Limits that were set by hand are left out, since they have now been revealed. */
export function rematch(view: View): NewMatch {
  const { task, rules, overrides, seats, you } = view;
  return {
    task,
    rules,
    seats: Object.fromEntries(
      seats.map(({ seat, agent }) => [seat, seat === you?.seat ? 'me' : (agent ?? 'invite')]),
    ),
    ...(view.turnSeconds && { turnSeconds: view.turnSeconds }),
    ...(overrides.includes('maxRounds') && { maxRounds: view.maxRounds }),
    ...(overrides.includes('firstMover') && { firstMover: view.opener }),
    ...(overrides.includes('openThreads') && { openThreads: true }),
  };
}

/** One to one only. A persona is written for a side, so it stays behind. */
export function swapSides(match: NewMatch): NewMatch {
  const occupant = (seat: string) => splitOccupant(match.seats[seat] ?? '').who;
  return { ...match, seats: { b1: occupant('s1'), s1: occupant('b1') } };
}

/** One to one only: the same match against the next bot up, if there is one. */
export function stepUp(
  match: NewMatch,
  agents: AgentSummary[],
): { name: string; match: NewMatch } | undefined {
  const seat = match.seats.b1 === 'me' ? 's1' : 'b1';
  const { who, persona } = splitOccupant(match.seats[seat] ?? '');
  const bots = botsOf(agents);
  const next = bots.find((_, index) => bots[index - 1]?.id === who);
  return (
    next && {
      name: next.name,
      match: { ...match, seats: { ...match.seats, [seat]: joinOccupant(next.id, persona) } },
    }
  );
}
