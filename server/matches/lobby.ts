import { withWords } from '../../shared/catalog/briefing.ts';
import { CONTRACT_TASKS, findTask, marketOf, TASKS, type Task } from '../../shared/catalog/tasks.ts';
import { decideJoin } from '../../shared/engine/lifecycle.ts';
import { createSetup, type Seating } from '../../shared/engine/setup.ts';
import type { SeatSetup, Setup } from '../../shared/engine/state.ts';
import { roleOf } from '../../shared/engine/thread.ts';
import type { NewMatch, Player } from '../../shared/protocol/api.ts';
import type { View } from '../../shared/protocol/match.ts';
import { isRefusal, refuse, type Refusal } from '../../shared/protocol/refusal.ts';
import type { Random } from '../../shared/random.ts';
import type { Agent } from '../agents/agent.ts';
import type { Agents } from '../agents/registry.ts';
import type { Ledger, Purse } from '../agents/spend/ledger.ts';
import type { Write } from '../db/group-commit.ts';
import { dropHost, insertSeat } from '../db/writes.ts';
import { newId, newSecret, secureRandom } from '../ids.ts';
import { nearest } from '../nearest.ts';
import { asView, viewFor } from './actions.ts';
import type { Match } from './match-store.ts';
import type { Matches } from './matches.ts';
import { agentSeating } from './seating.ts';

type Invites = Match['invites'];

/** What a feature adds to a match that it starts for a player. No request can set these. */
export interface Arrangement {
  terms?: Pick<
    Setup,
    'contest' | 'holdsReveal' | 'private' | 'freeTalk' | 'allowsDelegation' | 'delegateModel' | 'pastLimit'
  >;
  /** Players who take "invite" seats from the start. */
  players?: Record<string, Player>;
  shownAs?: Record<string, SeatSetup['shownAs']>;
  /** A seeded one gives many matches the same limits. */
  random?: Random;
  /** Pays for the match's models, in place of the player's daily allowance. */
  purse?: Purse;
  /** In place of the server's own. `AgentTurns.sponsor` must supply the same ones. */
  agents?: Pick<Agents, 'find'>;
  /** Whose private scenarios may be played, in place of the player's own. */
  organiserId?: string;
  /** Committed with the match. */
  writes?: (setup: Setup) => Write[];
}

/** Undefined for an id that is not of an organiser's scenario. */
type OwnTasks = (id: string, organiserId: string) => Promise<Task | Refusal | undefined>;

const NO_SUCH_INVITE = refuse('not-found', 'There is no such invite. Check that the whole link was copied.');
const HOST = 'host';

/** Only a match's creator is shown its open invites. */
export function openInvites({ state, creatorId, invites }: Match, player: Player | undefined): Invites {
  if (state.status !== 'waiting' || creatorId !== player?.id) return {};
  return Object.fromEntries(Object.entries(invites).filter(([seat]) => !state.occupants[seat]));
}

/** Seats people: starts the matches that they ask for, and takes up invites. */
export class Lobby {
  #ownTasks?: OwnTasks;

  constructor(
    private readonly matches: Matches,
    private readonly agents: Agents,
    private readonly ledger: Ledger,
  ) {}

  findOwnTasksWith(find: OwnTasks): void {
    this.#ownTasks = find;
  }

  /**
   * A built-in task, one of this organiser's scenarios, or a shared one. The task's own id names its version, so
   * keep that id to play the same words again. Pass a set-up made from it through `withWords`.
   */
  async findTask(id: string, organiserId: string): Promise<Task | Refusal> {
    const task = findTask(id) ?? (await this.#ownTasks?.(id, organiserId));
    if (task) return task;
    const known = [...TASKS, ...CONTRACT_TASKS].map((each) => each.id);
    return refuse('invalid', `There is no task "${id}". Did you mean ${nearest(id, known).join(', ')}?`);
  }

  async start(
    player: Player,
    request: NewMatch,
    {
      terms,
      players = {},
      shownAs,
      random = secureRandom,
      purse,
      agents = this.agents,
      organiserId = player.id,
      writes,
    }: Arrangement = {},
  ): Promise<{ match: View; invites: Invites } | Refusal> {
    const task = await this.findTask(request.task, organiserId);
    if (isRefusal(task)) return task;
    const seated = this.#seat(player, request.seats, players, agents);
    if (isRefusal(seated)) return seated;
    const now = Date.now();
    const drawn = createSetup(marketOf(task), seated.seating, request, {
      id: newId(now),
      now,
      random,
    });
    if (isRefusal(drawn)) return drawn;
    const seats = drawn.seats.map((one) =>
      shownAs?.[one.seat] ? { ...one, shownAs: shownAs[one.seat] } : one,
    );
    const setup = withWords({ ...drawn, seats, ...terms }, task);

    const mine = setup.seats.find(({ occupant }) => occupant === player.id)?.seat;
    const open = setup.seats.filter(({ occupant }) => !occupant);
    const invites = Object.fromEntries(open.map(({ seat }) => [seat, `${setup.id}-${newSecret()}`]));
    const hosting = mine ? [] : [insertSeat(setup.id, HOST, player.id, null)];
    const match = await this.ledger.reserving(setup, seated.agents, purse ?? player, (reservations) =>
      this.matches.create(setup, {
        creatorId: player.id,
        names: mine ? { [mine]: player.name } : {},
        invites,
        writes: [...hosting, ...reservations, ...(writes?.(setup) ?? [])],
      }),
    );
    return isRefusal(match) ? match : { match: viewFor(match, player), invites };
  }

  async preview(code: string, player: Player | undefined): Promise<{ match: View; seat: string } | Refusal> {
    const invite = await this.#invite(code);
    return isRefusal(invite) ? invite : { match: viewFor(invite.match, player), seat: invite.seat };
  }

  async join(code: string, player: Player): Promise<{ match: View } | Refusal> {
    const invite = await this.#invite(code);
    if (isRefusal(invite)) return invite;
    const { match, seat } = invite;
    const { id } = match.state.setup;
    const writes = match.creatorId === player.id ? [dropHost(id, player.id)] : [];
    const change = await this.matches.change(id, ({ state }, now) => decideJoin(state, seat, player, now), {
      writes,
      names: { [seat]: player.name },
    });
    return asView(change, player);
  }

  async #invite(code: string): Promise<{ match: Match; seat: string } | Refusal> {
    const match = await this.matches.find(code.split('-')[0] ?? '');
    if (isRefusal(match)) return NO_SUCH_INVITE;
    const seat = Object.keys(match.invites).find((invited) => match.invites[invited] === code);
    return seat ? { match, seat } : NO_SUCH_INVITE;
  }

  #seat(
    player: Player,
    seats: NewMatch['seats'],
    players: Record<string, Player>,
    known: Pick<Agents, 'find'>,
  ) {
    if (Object.values(seats).filter((wanted) => wanted === 'me').length > 1) {
      return refuse('invalid', 'seats: you can take only one seat.');
    }
    const seating: Record<string, Seating> = {};
    const agents: Record<string, Agent> = {};
    for (const [seat, wanted] of Object.entries(seats)) {
      if (wanted === 'me' || wanted === 'invite') {
        const seated = wanted === 'me' ? player : players[seat];
        seating[seat] = { kind: seated?.kind ?? 'human', occupant: seated?.id ?? null };
        continue;
      }
      const agent = known.find(wanted, roleOf(seat));
      if (isRefusal(agent)) return agent;
      seating[seat] = agentSeating(agent);
      agents[seat] = agent;
    }
    return { seating, agents };
  }
}
