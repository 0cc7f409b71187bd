import type { TournamentView } from '../../shared/protocol/tournaments.ts';
import { meetingsOf, type Meeting } from '../../shared/tournaments/meetings.ts';
import { matchCount, roundCount, type Game } from '../../shared/tournaments/schedule.ts';
import type { Director } from './director.ts';
import { forecastOf } from './forecast.ts';
import { gameRow } from './games.ts';
import { tableOf } from './table.ts';
import type { Tournament } from './tournament.ts';

const LATEST = 8;
/** However many watch, working out the tables takes at most one part in this many of the server's time. */
const REST_FACTOR = 20;

type Snapshot = ReturnType<typeof takeSnapshot>;

const snapshots = new WeakMap<
  Director,
  { revision: number; state: object; goodUntil: number; snapshot: Snapshot }
>();

/** All that follows from the results, worked out once for every viewer. */
export function snapshotOf(director: Director): Snapshot {
  const { revision, tournament, services } = director;
  const last = snapshots.get(director);
  const began = performance.now();
  if (last?.state === tournament.state && (last.revision === revision || began < last.goodUntil)) {
    if (last.revision !== revision) services.feeds.changed(`tournament:${tournament.id}`);
    return last.snapshot;
  }
  const snapshot = takeSnapshot(director);
  const goodUntil = began + (performance.now() - began) * REST_FACTOR;
  snapshots.set(director, { revision, state: tournament.state, goodUntil, snapshot });
  return snapshot;
}

function takeSnapshot({ tournament, services }: Director) {
  const { field, state } = tournament;
  const meetings = meetingsOf(field);
  const counted = meetings.flatMap(({ played }) => played);
  const left = tournament.gamesLeft();
  const gamesLeft = state.entries.map(() => 0);
  for (const place of left.flatMap(({ buyer, seller }) => [buyer, seller]))
    gamesLeft[place] = (gamesLeft[place] ?? 0) + 1;
  const micros = [...tournament.micros.values()].reduce((sum, cost) => sum + cost, state.trialMicros);
  const newestFirst = counted.toSorted((one, other) => other.result.endedAt - one.result.endedAt);
  return {
    counted,
    gamesLeft,
    shared: {
      ...tableOf(tournament, meetings),
      forecast: forecastOf(state, services.agents),
      spentUsd: micros / 1e6,
      progress: progressOf(tournament, meetings, left),
      latest: newestFirst.slice(0, LATEST).map(gameRow),
    },
  };
}

function progressOf(
  { field, state, voided }: Tournament,
  meetings: Meeting[],
  left: Game[],
): TournamentView['progress'] {
  const size = state.entries.length;
  const rounds = roundCount(field, size);
  const contested = meetings.filter((meeting) => meeting.state === 'playing' || meeting.state === 'played');
  const drawn = contested.length * 2 * (field.rounds[0]?.scenarios.length ?? 0);
  const roundsToDraw = rounds - field.rounds.length;
  const present = state.entries.filter(({ withdrawnIn }) => !withdrawnIn).length;
  const toDraw = field.format === 'knockout' ? 2 ** roundsToDraw - 1 : roundsToDraw * Math.floor(present / 2);
  return {
    round: left[0]?.round ?? contested.findLast(({ played }) => played.length > 0)?.round ?? 0,
    rounds,
    played:
      state.status === 'finished'
        ? contested.reduce((sum, { played }) => sum + played.length, 0)
        : drawn - left.length,
    total:
      state.status === 'entering' ? matchCount(field, size) : drawn + toDraw * 2 * field.scenarios.length,
    voided: voided.size,
  };
}
