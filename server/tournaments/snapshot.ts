import type { TournamentView } from '../../shared/protocol/tournaments.ts';
import { meetingsOf, type Field, type Meeting, type Played } from '../../shared/tournaments/meetings.ts';
import { matchCount, roundCount } from '../../shared/tournaments/schedule.ts';
import { standingsOf } from '../../shared/tournaments/standings.ts';
import type { Steps } from '../../shared/tournaments/steps.ts';
import { inSlices } from '../giving-way.ts';
import type { Director } from './director.ts';
import { forecastOf } from './forecast.ts';
import { gameRow } from './games.ts';
import type { TournamentState } from './state.ts';
import { tableOf } from './table.ts';

const LATEST = 8;
/** About twenty times what a game adds to the work, which so takes a twentieth of the server's time at most. */
const REST_MS_A_GAME = 0.1;

export type Snapshot = ReturnType<typeof takeSnapshot> extends Steps<infer Value> ? Value : never;

const snapshots = new WeakMap<
  Director,
  { revision: number; state: object; goodUntil: number; snapshot: Promise<Snapshot> }
>();

/** All that follows from the results, worked out once for every viewer. */
export function snapshotOf(director: Director): Promise<Snapshot> {
  const { revision, tournament, services } = director;
  const { state } = tournament;
  const last = snapshots.get(director);
  if (last?.state === state && (last.revision === revision || performance.now() < last.goodUntil)) {
    if (last.revision !== revision) services.feeds.changed(`tournament:${tournament.id}`);
    return last.snapshot;
  }
  const taken = { revision, state, goodUntil: Infinity, snapshot: inSlices(takeSnapshot(director)) };
  snapshots.set(director, taken);
  return taken.snapshot.finally(() => {
    const games = state.status === 'entering' ? 0 : matchCount(state.plan, state.entries.length);
    taken.goodUntil = performance.now() + games * REST_MS_A_GAME;
  });
}

/** Results may arrive between its steps, so each game is looked up once, and all else follows from `meetings`. */
function* takeSnapshot({ tournament, services }: Director) {
  const { field, state } = tournament;
  const meetings = yield* meetingsOf(field);
  const placings = yield* standingsOf(field, meetings);
  const table = yield* tableOf(field, meetings, placings, tournament.micros);
  const tally = yield* tallyOf(field, meetings);
  const micros = [...tournament.micros.values()].reduce((sum, cost) => sum + cost, state.trialMicros);
  return {
    counted: tally.counted,
    placings,
    gamesLeft: state.status === 'finished' ? [] : tally.leftOf,
    shared: {
      ...table,
      forecast: forecastOf(state, services.agents),
      spentUsd: micros / 1e6,
      progress: { ...progressOf(field, state, tally), voided: tournament.voided.size },
      latest: tally.latest.map(gameRow),
    },
  };
}

interface Tally {
  /** In the order of play. */
  counted: Played[];
  /** Newest first. */
  latest: Played[];
  /** How many of the games drawn so far still count. */
  drawn: number;
  /** How many of those have no result: in all, and by entrant. */
  left: number;
  leftOf: number[];
  /** The first with a game left. */
  openRound?: number;
}

function* tallyOf({ withdrawnIn }: Field, meetings: Meeting[]): Steps<Tally> {
  const tally: Tally = { counted: [], latest: [], drawn: 0, left: 0, leftOf: withdrawnIn.map(() => 0) };
  for (const { round, pair, played, games, gamesLeft } of meetings) {
    tally.counted.push(...played);
    tally.latest = [...tally.latest, ...played]
      .sort((one, other) => other.result.endedAt - one.result.endedAt)
      .slice(0, LATEST);
    tally.drawn += games;
    tally.left += gamesLeft;
    if (gamesLeft > 0) tally.openRound ??= round;
    for (const place of pair)
      if (place !== null) tally.leftOf[place] = (tally.leftOf[place] ?? 0) + gamesLeft;
    yield;
  }
  return tally;
}

function progressOf(
  field: Field,
  { entries, status }: TournamentState,
  { counted, drawn, left, openRound }: Tally,
): Omit<TournamentView['progress'], 'voided'> {
  const rounds = roundCount(field, entries.length);
  const roundsToDraw = rounds - field.rounds.length;
  const present = entries.filter(({ withdrawnIn }) => !withdrawnIn).length;
  const toDraw = field.format === 'knockout' ? 2 ** roundsToDraw - 1 : roundsToDraw * Math.floor(present / 2);
  const finished = status === 'finished';
  return {
    round: (finished ? undefined : openRound) ?? counted.at(-1)?.game.round ?? 0,
    rounds,
    played: finished ? counted.length : drawn - left,
    total:
      status === 'entering' ? matchCount(field, entries.length) : drawn + toDraw * 2 * field.scenarios.length,
  };
}
