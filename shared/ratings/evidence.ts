import { SeatKind } from '../protocol/match.ts';
import type { RatedSide } from './results.ts';
import { solveRidge } from './ridge.ts';
import { CENTRE, DEFAULT_SIGMA, POINTS, SHRINKAGE } from './scale.ts';
import { ANCHORS, cellIndex, CELLS } from './season.ts';

export type Observation = Omit<RatedSide, 'ending'>;

export interface Skill {
  rating: number;
  /** The share that others gain by having this entrant as their counterpart. */
  ease: number;
}

export interface Fit {
  sigma: number;
  /** By cell: the share that someone rated 1500 gets against a counterpart of no ease. */
  pars: number[];
  /** With no results, or no id, an entrant has its kind's. */
  skillOf(kind: SeatKind, entrantId?: string): Skill;
}

/** A kind is held towards the others, or the first person to play would set every newcomer's rating. */
export const PENALTY = { cell: 0.01, kind: 40, entrant: SHRINKAGE };
const ROWS_FOR_SIGMA = 200;

// The unknowns: the cells, then a pair for each kind, then a pair for each entrant. A pair is a skill and an ease.
const kindColumn = (kind: SeatKind) => CELLS.length + 2 * SeatKind.options.indexOf(kind);
const ROW_WIDTH = 5;

/** Results, and their fit: share = cell + own kind + own skill + counterpart's kind + counterpart's ease. */
export class Evidence {
  readonly #entrants = new Map<string, number>();
  readonly #penalties = [
    ...CELLS.map(() => PENALTY.cell),
    ...SeatKind.options.flatMap(() => [PENALTY.kind, PENALTY.kind]),
  ];
  readonly #counts = this.#penalties.map(() => 0);
  readonly #totals = this.#penalties.map(() => 0);
  /** The columns of each row's five ones. */
  #ones = new Int32Array(1024 * ROW_WIDTH);
  readonly #shares: number[] = [];
  readonly #given: number;
  #beta: Float64Array = new Float64Array();

  /** `given` rows are fitted like any others, but they are means, and so say nothing of the spread. */
  constructor(given: readonly Observation[] = []) {
    for (const row of given) this.add(row);
    this.#given = given.length;
  }

  /** The number of rows added. */
  get size(): number {
    return this.#shares.length - this.#given;
  }

  add({ entrantId, kind, opponentId, opponentKind, scenario, role, share }: Observation): void {
    const columns = [
      cellIndex(scenario, role),
      kindColumn(kind),
      this.#columnOf(entrantId),
      kindColumn(opponentKind) + 1,
      this.#columnOf(opponentId) + 1,
    ];
    const at = this.#shares.length * ROW_WIDTH;
    if (at === this.#ones.length) {
      const full = this.#ones;
      this.#ones = new Int32Array(2 * at);
      this.#ones.set(full);
    }
    this.#ones.set(columns, at);
    this.#shares.push(share);
    for (const column of columns) {
      this.#counts[column]!++;
      this.#totals[column]! += share;
    }
  }

  /** Starts from the last fit, so a few more rows take few steps. */
  fit(): Fit {
    const design = {
      addNormalProduct: this.#addNormalProduct.bind(this),
      counts: this.#counts,
      totals: this.#totals,
      penalties: this.#penalties,
    };
    const beta = (this.#beta = solveRidge(design, this.#beta));
    const term = (offset: 0 | 1, kind: SeatKind, entrantId = '') => {
      const own = this.#entrants.get(entrantId) ?? beta.length;
      return beta[kindColumn(kind) + offset]! + (beta[own + offset] ?? 0);
    };
    const anchor = ANCHORS.reduce((sum, id) => sum + term(0, 'bot', id), 0) / ANCHORS.length;
    return {
      sigma: this.#sigma(beta),
      pars: CELLS.map((_, cell) => beta[cell]! + anchor),
      skillOf: (kind, entrantId) => ({
        rating: CENTRE + POINTS * (term(0, kind, entrantId) - anchor),
        ease: term(1, kind, entrantId),
      }),
    };
  }

  #columnOf(entrantId: string): number {
    let column = this.#entrants.get(entrantId);
    if (column === undefined) {
      this.#entrants.set(entrantId, (column = this.#penalties.length));
      this.#penalties.push(PENALTY.entrant, PENALTY.entrant);
      this.#counts.push(0, 0);
      this.#totals.push(0, 0);
    }
    return column;
  }

  #predict(row: number, vector: Float64Array): number {
    let sum = 0;
    for (let at = row * ROW_WIDTH; at < (row + 1) * ROW_WIDTH; at++) sum += vector[this.#ones[at]!]!;
    return sum;
  }

  #addNormalProduct(vector: Float64Array, sum: Float64Array): void {
    for (let row = 0; row < this.#shares.length; row++) {
      const predicted = this.#predict(row, vector);
      for (let at = row * ROW_WIDTH; at < (row + 1) * ROW_WIDTH; at++) sum[this.#ones[at]!]! += predicted;
    }
  }

  #sigma(beta: Float64Array): number {
    if (this.size < ROWS_FOR_SIGMA) return DEFAULT_SIGMA;
    let squares = 0;
    for (let row = this.#given; row < this.#shares.length; row++)
      squares += (this.#shares[row]! - this.#predict(row, beta)) ** 2;
    return Math.sqrt(squares / this.size);
  }
}
