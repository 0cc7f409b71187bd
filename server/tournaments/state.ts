import { isServerAgent, type SeatSetup } from '../../shared/engine/state.ts';
import type { SeatKind } from '../../shared/protocol/match.ts';
import type {
  LogEntry,
  OwnScenario,
  TournamentPlan,
  TournamentStatus,
} from '../../shared/protocol/tournaments.ts';

export interface Entry {
  /** An agent's id or a player's. */
  id: string;
  kind: SeatKind;
  /** An agent's. A player's is looked up each time, since it can be changed, hidden or erased. */
  name?: string;
  /** The model that it asks, as that was at the start. A bot that a model speaks for has one too. */
  version?: string;
  withdrawnIn?: number;
}

/** All that is stored of a tournament, apart from its matches. */
export interface TournamentState {
  plan: Omit<TournamentPlan, 'entrants'>;
  ownScenarios?: OwnScenario[];
  status: TournamentStatus;
  createdAt: number;
  /** Every draw comes from it. It never leaves the server. */
  secret: string;
  /** From the start on, in the order of the draw. */
  entries: Entry[];
  /** The pairs of each Swiss or knockout round so far. A round robin's follow from its size. */
  drawn: [number | null, number | null][][];
  /** What the trial moves cost, in millionths of a dollar. */
  trialMicros: number;
  fault?: string;
  log: LogEntry[];
}

export const isPlayer = ({ kind }: Entry): boolean => !isServerAgent(kind);

export const playerIds = ({ entries }: TournamentState): string[] =>
  entries.filter(isPlayer).map(({ id }) => id);

export const hasModels = ({ entries }: TournamentState): boolean => entries.some(({ version }) => version);

/** Only an agent that asks a model has an `entrant` apart from its id. */
export const asksModel = ({ entrant }: SeatSetup): boolean => entrant !== undefined;

/** A bot that no model speaks for: it answers at once, and in set phrases. */
export const isPlainBot = (seat: SeatSetup): boolean => seat.kind === 'bot' && !asksModel(seat);

export const logged = ({ log }: TournamentState, what: LogEntry['what'], entrant?: number): LogEntry[] => [
  ...log,
  { at: Date.now(), what, entrant },
];
