import { SPECTATOR, type MatchState } from '../../shared/engine/state.ts';
import { formatMoney } from '../../shared/price/money.ts';
import type { Player } from '../../shared/protocol/api.ts';
import { isRefusal, refuse, type Refusal } from '../../shared/protocol/refusal.ts';
import { NewPrediction, Predictions } from '../../shared/protocol/watch.ts';
import { isPredictable, lastPredictionRound, takesPredictions } from '../../shared/review/predictions.ts';
import type { Database } from '../db/database.ts';
import { paged } from '../db/pages.ts';
import { insertPrediction } from '../db/watch-writes.ts';
import { findFor, viewerOf } from '../matches/actions.ts';
import type { Services } from '../services.ts';

const EXPORT_PAGE = 500;

const isOpen = ({ setup, status, round }: MatchState) => takesPredictions({ ...setup, status, round });

export function predictionRoutes({ api, db, matches, players }: Services): void {
  api.open(
    'get',
    '/matches/:id/predictions',
    { summary: "See a match's predictions, and how yours did", output: Predictions },
    async ({ id, player }) => {
      const match = await findFor(matches, id, player);
      return isRefusal(match) ? match : predictionsOf(db, match.state, player);
    },
  );
  api.forPlayers(
    'post',
    '/matches/:id/predictions',
    { summary: 'Predict the closing price', input: NewPrediction, output: Predictions },
    async ({ id, player, input: { priceCents } }) => {
      const match = await findFor(matches, id, player);
      if (isRefusal(match)) return match;
      const refusal = whyNot(match.state, player);
      if (refusal) return refusal;
      await db.commit([insertPrediction(id, player.id, priceCents)]);
      const predictions = await predictionsOf(db, match.state, player);
      const standing = predictions.yours?.priceCents ?? priceCents;
      if (standing === priceCents) return predictions;
      return refuse(
        'forbidden',
        `You have already predicted ${formatMoney(standing, match.state.setup.currency)} for this match.`,
      );
    },
  );

  players.onErase((playerId) => db.prisma.prediction.deleteMany({ where: { playerId } }));
  players.onExport('predictions', (playerId) => predictionsBy(db, playerId));
}

function whyNot(state: MatchState, player: Player): Refusal | undefined {
  if (viewerOf(state, player) !== SPECTATOR)
    return refuse('forbidden', 'You cannot predict a match that you sit in.');
  if (!isPredictable(state.setup))
    return refuse('invalid', 'Only a one-to-one match for one item can be predicted.');
  if (isOpen(state)) return undefined;
  const last = lastPredictionRound(state.setup.maxRounds);
  return refuse('forbidden', `Predictions are open from the start of a match to the end of round ${last}.`);
}

async function predictionsOf(
  { prisma }: Database,
  state: MatchState,
  player: Player | undefined,
): Promise<Predictions> {
  const matchId = state.setup.id;
  const count = await prisma.prediction.count({ where: { matchId } });
  if (count === 0) return { count, medianCents: null, yours: null };

  // During the match it would be copied by predictors, and read as advice by the players.
  const middle =
    state.outcome &&
    (await prisma.prediction.findFirst({
      where: { matchId },
      orderBy: { priceCents: 'asc' },
      skip: (count - 1) >> 1,
    }));
  const medianCents = middle ? Number(middle.priceCents) : null;
  const own = player && (await prisma.prediction.findFirst({ where: { matchId, playerId: player.id } }));
  if (!own) return { count, medianCents, yours: null };

  const priceCents = Number(own.priceCents);
  const deal = state.outcome?.priceCents;
  if (!deal) return { count, medianCents, yours: { priceCents, offCents: null, place: null } };
  const offCents = Math.abs(priceCents - deal);
  const closer = await prisma.prediction.count({
    where: { matchId, priceCents: { gt: deal - offCents, lt: deal + offCents } },
  });
  return { count, medianCents, yours: { priceCents, offCents, place: closer + 1 } };
}

async function* predictionsBy({ prisma }: Database, playerId: string) {
  const pages = paged('matchId', '', (gt) =>
    prisma.prediction.findMany({
      where: { playerId, matchId: { gt } },
      orderBy: { matchId: 'asc' },
      take: EXPORT_PAGE,
    }),
  );
  for await (const page of pages)
    yield* page.map(({ matchId, priceCents }) => ({ matchId, priceCents: Number(priceCents) }));
}
