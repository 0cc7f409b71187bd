import { createContext, use, type ReactNode } from 'react';
import type { View } from '../../shared/protocol/match.ts';
import type { Draft } from '../composer/drafts.ts';
import type { ExplicitMove, readDraft } from '../composer/read-draft.ts';

export interface Sent {
  /** The turn's key, as its event stores it. */
  key: string;
  move: ExplicitMove;
  /** What was in the composer: the text, any correction, and whether any of it was pasted. */
  draft: Draft;
  /** How the text read before any correction; null if there was none. */
  reading: ReturnType<typeof readDraft>;
}

/** What the page around a table adds to it. */
export interface Host {
  /** Above the table. */
  banner?: ReactNode;
  /** On the result card, in place of "Play again". */
  ending?: (view: View) => ReactNode;
  /** Leaves out the review and the rest of the coaching after the match. */
  uncoached?: boolean;
  onSent?: (sent: Sent) => void;
}

export const HostContext = createContext<Host | undefined>(undefined);

/** Undefined where the table is a page of its own. */
export const useHost = (): Host | undefined => use(HostContext);
