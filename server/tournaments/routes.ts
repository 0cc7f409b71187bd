import { z } from 'zod';
import { PageQuery, type Player } from '../../shared/protocol/api.ts';
import { isRefusal, refuse, type Refusal } from '../../shared/protocol/refusal.ts';
import {
  Adjustment,
  GameList,
  GamesQuery,
  OneTournament,
  TournamentList,
  Withdrawal,
  type TournamentPlan,
} from '../../shared/protocol/tournaments.ts';
import type { Services } from '../services.ts';
import { UserError } from '../user-error.ts';
import {
  adjust,
  create,
  join,
  NOT_YOURS,
  organises,
  pause,
  resume,
  start,
  stop,
  withdraw,
} from './commands.ts';
import type { Director } from './director.ts';
import { Directors } from './directors.ts';
import { listGames } from './games.ts';
import { personalData } from './personal-data.ts';
import { MAX_FILE_BYTES, playablePlan, readPlan } from './plan.ts';
import { snapshotOf } from './snapshot.ts';
import { listTournaments, viewOf } from './views.ts';

type Command = (director: Director) => Promise<Refusal | void>;

interface Asked<Caller = Player, Input = unknown> {
  id: string;
  player: Caller;
  input?: Input;
}

const NO_SUCH_TOURNAMENT = refuse('not-found', 'There is no such tournament.');
const output = OneTournament;

const STEPS: [path: string, summary: string, Command][] = [
  ['start', 'Lock the entries, try each model, and start', start],
  ['pause', 'Pause a tournament', pause],
  ['resume', 'Resume a paused tournament', resume],
  ['stop', 'End a tournament early, with the table as it stands', stop],
];

export function tournamentRoutes(services: Services): void {
  const { api, cluster, db, agents, feeds } = services;
  const directors = new Directors(services);
  personalData(services, directors);

  async function view({ id, player }: Asked<Player | undefined>): Promise<OneTournament | Refusal> {
    const director = await directors.find(id);
    const openMatch = directors.venue.seated.get(player?.id ?? '');
    return director ? { tournament: await viewOf(director, player, openMatch) } : NO_SUCH_TOURNAMENT;
  }

  async function attempt(id: string, command: Command): Promise<Refusal | void> {
    const director = await directors.find(id);
    try {
      // One that waited for its turn may have been deleted meanwhile.
      return await (director?.inTurn(async () =>
        (await directors.find(id)) ? command(director) : NO_SUCH_TOURNAMENT,
      ) ?? NO_SUCH_TOURNAMENT);
    } catch (error) {
      if (error instanceof UserError) return refuse('invalid', error.message);
      throw error;
    }
  }
  const run = async (id: string, player: Player, command: Command) =>
    (await attempt(id, command)) ?? view({ id, player });
  const ownOnly =
    (player: Player, command: Command): Command =>
    async (director) =>
      organises(director.tournament, player) ? command(director) : NOT_YOURS;

  /** A route's handler that runs where the directors are. */
  function atLeader<Call extends Asked<Player | undefined>>(
    name: string,
    answer: (call: Call) => Promise<object>,
  ) {
    const ask = cluster.atLeader(`tournament ${name}`, answer);
    return ({ id, player, input }: Call) => ask({ id, player, input } as Call);
  }
  const show = atLeader('view', view);
  async function make(player: Player, plan: TournamentPlan | Refusal) {
    const made = isRefusal(plan) ? plan : await create(services, player, plan);
    return isRefusal(made) ? made : show({ id: made.id, player });
  }

  api.open(
    'get',
    '/tournaments',
    { summary: 'List tournaments', input: PageQuery, output: TournamentList },
    ({ input }) => listTournaments(db, input.before),
  );
  api.open('get', '/tournaments/:id', { summary: 'See a tournament', output }, show);
  api.open(
    'get',
    '/tournaments/:id/games',
    { summary: "List a tournament's results, or an entrant's", input: GamesQuery, output: GameList },
    atLeader('games', async ({ id, input }: Required<Asked<Player | undefined, GamesQuery>>) => {
      const director = await directors.find(id);
      return director
        ? listGames(director.tournament, await snapshotOf(director), input)
        : NO_SUCH_TOURNAMENT;
    }),
  );
  api.forPlayers(
    'post',
    '/tournaments/:id/join',
    { summary: 'Enter a tournament', output },
    atLeader('join', ({ id, player }: Asked) => run(id, player, (director) => join(director, player))),
  );
  api.forPlayers(
    'post',
    '/tournaments/:id/withdraw',
    { summary: 'Withdraw, or as its organiser remove an entrant', input: Withdrawal, output },
    atLeader('withdraw', ({ id, player, input }: Required<Asked<Player, z.infer<typeof Withdrawal>>>) =>
      run(id, player, (director) => withdraw(director, player, input.entrant)),
    ),
  );

  api.forRole(
    'organiser',
    'post',
    '/tournaments',
    {
      summary: 'Make a tournament, and see its estimate',
      input: playablePlan(agents),
      output,
      limit: 'matches',
    },
    ({ player, input }) => make(player, input),
  );
  api.forRole<Buffer>(
    'organiser',
    'post',
    '/tournament-files',
    {
      summary: 'Make a tournament from a YAML or JSON file',
      fileBytes: MAX_FILE_BYTES,
      output,
      limit: 'matches',
    },
    ({ player, input }) => make(player, readPlan(input, agents)),
  );
  for (const [path, summary, command] of STEPS) {
    api.forRole(
      'organiser',
      'post',
      `/tournaments/:id/${path}`,
      { summary, output },
      atLeader(path, ({ id, player }: Asked) => run(id, player, ownOnly(player, command))),
    );
  }
  api.forRole(
    'organiser',
    'patch',
    '/tournaments/:id',
    { summary: "Change a tournament's pace, width or cap", input: Adjustment, output },
    atLeader('adjust', ({ id, player, input }: Required<Asked<Player, Adjustment>>) =>
      run(
        id,
        player,
        ownOnly(player, (director) => adjust(director, input)),
      ),
    ),
  );
  api.forRole(
    'organiser',
    'delete',
    '/tournaments/:id',
    { summary: 'Delete a tournament that has not started', output: z.object({}) },
    atLeader('delete', async ({ id, player }: Asked) => {
      const discard: Command = async ({ tournament }) => {
        if (tournament.state.status !== 'entering')
          return refuse('forbidden', 'A tournament that has started stays on record. Stop it instead.');
        await db.prisma.tournament.delete({ where: { id } });
        directors.forget(id);
        for (const feed of ['tournaments', `tournament:${id}`]) feeds.changed(feed);
      };
      return (await attempt(id, ownOnly(player, discard))) ?? {};
    }),
  );
}
