/** A matrix X of zeros and ones, known only by what it does. */
export interface Design {
  /** Adds XᵀX·vector to `sum`. */
  addNormalProduct(vector: Float64Array, sum: Float64Array): void;
  /** The diagonal of XᵀX. */
  counts: ArrayLike<number>;
  /** Xᵀy. */
  totals: ArrayLike<number>;
  penalties: ArrayLike<number>;
}

const TOLERANCE = 1e-9;
const MAX_STEPS = 300;

const dot = (one: Float64Array, other: Float64Array) =>
  one.reduce((sum, value, i) => sum + value * other[i]!, 0);

/** Solves (XᵀX + Λ)β = Xᵀy by conjugate gradients. Unknowns that `start` lacks begin at zero. */
export function solveRidge(design: Design, start: Float64Array): Float64Array {
  const { counts, totals, penalties } = design;
  const times = (vector: Float64Array) => {
    const product = vector.map((value, i) => value * penalties[i]!);
    design.addNormalProduct(vector, product);
    return product;
  };
  const precondition = (vector: Float64Array) =>
    vector.map((value, i) => value / (counts[i]! + penalties[i]!));

  const beta = new Float64Array(totals.length);
  beta.set(start);
  const residual = times(beta).map((value, i) => totals[i]! - value);
  let direction = precondition(residual);
  let size = dot(residual, direction);
  for (let step = 0; step < MAX_STEPS && size >= TOLERANCE; step++) {
    const bent = times(direction);
    const length = size / dot(direction, bent);
    for (let i = 0; i < beta.length; i++) {
      beta[i]! += length * direction[i]!;
      residual[i]! -= length * bent[i]!;
    }
    const steepest = precondition(residual);
    const [before, last] = [size, direction];
    size = dot(residual, steepest);
    direction = steepest.map((value, i) => value + (size / before) * last[i]!);
  }
  return beta;
}
