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
  const { agents, api, db } = services;
  const ranked = new RankedPlay(services);
  const placements = new PlacementRuns(services);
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
    () => placements.list(),
  );
  api.forRole(
    'organiser',
    'post',
    '/placements',
    { summary: 'Play a model against the anchor bots', input: PlacementRequest, output: Placements },
    ({ player, input }) => placements.start(player, input.agent),
  );
  return { startRanked: (player, paceMs) => ranked.start(player, paceMs) };
}

function keepFitted(services: Services): void {
  const { db, matches, players, feeds, onStart, onStop } = services;
  const refits = new Refits(services, () => feeds.changed('leaderboard'));
  onStart(async () => {
    const fitted = await db.prisma.ratingTerm.findFirst();
    if (!fitted) await db.commit(termWrites(new Evidence(calibrationRows()).fit()));
    // The last run may have stopped with a refit still due.
    else if (await db.prisma.ratedResult.findFirst()) refits.request(0);
  });
  onStop(() => refits.stop());
  matches.onChange(({ before, after }) => {
    if (after.outcome && !before.outcome && after.setup.contest?.kind === 'ranked') refits.request();
  });
  players.onExport('ratedResults', (playerId) => resultsOf(db, playerId));
  players.onErase(async (playerId) => {
    await eraseEntrant(db, playerId);
    refits.request();
    feeds.changed('leaderboard');
  });
}
