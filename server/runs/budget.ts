interface Claim {
  micros: number;
  granted: () => void;
}

/** A sum that is never passed: work starts only while its worst case, and that of all work under way, fits. */
export class Budget {
  #held = 0;
  #claims: Claim[] = [];

  constructor(
    private readonly capMicros: number,
    private chargedMicros: number,
    /** Called when nothing is under way and no waiting claim fits, with the smallest of them. */
    private readonly onExhausted: (neededMicros: number) => void,
  ) {}

  get leftMicros(): number {
    return this.capMicros - this.chargedMicros;
  }

  /** Waits until the worst case fits. Each claim that is granted must be settled. */
  claim(micros: number): Promise<void> {
    return new Promise((granted) => {
      this.#claims.push({ micros, granted });
      this.#grant();
    });
  }

  settle(claimedMicros: number, chargeMicros: number): void {
    this.#held -= claimedMicros;
    this.chargedMicros += chargeMicros;
    this.#grant();
  }

  #grant(): void {
    this.#claims = this.#claims.filter(({ micros, granted }) => {
      if (this.#held + micros > this.leftMicros) return true;
      this.#held += micros;
      granted();
      return false;
    });
    if (this.#held === 0 && this.#claims.length > 0) {
      this.onExhausted(Math.min(...this.#claims.map(({ micros }) => micros)));
    }
  }
}
