import type { MatchEvent } from '../../shared/engine/state.ts';
import type { Write } from '../db/group-commit.ts';

/** Reads what other processes have added to a log. */
export type EventsAfter = (matchId: string, sequence: number) => Promise<MatchEvent[]>;

/** Has a match's clock looked at, once the time has come. */
export interface Alarms {
  set(matchId: string, at: number): void;
  /** An alarm that rings needlessly does no harm, so this may do nothing. */
  clear(matchId: string): void;
}

/** Says which process plays an agent's turn. */
export interface Leases {
  /** Gives this process the turns that a change makes due, and ends the leases of those that it ends. */
  writes(matchId: string, begun: string[], over: string[]): Write[];
  /** Succeeds unless another process holds it and is present. */
  claim(matchId: string, turn: string): Promise<boolean>;
  release(matchId: string, turn: string): Promise<void>;
  /** Whether this process is the leader. */
  leading(): boolean;
}

/** What a process does with its matches when the others, or their absence, call for it. */
export interface Follower {
  /** The length of each log that is in memory. */
  known(): [matchId: string, length: number][];
  /** Another process has committed this event or, with 0, made the match. */
  hear(matchId: string, sequence: number): Promise<unknown>;
  forget(matchId: string): void;
  ring(matchId: string): Promise<void>;
  /** Plays this turn, if it is due and nobody is playing it. */
  takeUp(matchId: string, turn: string): Promise<void>;
  /** No process could take moves for a while. */
  afterOutage(): Promise<void>;
}

/** All that matches need where several processes play them. */
export interface Sharing {
  eventsAfter: EventsAfter;
  alarms: Alarms;
  leases: Leases;
  /** Has the other processes forget a match. */
  deleted: (matchId: string) => void;
  /** Gives the function that tells the other processes of this one's commits. */
  join(follower: Follower): (matchId: string, sequence: number) => void;
}
