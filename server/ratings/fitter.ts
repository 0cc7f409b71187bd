import type { Database } from 'better-sqlite3';
import type { SeatKind } from '../../shared/protocol/match.ts';
import { calibrationRows } from '../../shared/ratings/calibration.ts';
import { Evidence, type Observation, type Skill } from '../../shared/ratings/evidence.ts';
import type { Write } from '../db/group-commit.ts';
import { refitEntry } from '../db/rating-writes.ts';
import { weekOf } from '../leaderboard/boards.ts';
import { stored, termWrites } from './terms.ts';

type Entry = Skill & { entrantId: string; kind: SeatKind; results: number };

const RESULTS = `SELECT "id", "entrantId", "kind", "opponentId", "opponentKind", "scenario", "role", "share"
  FROM "RatedResult" WHERE "id" > ? ORDER BY "id"`;
const ENTRIES = `SELECT "entrantId", "kind", "rating", "ease", "results" FROM "Entry" WHERE "period" = ''`;

/** Fits a database's results, of which it reads only the new ones. It blocks, so it belongs in a worker. */
export class Fitter {
  #evidence = new Evidence(calibrationRows());
  #lastId = 0;

  constructor(private readonly sqlite: Database) {}

  /** The writes that bring the stored ratings up to date. */
  refit(now: number): Write[] {
    const entries = this.sqlite.transaction(() => this.#catchUp())();
    const fit = this.#evidence.fit();
    const week = weekOf(now);
    const moves = entries.flatMap((entry) => {
      const { rating, ease } = stored(fit.skillOf(entry.kind, entry.entrantId));
      const still = rating === entry.rating && ease === entry.ease;
      return still ? [] : [refitEntry(entry.entrantId, rating, entry.rating, ease, week)];
    });
    return [...termWrites(fit), ...moves];
  }

  #catchUp(): Entry[] {
    const entries = this.sqlite.prepare<[], Entry>(ENTRIES).all();
    this.#readResults();
    // Holding more than the entries count means that some were erased.
    if (this.#evidence.size > entries.reduce((sum, { results }) => sum + results, 0)) {
      this.#evidence = new Evidence(calibrationRows());
      this.#lastId = 0;
      this.#readResults();
    }
    return entries;
  }

  #readResults(): void {
    for (const row of this.sqlite
      .prepare<number, Observation & { id: number }>(RESULTS)
      .iterate(this.#lastId)) {
      this.#evidence.add(row);
      this.#lastId = row.id;
    }
  }
}
