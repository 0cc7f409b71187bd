import type { Player } from '../../shared/protocol/api.ts';
import {
  PeopleAgainstModels,
  PlacementRequest,
  Placements,
  Profile,
  RatingChange,
} from '../../shared/protocol/ratings.ts';
import { calibrationRows } from '../../shared/ratings/calibration.ts';
import { Evidence } from '../../shared/ratings/evidence.ts';
import type { StartRanked } from '../matches/routes.ts';
import { presentEntrant } from '../matches/seating.ts';
import type { Services } from '../services.ts';
import { readPeopleAgainstModels } from './people-against-models.ts';
import { eraseEntrant, resultsOf } from './personal-data.ts';
import { PlacementRuns } from './placements.ts';
import { readChange, readProfile } from './profiles.ts';
import { RankedPlay } from './ranked-play.ts';
import { Refits } from './refits.ts';
import { termWrites } from './terms.ts';

export function ratingRoutes(services: Services): { startRanked: StartRanked } {
  const { agents, api, cluster, db } = services;
  const ranked = new RankedPlay(services);
  const placements = new PlacementRuns(services);
  const listPlacements = cluster.atLeader('placements', () => placements.list());
  const place = cluster.atLeader('place', ([player, agent]: [Player, string]) =>
    placements.start(player, agent),
  );
  keepFitted(services);

  api.open('get', '/players/:id', { summary: "See an entrant's profile", output: Profile }, ({ id }) =>
    readProfile(db, presentEntrant(agents, id)),
  );
  api.forPlayers(
    'get',
    '/matches/:id/rating',
    { summary: 'See what a match did to your rating', output: RatingChange },
    ({ id, player }) => readChange(db, id, player),
  );
  api.open(
    'get',
    '/people-against-models',
    { summary: 'Sum up ranked matches between people and models', output: PeopleAgainstModels },
    () => readPeopleAgainstModels(db),
  );
  api.forRole(
    'organiser',
    'get',
    '/placements',
    { summary: "See how far each model's placement has got", output: Placements },
    () => listPlacements(null),
  );
  api.forRole(
    'organiser',
    'post',
    '/placements',
    { summary: 'Play a model against the anchor bots', input: PlacementRequest, output: Placements },
    ({ player, input }) => place([player, input.agent]),
  );
  return { startRanked: (player, paceMs) => ranked.start(player, paceMs) };
}

function keepFitted(services: Services): void {
  const { cluster, db, matches, players, feeds, onStart } = services;
  /** Only the leader has any. */
  let refits: Refits | undefined;
  onStart(() =>
    db.exclusively('first fit', async () => {
      const fitted = await db.prisma.ratingTerm.findFirst();
      if (!fitted) await db.commit(termWrites(new Evidence(calibrationRows()).fit()));
    }),
  );
  cluster.whileLeading({
    async start() {
      refits = new Refits(services, () => feeds.changed('leaderboard'));
      // The last leader may have stopped with a refit still due.
      if (await db.prisma.ratedResult.findFirst()) refits.request(0);
    },
    stop: () => refits?.stop().then(() => (refits = undefined)),
  });
  cluster.onNotice('unrated', () => refits?.request());
  matches.onChange(({ before, after }) => {
    if (after.outcome && !before.outcome && after.setup.contest?.kind === 'ranked') refits?.request();
  });
  players.onExport('ratedResults', (playerId) => resultsOf(db, playerId));
  players.onErase(async (playerId) => {
    await eraseEntrant(db, playerId);
    refits?.request();
    cluster.notify('unrated', playerId);
    feeds.changed('leaderboard');
  });
}
