import type { MatchState } from '../../../shared/engine/state.ts';
import { drawFrom, drawInt, seededRandom, type Random } from '../../../shared/random.ts';
import { CALIBRATED_BOTS, calibrationRows } from '../../../shared/ratings/calibration.ts';
import { Evidence } from '../../../shared/ratings/evidence.ts';
import { ratedSides } from '../../../shared/ratings/results.ts';
import { CENTRE, marginOf, POINTS } from '../../../shared/ratings/scale.ts';
import { ANCHORS, CELLS } from '../../../shared/ratings/season.ts';
import { bot, mean } from '../../agents/bots/testing/league.ts';
import { scripted, toward } from '../../agents/bots/testing/population.ts';
import type { Player } from '../../agents/testing/play.ts';
import { playRanked } from './calibrate.ts';

// Scripted players on the real engine. None is a person or a language model.

const PLAYERS = 150;
const STAND_IN_MODELS = 3;
export const CHECKPOINTS = [5, 10, 20];

/** Differs from the others in its opening, its floor, its pace, its steadiness and its patience. */
function drawPlayer(id: string, kind: Player['kind'], random: Random): Player {
  const opening = toward(-0.2, 0.6, random());
  const floor = toward(0, 0.5, random());
  const pace = 0.04 * 15 ** random();
  const unsteady = toward(0, 0.8, random());
  const offers = random() < 0.35 ? drawInt(random, 2, 8) : Infinity;
  const script = scripted(({ start, limit, own, time, whim }) => {
    if (own.length >= offers) return 'quit';
    const first = toward(start, limit, opening);
    const end = toward(limit, first, time < 0.9 ? floor : floor / 3);
    const last = own.at(-1);
    return last === undefined
      ? first
      : toward(last, end, Math.min(1, pace * (1 + unsteady * (2 * whim() - 1))));
  });
  return { ...script, id, kind };
}

const shareOf = (state: MatchState, id: string | undefined) =>
  ratedSides(state).find(({ entrantId }) => entrantId === id)?.share;

/** A player's mean share over fresh matches: every counterpart, in every cell, on the same limits for all. */
async function trueShare(player: Player, counterparts: Player[], world: number): Promise<number> {
  const shares: number[] = [];
  const measured = { ...player, id: 'measured' };
  for (const other of counterparts) {
    for (const cell of CELLS) {
      const state = await playRanked(measured, other, cell, `truth ${world} ${other.id} ${cell.role}`);
      shares.push(shareOf(state, measured.id) ?? 0);
    }
  }
  return mean(shares);
}

/** Spearman's, for values with no ties. */
function rankCorrelation(one: number[], other: number[]): number {
  const rank = (values: number[], index: number) => values.filter((value) => value < values[index]!).length;
  const gaps = one.map((_, index) => (rank(one, index) - rank(other, index)) ** 2);
  return 1 - (6 * mean(gaps)) / (one.length ** 2 - 1);
}

/** Everyone plays server-drawn matches. At each checkpoint, each measure is compared with the truth. */
export async function simulate(world: number) {
  const random = seededRandom('world', world);
  const models = Array.from({ length: STAND_IN_MODELS }, (_, i) =>
    drawPlayer(`stand-in ${i}`, 'model', random),
  );
  const counterparts = [...CALIBRATED_BOTS.map(bot), ...models];
  const anchors: number[] = [];
  for (const id of ANCHORS) anchors.push(await trueShare(bot(id), counterparts, world));

  const players = [];
  for (let i = 0; i < PLAYERS; i++) {
    const player = drawPlayer(`player ${i}`, undefined, random);
    const truth = CENTRE + POINTS * ((await trueShare(player, counterparts, world)) - mean(anchors));
    players.push({ player, truth, own: [] as number[], global: [] as number[], deals: [] as number[] });
  }

  const evidence = new Evidence(calibrationRows());
  const truths = players.map(({ truth }) => truth);
  const agreement = (values: number[]) => rankCorrelation(values, truths);
  const report = [];
  for (let matches = 1; matches <= Math.max(...CHECKPOINTS); matches++) {
    for (const { player, own, global, deals } of players) {
      const cell = drawFrom(random, CELLS);
      const state = await playRanked(
        player,
        drawFrom(random, counterparts),
        cell,
        `${world} ${player.id} ${matches}`,
      );
      for (const side of ratedSides(state)) evidence.add(side);
      own.push(state.outcome!.scores![cell.role]);
      global.push(state.outcome!.scores!.global);
      deals.push(Number(state.outcome!.status === 'agreed'));
    }
    if (!CHECKPOINTS.includes(matches)) continue;
    const { skillOf, sigma } = evidence.fit();
    const ratings = players.map(({ player }) => skillOf('human', player.id).rating);
    report.push({
      matches,
      rating: agreement(ratings),
      meanScore: agreement(players.map(({ own }) => mean(own))),
      meanGlobal: agreement(players.map(({ global }) => mean(global))),
      coverage: mean(
        ratings.map((rating, i) => Number(Math.abs(rating - truths[i]!) <= marginOf(matches, sigma))),
      ),
      sigma,
      spread: Math.sqrt(mean(truths.map((truth) => (truth - mean(truths)) ** 2))),
      dealRate: mean(players.flatMap(({ deals }) => deals)),
    });
  }
  return report;
}
