import type { Contests, PeopleAgainstModels } from '../../shared/protocol/ratings.ts';
import { WORST_SHARE } from '../../shared/ratings/results.ts';
import type { Database } from '../db/database.ts';
import type { RatedTally } from '../generated/sqlite/client.ts';
import { ALL } from '../leaderboard/boards.ts';
import { entrantsById } from '../leaderboard/entrants.ts';

/** Ranked matches between people and the server's language models. Bots and remote agents are neither. */
export async function readPeopleAgainstModels(db: Database): Promise<PeopleAgainstModels> {
  const entries = await db.prisma.entry.findMany({ where: { period: ALL, board: 'model', kind: 'model' } });
  const entrants = await entrantsById(db, entries);
  const tallies = await db.prisma.ratedTally.findMany({
    where: { entrantId: { in: [...entrants.keys()] }, opponentKind: 'human' },
  });
  const models = [...entrants.values()]
    .map((model) => ({ ...model, ...contestsIn(tallies.filter(({ entrantId }) => entrantId === model.id)) }))
    .filter(({ matches }) => matches > 0)
    .sort((one, other) => other.matches - one.matches);
  return { ...contestsIn(tallies), models };
}

/** The tallies are the models'. A person's forfeit is not in them, so a model's is left out too. */
function contestsIn(tallies: RatedTally[]): Contests {
  const sum = (value: (tally: RatedTally) => number) =>
    tallies.reduce((total, tally) => total + value(tally), 0);
  const deals = sum((tally) => tally.deals);
  const modelsTook = sum(({ shareSum, forfeits }) => shareSum - forfeits * WORST_SHARE);
  return {
    matches: sum(({ matches, forfeits }) => matches - forfeits),
    peopleAhead: sum(({ behind }) => behind),
    modelsAhead: sum(({ ahead }) => ahead),
    deals,
    peopleShare: deals > 0 ? 1 - modelsTook / deals : null,
  };
}
