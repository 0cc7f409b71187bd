import { decideDelegate, decideReclaim } from '../../shared/engine/delegation.ts';
import { seatOf } from '../../shared/engine/lifecycle.ts';
import { roleOf } from '../../shared/engine/thread.ts';
import type { Player } from '../../shared/protocol/api.ts';
import { Mandate } from '../../shared/protocol/match.ts';
import { isRefusal } from '../../shared/protocol/refusal.ts';
import { releaseSeatSpend } from '../db/writes.ts';
import type { Services } from '../services.ts';
import { asView, NOT_SEATED } from './actions.ts';
import { OneMatch } from './routes.ts';

/** Handing a seat to an agent, whose cost falls on the person who hands it over, and taking it back. */
export function delegateRoutes({ api, matches, agents, ledger }: Services): void {
  async function seatIn(id: string, player: Player) {
    const match = await matches.find(id);
    if (isRefusal(match)) return match;
    const seat = seatOf(match.state, player.id);
    return seat ? { setup: match.state.setup, seat } : NOT_SEATED;
  }

  async function reclaim(id: string, player: Player) {
    const held = await seatIn(id, player);
    if (isRefusal(held)) return held;
    const writes = [releaseSeatSpend(id, held.seat)];
    return matches.change(id, ({ state }, now) => decideReclaim(state, held.seat, now), { writes });
  }

  async function delegate(id: string, player: Player, mandate: Mandate) {
    const held = await seatIn(id, player);
    if (isRefusal(held)) return held;
    const { setup, seat } = held;
    const agent = agents.find(mandate.agent, roleOf(seat));
    if (isRefusal(agent)) return agent;
    const delegation = { ...mandate, name: agent.name, kind: agent.kind };
    return ledger.reserving(setup, { [seat]: agent }, player, (writes) =>
      matches.change(id, ({ state }, now) => decideDelegate(state, seat, delegation, now), { writes }),
    );
  }

  api.forPlayers(
    'post',
    '/matches/:id/delegate',
    { summary: 'Hand your seat to an agent', input: Mandate, output: OneMatch },
    async ({ id, player, input }) => asView(await delegate(id, player, input), player),
  );
  api.forPlayers(
    'post',
    '/matches/:id/reclaim',
    { summary: 'Take your seat back', output: OneMatch },
    async ({ id, player }) => asView(await reclaim(id, player), player),
  );
}
