import type { Server } from 'socket.io';
import type { Refusal } from '../../shared/protocol/refusal.ts';
import type { Sharing } from '../matches/sharing.ts';

export interface Limiter {
  /** Rejects with a RateLimiterRes if that is one too many. */
  consume(key: string): Promise<unknown>;
}

/** What the leader does alone. It is started again each time that this process becomes the leader. */
export interface Duty {
  start(): unknown;
  stop?(): unknown;
}

/**
 * The processes that make up one service: several on PostgreSQL, and only this one on SQLite.
 * One of them is the leader, and does what must be done in one place. Whatever passes between them is JSON.
 */
export interface Cluster {
  /** Whether this process is the leader now. */
  readonly leading: boolean;
  /** Whether it can reach the database. */
  readonly connected: boolean;
  /** Whether no process was serving when this one came. */
  readonly first: boolean;
  /** What matches need where other processes play them too. */
  readonly sharing?: Sharing;

  /** Gives the function that tells the other processes' `heard`. It is cheap, and a message may be lost. */
  hints<Message>(topic: string, heard: (message: Message) => void): (message: Message) => void;
  /** Tells the other processes that something they may have cached has changed. None misses it. */
  notify(topic: string, subject: string): void;
  onNotice(topic: string, heard: (subject: string) => unknown): void;
  /** Gives `answer` as a function that runs in the leader. If the leader dies meanwhile, it runs again in the next. */
  atLeader<Input, Output>(
    name: string,
    answer: (input: Input) => Promise<Output>,
  ): (input: Input) => Promise<Output | Refusal>;
  whileLeading(duty: Duty): void;
  /** Counts a minute's uses over all processes. A `rough` one asks no database, and may be a moment behind. */
  limiter(name: string, perMinute: number, rough: boolean): Limiter;

  /** Connects this process's sockets to the others'. */
  attach(io: Pick<Server, 'adapter' | 'on' | 'serverSideEmit'>): Promise<void>;
  /** Takes up this process's share of the work. */
  start(): Promise<void>;
  /** Ends all work in the background. Turns under way stay this process's until `close`. */
  stop(): Promise<void>;
  close(): Promise<void>;
}
