import { createHmac } from 'node:crypto';
import { withWords } from '../../shared/catalog/briefing.ts';
import { marketOf } from '../../shared/catalog/task.ts';
import { createSetup, type Seating } from '../../shared/engine/setup.ts';
import type { Setup } from '../../shared/engine/state.ts';
import type { Role } from '../../shared/protocol/match.ts';
import { isRefusal } from '../../shared/protocol/refusal.ts';
import type { Random } from '../../shared/random.ts';
import { equivalentTo } from '../../shared/tournaments/equivalent.ts';
import type { Game } from '../../shared/tournaments/schedule.ts';
import type { Agents } from '../agents/registry.ts';
import { agentSeating } from '../matches/seating.ts';
import { matchIdOf } from '../runs/attempts.ts';
import { requireAgents } from './entrants.ts';
import { builtInTask } from './own-tasks.ts';
import { isPlayer, type Entry } from './state.ts';
import type { Tournament } from './tournament.ts';

/** The same for the same secret and label. No number of its draws tells anything of another. */
function secretRandom(secret: string, label: string): Random {
  let count = 0;
  return () => createHmac('sha256', secret).update(`${label} ${count++}`).digest().readUIntBE(0, 6) / 2 ** 48;
}

export function drawnByLot(entries: Entry[], secret: string): Entry[] {
  const random = secretRandom(secret, 'lot');
  const lots = entries.map((entry) => ({ entry, lot: random() }));
  return lots.sort((one, other) => one.lot - other.lot).map(({ entry }) => entry);
}

/**
 * Bots and models remember nothing, so both games of their board have the same limits. A person or a remote agent
 * gets equivalent ones in every match after the board's first, reruns included.
 */
export function setupOf(tournament: Tournament, agents: Agents, game: Game, matchId: string): Setup {
  const { plan, secret } = tournament.state;
  const seat = (role: Role): Seating => {
    const entry = tournament.entry(game[role]);
    return isPlayer(entry)
      ? { kind: entry.kind, occupant: entry.id }
      : agentSeating(requireAgents(agents, entry.id)[role]);
  };
  const seating = { b1: seat('buyer'), s1: seat('seller') };
  const task =
    tournament.ownTasks.find(({ id }) => id === game.scenario) ?? builtInTask(game.scenario, plan.contracts);
  const market = marketOf(task);
  const options = { turnSeconds: plan.turnSeconds, paceMs: Math.round(plan.paceSeconds * 1000) };
  const draw = (random: Random) => {
    const setup = createSetup(market, seating, options, { id: matchId, now: Date.now(), random });
    if (isRefusal(setup)) throw new Error(setup.error.message);
    return setup;
  };

  const remembered = tournament.playersIn(game).length > 0;
  const isFirst = matchId === matchIdOf(tournament.fixtureId(`${game.board}a`), 1);
  const first = draw(secretRandom(secret, game.board));
  const random = secretRandom(secret, matchId);
  const drawn = remembered && !isFirst ? equivalentTo(first, () => draw(random), task.scaled) : first;
  return {
    ...withWords(drawn, task),
    maxRounds: plan.maxRounds,
    contest: { kind: 'tournament', id: tournament.id },
    ...(remembered && { holdsReveal: true }),
  };
}
