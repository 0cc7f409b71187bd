import type { Aside, Intervention } from '../../../shared/protocol/match.ts';

/** Reports count by these names, so they never change. */
export type InterventionKind =
  | 'asked-again'
  | 'unusable-reply'
  | 'ambiguous-price'
  | 'unclear-terms'
  | 'no-partner'
  | 'illegal-move'
  | 'beyond-limit'
  | 'unit-slip'
  | 'asking-price'
  | 'schedule'
  | 'backtrack'
  | 'worse-than-table'
  | 'near-miss'
  | 'deadlock'
  | 'early-quit'
  | 'fallback'
  | 'delegate-accept'
  | 'second-accept'
  | 'words-mismatch'
  | 'stated-limit'
  | 'limit-guess'
  | 'stray-figure'
  | 'note-in-message'
  | 'sentence-left-out'
  | 'plain-sentence';

export type Log = (kind: InterventionKind, detail: string) => void;

/** The interventions of one turn, in the order of its threads, however their replies arrive. */
export class Interventions {
  private readonly threads: Intervention[][] = [];

  logFor(choices: string[], movesInTurn: number): Log {
    const logged: Intervention[] = [];
    const prefix = movesInTurn > 1 ? `${choices.join()}: ` : '';
    this.threads.push(logged);
    return (kind, detail) => {
      if (!logged.some((earlier) => earlier.kind === kind)) logged.push({ kind, detail: prefix + detail });
    };
  }

  aside(): Aside {
    const interventions = this.threads.flat();
    return interventions.length > 0 ? { interventions } : {};
  }
}
