import { decideDelegate, decideReclaim, objectionToModel } from '../../shared/engine/delegation.ts';
import { seatOf } from '../../shared/engine/lifecycle.ts';
import { roleOf } from '../../shared/engine/thread.ts';
import type { Player } from '../../shared/protocol/api.ts';
import { Mandate } from '../../shared/protocol/match.ts';
import { isRefusal } from '../../shared/protocol/refusal.ts';
import { releaseSeatSpend } from '../db/writes.ts';
import type { Services } from '../services.ts';
import { asView, NOT_SEATED } from './actions.ts';
import { OneMatch } from './routes.ts';

/** Handing a seat to an agent, whose cost falls on the person who hands it over or on their study, and taking it back. */
export function delegateRoutes({ api, matches, agents, ledger, turns }: Services): void {
  async function seatIn(id: string, player: Player) {
    const match = await matches.find(id);
    if (isRefusal(match)) return match;
    const seat = seatOf(match.state, player.id);
    return seat ? { state: match.state, seat } : NOT_SEATED;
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
    const { seat } = held;
    const { setup, round } = held.state;
    const agent = agents.find(mandate.agent, roleOf(seat));
    if (isRefusal(agent)) return agent;
    // A bot with a model's voice calls one too.
    const unoffered = agent.model && objectionToModel(setup, agent.id);
    if (unoffered) return unoffered;
    const purse = (await turns.sponsorOf(setup))?.purse;
    // A study sets aside one match's worth for each person, however often they hand over.
    const ahead = purse ? { ...setup, maxRounds: setup.maxRounds - round + 1 } : setup;
    const delegation = { ...mandate, name: agent.name, kind: agent.kind };
    return ledger.reserving(ahead, { [seat]: agent }, purse ?? player, (writes) =>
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
