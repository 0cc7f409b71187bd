import { marketOf, TASKS } from '../../../shared/catalog/tasks.ts';
import { createSetup } from '../../../shared/engine/setup.ts';
import type { Player } from '../../../shared/protocol/api.ts';
import { isRefusal, type Refusal } from '../../../shared/protocol/refusal.ts';
import { drawInt } from '../../../shared/random.ts';
import { asPlayer } from '../../accounts/players.ts';
import type { Agent } from '../../agents/agent.ts';
import { BOT_IDS } from '../../agents/bots/index.ts';
import type { Write } from '../../db/group-commit.ts';
import { newId, secureRandom } from '../../ids.ts';
import type { Match } from '../../matches/match-store.ts';
import { agentSeating } from '../../matches/seating.ts';
import { voidIfPaused } from '../../runs/void-paused.ts';
import type { Services } from '../../services.ts';

/** The shorter match is an override, which also keeps it off every board. */
const TERMS = { maxRounds: 12, paceMs: 5000 };
const SCENARIOS = TASKS.filter(({ topology, set }) => topology === '1b1p1s' && set === 'realistic');
const MODELS_REST_MS = 5 * 60_000;

const oneOf = <T>(choices: readonly T[]) => choices[drawInt(secureRandom, 0, choices.length - 1)] as T;

/** The matches that TV starts when nobody else is playing. */
export class House {
  #modelsRestUntil = 0;

  constructor(private readonly services: Services) {}

  /** The allowed models, for as long as they are set up and whoever allowed them is still an organiser. */
  async allowance(): Promise<{ models: string[]; organiser?: Player }> {
    const { db, agents } = this.services;
    const rows = await db.prisma.tvModel.findMany({ orderBy: { agentId: 'asc' } });
    const where = { id: rows[0]?.organiserId, role: { in: ['organiser', 'admin'] }, banned: false };
    const organiser = rows.length > 0 && (await db.prisma.player.findFirst({ where }));
    if (!organiser) return { models: [] };
    const models = agents.list().flatMap(({ id }) => (rows.some(({ agentId }) => agentId === id) ? id : []));
    return { models, organiser: asPlayer(organiser) };
  }

  async start(): Promise<Match | Refusal> {
    const { models, organiser } = await this.allowance();
    if (models.length > 0 && Date.now() >= this.#modelsRestUntil) {
      const match = await this.#seat(oneOf(models), [...models, ...BOT_IDS], organiser);
      if (!isRefusal(match)) return match;
    }
    return this.#seat(oneOf(BOT_IDS), BOT_IDS);
  }

  /** Nobody is there to retry a match that a provider's fault has paused. Bots play for a while instead. */
  async callOff(matchId: string): Promise<void> {
    this.#modelsRestUntil = Date.now() + MODELS_REST_MS;
    await voidIfPaused(this.services.matches, matchId);
  }

  async #seat(star: string, field: string[], payer?: Player): Promise<Match | Refusal> {
    const { agents, ledger, matches } = this.services;
    const rival = oneOf(field.filter((id) => id !== star));
    const pair = secureRandom() < 0.5 ? [star, rival] : [rival, star];
    const [b1, s1] = pair.map((id) => agents.find(id)) as [Agent, Agent];
    const now = Date.now();
    const seating = { b1: agentSeating(b1), s1: agentSeating(s1) };
    const setup = createSetup(marketOf(oneOf(SCENARIOS)), seating, TERMS, {
      id: newId(now),
      now,
      random: secureRandom,
    });
    if (isRefusal(setup)) return setup;
    const create = (writes: Write[]) => matches.create(setup, { creatorId: null, writes });
    return payer ? ledger.reserving(setup, { b1, s1 }, payer, create) : create([]);
  }
}
