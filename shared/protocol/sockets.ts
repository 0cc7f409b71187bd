import { z } from 'zod';
import { Id, Seat, Turn, type Update, type View } from './match.ts';
import type { Refusal } from './refusal.ts';

export const MatchRef = z.object({ matchId: Id });
export const MatchTurn = Turn.extend(MatchRef.shape);
export const Typing = MatchRef.extend({ to: Seat });

/** Lists that a page can follow. The server says when one has changed, and the page fetches it again. */
export const FeedRef = z.object({ feed: z.string().regex(/^[a-z-]{1,30}(:[\w.-]{1,60})?$/) });
export type Feed = z.infer<typeof FeedRef>['feed'];

type Ack<T> = (answer: T | Refusal) => void;

export interface ClientEvents {
  'match:watch': (payload: z.infer<typeof MatchRef>, ack: Ack<{ match: View }>) => void;
  'match:unwatch': (payload: z.infer<typeof MatchRef>) => void;
  'match:move': (payload: z.infer<typeof MatchTurn>, ack: Ack<{ update: Update }>) => void;
  'match:typing': (payload: z.infer<typeof Typing>) => void;
  'feed:watch': (payload: { feed: Feed }) => void;
  'feed:unwatch': (payload: { feed: Feed }) => void;
}

export interface ServerEvents {
  'match:update': (update: Update) => void;
  'match:typing': (typing: { matchId: string; seat: string }) => void;
  'feed:changed': (change: { feed: Feed }) => void;
}
