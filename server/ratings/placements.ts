import type { MatchState } from '../../shared/engine/state.ts';
import type { Player } from '../../shared/protocol/api.ts';
import type { Placement, Placements } from '../../shared/protocol/ratings.ts';
import { isRefusal, refuse, type Refusal } from '../../shared/protocol/refusal.ts';
import { ANCHORS, CELLS } from '../../shared/ratings/season.ts';
import type { Agent } from '../agents/agent.ts';
import { entrantOf } from '../matches/seating.ts';
import { voidIfPaused } from '../runs/void-paused.ts';
import type { Services } from '../services.ts';
import { matchIn, RANKED } from './ranked-play.ts';

const DRAWS = CELLS.flatMap((cell) => ANCHORS.map((anchor) => ({ ...cell, anchor })));

/** A model's placement: it plays each anchor on both sides of every scenario, when an organiser asks. The leader runs it. */
export class PlacementRuns {
  /** By agent. */
  readonly #runs = new Map<string, Pick<Placement, 'running' | 'stopped'>>();
  /** By match. */
  readonly #awaited = new Map<string, (state: MatchState) => void>();
  #closed = false;

  constructor(private readonly services: Services) {
    services.matches.onChange(({ after }) => this.#follow(after));
    services.cluster.whileLeading({ start: () => (this.#closed = false), stop: () => (this.#closed = true) });
  }

  async list(): Promise<Placements> {
    const placements = this.#models().map(async (model) => ({
      agent: model.id,
      name: model.name,
      paid: model.billing !== undefined,
      played: DRAWS.length - (await this.#missing(model)).length,
      total: DRAWS.length,
      running: false,
      ...this.#runs.get(model.id),
    }));
    return { placements: await Promise.all(placements) };
  }

  /** Plays what is still missing, one match at a time, within the organiser's own spending caps. */
  async start(organiser: Player, agentId: string): Promise<Placements | Refusal> {
    const model = this.#models().find(({ id }) => id === agentId);
    if (!model) return refuse('invalid', `agent: "${agentId}" is not one of this server's models.`);
    if (!this.#runs.get(agentId)?.running) {
      this.#runs.set(agentId, { running: true });
      void this.#play(organiser, model)
        .catch((error: unknown) => {
          this.services.log.error({ err: error }, 'A placement failed.');
          return 'The server could not go on.';
        })
        .then((stopped) => {
          this.#runs.set(agentId, { running: false, stopped });
          this.services.feeds.changed('leaderboard');
        });
    }
    return this.list();
  }

  /** Gives the reason, if it stops early. */
  async #play(organiser: Player, model: Agent): Promise<string | undefined> {
    const { lobby, matches } = this.services;
    for (const draw of await this.#missing(model)) {
      if (this.#closed) break;
      const started = await lobby.start(organiser, matchIn(draw, model.id, draw.anchor), { terms: RANKED });
      if (isRefusal(started)) return started.error.message;
      const { id } = started.match;
      const { fault } = await new Promise<MatchState>((settled) => {
        this.#awaited.set(id, settled);
        this.#follow(matches.store.cached(id)?.state);
      });
      if (fault) {
        await voidIfPaused(matches, id);
        return fault;
      }
    }
    return undefined;
  }

  #follow(state: MatchState | undefined): void {
    if (!state || state.status === 'playing') return;
    this.#awaited.get(state.setup.id)?.(state);
    this.#awaited.delete(state.setup.id);
  }

  #models(): Agent[] {
    const { agents } = this.services;
    return agents.list().flatMap(({ id, kind }) => (kind === 'model' ? [agents.find(id) as Agent] : []));
  }

  async #missing(model: Agent) {
    const played = await this.services.db.prisma.ratedResult.findMany({
      where: { entrantId: entrantOf(model), opponentKind: 'bot' },
      select: { opponentId: true, scenario: true, role: true },
    });
    const done = new Set(played.map(({ opponentId, scenario, role }) => [opponentId, scenario, role].join()));
    return DRAWS.filter(({ anchor, scenario, role }) => !done.has([anchor, scenario, role].join()));
  }
}
