import type { Role } from '../protocol/match.ts';
import { compare, meetingsOf, roleIn, type Field, type Meeting, type Played, type Side } from './meetings.ts';
import { bracket, inPairs, swissRound } from './pairing.ts';
import { roundCount, type Round } from './schedule.ts';
import type { Steps } from './steps.ts';

/** One game, from one entrant's chair. */
export interface Appearance extends Played {
  role: Role;
  side: Side;
  opponent: number;
}

export interface Placing {
  entrant: number;
  appearances: Appearance[];
  /** A meeting won or a bye is 1, and a draw is a half. */
  points: number;
  /** The sum of the points of those met: Buchholz's tie-break. */
  opponentPoints: number;
  meanShare: number | null;
  meanScore: number | null;
}

export function meanOf(values: (number | null)[]): number | null {
  const known = values.filter((value) => value !== null);
  return known.length > 0 ? known.reduce((sum, value) => sum + value, 0) / known.length : null;
}

/** Below any share and any score. */
const NO_RESULT = -1000;

/** Every entrant, best first, with the withdrawn last. */
export function* standingsOf(field: Field, meetings: Meeting[]): Steps<Placing[]> {
  const placings = field.withdrawnIn.map((_, entrant): Placing => ({
    entrant,
    appearances: [],
    points: 0,
    opponentPoints: 0,
    meanShare: null,
    meanScore: null,
  }));
  const both = ({ pair }: Meeting) => pair.flatMap((entrant) => placings[entrant ?? -1] ?? []);
  const unfinished = new Set<number>();
  for (const { state, round } of meetings) {
    if (state === 'playing') unfinished.add(round);
    yield;
  }
  for (const meeting of meetings) {
    for (const placing of both(meeting)) {
      placing.appearances.push(...meeting.played.map((played) => appearanceOf(played, placing.entrant)));
      // A bye would put its holder on top before anyone else had finished.
      if (meeting.state !== 'bye' || !unfinished.has(meeting.round))
        placing.points += pointsFrom(meeting, placing.entrant);
    }
    yield;
  }
  for (const meeting of meetings) {
    yield;
    const [one, other] = both(meeting);
    if (!one || !other || meeting.state === 'playing') continue;
    one.opponentPoints += other.points;
    other.opponentPoints += one.points;
  }
  for (const placing of placings) {
    placing.meanShare = meanOf(placing.appearances.map(({ side }) => side.share));
    placing.meanScore = meanOf(placing.appearances.map(({ side }) => side.score));
    yield;
  }

  const merits = ({ entrant, points, opponentPoints, meanShare, meanScore }: Placing) => [
    Number(field.withdrawnIn[entrant] === undefined),
    field.format === 'round-robin' ? 0 : points,
    field.format === 'swiss' ? opponentPoints : 0,
    meanShare ?? NO_RESULT,
    meanScore ?? NO_RESULT,
    -entrant,
  ];
  return placings.sort((one, other) => {
    const theirs = merits(other);
    return merits(one).reduce((order, merit, index) => order || compare(theirs[index] ?? 0, merit), 0);
  });
}

function appearanceOf({ game, result }: Played, entrant: number): Appearance {
  const role = roleIn(game, entrant);
  return { game, result, role, side: result[role], opponent: role === 'buyer' ? game.seller : game.buyer };
}

const pointsFrom = ({ state, winner }: Meeting, entrant: number): number =>
  winner === entrant ? 1 : state === 'played' && winner === null ? 0.5 : 0;

/** The Swiss or knockout round that follows those played, unless the tournament is over. */
export function* nextRound(field: Field): Steps<Round | undefined> {
  const { format, scenarios, rounds, withdrawnIn } = field;
  if (format === 'round-robin' || rounds.length >= roundCount(field, withdrawnIn.length)) return undefined;
  const meetings = yield* meetingsOf(field);
  if (format === 'knockout') {
    const winners = meetings.flatMap(({ round, winner }) => (round === rounds.length ? [winner] : []));
    return { scenarios, pairs: rounds.length === 0 ? bracket(withdrawnIn.length) : inPairs(winners) };
  }
  const ranked = (yield* standingsOf(field, meetings))
    .map(({ entrant }) => entrant)
    .filter((entrant) => withdrawnIn[entrant] === undefined);
  const earlier = rounds.flatMap(({ pairs }) => pairs);
  return ranked.length > 1 ? { scenarios, pairs: yield* swissRound(ranked, earlier) } : undefined;
}
