import type { SeatKind } from '../../shared/protocol/match.ts';
import { calibrationRows } from '../../shared/ratings/calibration.ts';
import { Evidence, type Observation, type Skill } from '../../shared/ratings/evidence.ts';
import type { Write } from '../db/group-commit.ts';
import { refitEntry } from '../db/rating-writes.ts';
import type { Query, Reader } from '../db/reader.ts';
import { weekOf } from '../leaderboard/boards.ts';
import { stored, termWrites } from './terms.ts';

type Entry = Skill & { entrantId: string; kind: SeatKind; results: number };

const PAGE = 10_000;
/** Commits that add results take turns, so no id can turn up behind one that has been read. */
const RESULTS = `SELECT "id", "entrantId", "kind", "opponentId", "opponentKind", "scenario", "role", "share"
  FROM "RatedResult" WHERE "id" > ? ORDER BY "id" LIMIT ${PAGE}`;
const ENTRIES = `SELECT "entrantId", "kind", "rating", "ease", "results" FROM "Entry" WHERE "period" = ''`;

/** Fits a database's results, of which it reads only the new ones. It blocks, so it belongs in a worker. */
export class Fitter {
  #evidence = new Evidence(calibrationRows());
  #lastId = 0;

  constructor(private readonly reader: Reader) {}

  /** The writes that bring the stored ratings up to date. */
  async refit(now: number): Promise<Write[]> {
    const entries = await this.reader.snapshot((query) => this.#catchUp(query));
    const fit = this.#evidence.fit();
    const week = weekOf(now);
    const moves = entries.flatMap((entry) => {
      const { rating, ease } = stored(fit.skillOf(entry.kind, entry.entrantId));
      const still = rating === entry.rating && ease === entry.ease;
      return still ? [] : [refitEntry(entry.entrantId, rating, entry.rating, ease, week)];
    });
    return [...termWrites(fit), ...moves];
  }

  async #catchUp(query: Query): Promise<Entry[]> {
    const entries = await query<Entry>(ENTRIES);
    await this.#readResults(query);
    // Holding more than the entries count means that some were erased.
    if (this.#evidence.size > entries.reduce((sum, { results }) => sum + results, 0)) {
      this.#evidence = new Evidence(calibrationRows());
      this.#lastId = 0;
      await this.#readResults(query);
    }
    return entries;
  }

  async #readResults(query: Query): Promise<void> {
    for (let more = true; more;) {
      const rows = await query<Observation & { id: number }>(RESULTS, this.#lastId);
      for (const row of rows) {
        this.#evidence.add(row);
        this.#lastId = row.id;
      }
      more = rows.length === PAGE;
    }
  }
}
