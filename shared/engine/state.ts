import type { Briefing } from '../protocol/briefing.ts';
import type {
  Aside,
  Contest,
  Delegation,
  Proposal,
  EndCause,
  Message,
  Mode,
  Outcome,
  Override,
  Role,
  Rules,
  SeatKind,
  SeatView,
  Status,
  View,
} from '../protocol/match.ts';
import type { Term, Valuation } from '../protocol/terms.ts';

/** Stored matches replay under the version that they record. Raise it when a replay could come out differently. */
export const RULES_VERSION = 1;

export interface SeatSetup {
  seat: string;
  kind: SeatKind;
  /** The player or agent who sits here from the start; null for a seat that waits for an invite. */
  occupant: string | null;
  limitCents: number;
  askingCents?: number;
  valuation?: Valuation;
  /** For an agent's own draws. It is drawn apart from every limit, so an agent's habits give none away. */
  seed: number;
  closesByFallback?: boolean;
  /** Who gets the result on the boards, where that is not just the occupant: a model with its prompt and guards. */
  entrant?: string;
  /** What a study tells the other seats about this one, in place of the truth. */
  shownAs?: { name: string; kind: SeatView['kind'] };
}

/** All that is fixed when a match is made. With its events, it gives the whole match. */
export interface Setup {
  id: string;
  task: string;
  rules: Rules;
  rulesVersion: number;
  mode: Mode;
  opener: Role;
  maxRounds: number;
  legs: number;
  /** The public factor on every sum of money in the task. */
  scale: number;
  /** Absent in a match on price alone. */
  terms?: Term[];
  /** An ISO 4217 code; US dollars when absent. */
  currency?: string;
  seats: SeatSetup[];
  overrides: Override[];
  openThreads: boolean;
  turnSeconds: number | null;
  paceMs: number;
  /** Settles which of several deals stands, where that is left to chance. */
  seed: number;
  createdAt: number;
  /** The whole briefing of a match whose task is not in the catalog. */
  words?: Briefing;
  /** The person for whom an agent holds this seat. The match is private to them, and they see it from that seat. */
  patron?: { playerId: string; seat: string };
  contest?: Contest;
  /** Until a `revealed` event, keeps every secret, and the scores too, since a score and a price give a limit. */
  holdsReveal?: boolean;
  /** Until a `revealed` event, only those with a seat can open the match. */
  private?: boolean;
  /** One to one only. */
  freeTalk?: boolean;
  allowsDelegation?: boolean;
  /** In a study, the one model that can take a seat. */
  delegateModel?: string;
  /** When absent, a person who is about to pass their own limit is warned. */
  pastLimit?: View['pastLimit'];
}

export type PlayedMove = Pick<Message, 'to' | 'action' | 'priceCents' | 'terms' | 'text' | 'conditional'>;

/** What only the server's own agents add to a turn. */
export type Backstage = Aside & { fallback?: boolean; delegated?: boolean };

export type LeaveCause = Extract<EndCause, 'walked-away' | 'clock' | 'abandoned'>;
export type VoidCause = Extract<EndCause, 'cancelled' | 'agent-fault'>;

export type MatchEvent = { at: number } & (
  | { type: 'joined'; seat: string; occupant: string; kind?: 'remote' }
  | ({ type: 'moved'; seat: string; key: string; moves: PlayedMove[] } & Backstage)
  | { type: 'left'; seat: string; cause: LeaveCause }
  | { type: 'said'; seat: string; key: string; text: string }
  | { type: 'delegated'; seat: string; delegation: Delegation }
  | { type: 'proposed'; seat: string; proposal: Proposal }
  | { type: 'reclaimed'; seat: string }
  | { type: 'revealed'; staysPrivate?: boolean }
  /** An admin takes the match off every public page, or puts it back. */
  | { type: 'moderated'; hidden: boolean }
  | { type: 'paused'; fault: string; byOrganiser?: boolean }
  | { type: 'extended'; seats: string[]; seconds: number }
  | { type: 'time-called' }
  /** Also restarts the turn clock of a match that was not paused, after the server was down. */
  | { type: 'resumed' }
  | { type: 'voided'; cause: VoidCause }
);

/** A round has the opener's phase and then the answers. After the last round there may be a final reply. */
export type Phase = 'opening' | 'answering' | 'final';

export interface MatchState {
  setup: Setup;
  occupants: Readonly<Record<string, string>>;
  status: Status;
  leg: number;
  round: number;
  phase: Phase;
  /** The seats that still owe a move in this phase, each with the counterparts it is to address. */
  due: Readonly<Record<string, string[]>>;
  /** When the present wait began: what the turn clock counts from. */
  since: number;
  /** When each delegated seat last came back to its person. Its own clock counts from then, if that is later. */
  handedBack: Readonly<Record<string, number>>;
  messages: readonly Message[];
  /** Moves of this phase, kept from everyone but their authors until the whole side has moved. */
  sealed: readonly Message[];
  gone: readonly string[];
  /** The seats whose acceptance in this phase was made by code. */
  fellBack: readonly string[];
  /** The seat and key of every turn played. */
  keys: readonly string[];
  delegations: Readonly<Record<string, Delegation>>;
  /** Each delegate's latest proposal. One for an earlier turn means nothing. */
  proposals: Readonly<Record<string, Proposal>>;
  /** The seat of every hand-over so far. */
  handovers: readonly string[];
  held: boolean;
  private: boolean;
  hidden: boolean;
  fault: string | null;
  suspended: boolean;
  /** Added to each of a seat's turn clocks. */
  extraSeconds: Readonly<Record<string, number>>;
  /** The results of finished legs. */
  results: readonly Outcome[];
  outcome: Outcome | null;
  /** By seat, and for spectators. */
  revisions: Readonly<Record<string, number>>;
}

export const SPECTATOR = 'spectator';
/** Whoever runs the match's class or study. */
export const ORGANISER = 'organiser';

export const isServerAgent = (kind: SeatView['kind']): boolean => kind === 'bot' || kind === 'model';

export function seatSetup(setup: Setup, seat: string): SeatSetup {
  const found = setup.seats.find((candidate) => candidate.seat === seat);
  if (!found) throw new Error(`Match ${setup.id} has no seat ${seat}.`);
  return found;
}

/** The `leg` that this leg's messages carry. */
export const legTag = (state: MatchState): number | undefined =>
  state.setup.legs > 1 ? state.leg : undefined;

/** Every move is compared with all earlier keys, and V8 compares a joined string far faster than a template's. */
export const turnKey = (seat: string, key: string): string => [seat, key].join(':');
