import { createContext, use } from 'react';
import type { Briefing } from '../../shared/protocol/briefing.ts';
import type { Message, View } from '../../shared/protocol/match.ts';
import type { Commentary } from '../../shared/protocol/watch.ts';
import type { Failure } from '../net/http.ts';
import type { LiveMatch, Pending } from './live-match.ts';

interface TableState {
  view: View;
  briefing: Briefing;
  /** Only for those who see every secret. */
  commentary: Commentary | undefined;
  live: LiveMatch;
  typing: string[];
  refusal: Failure | undefined;
  /** The viewer's turn, sent but not yet in the view. */
  pending: Pending | undefined;
  /** Whether the viewer's limit, and all that would give it away, is hidden from onlookers. */
  covered: boolean;
  setCovered: (covered: boolean) => void;
  /** The message under the pointer, in the transcript or on the chart. */
  spotlight: { message: Message; on: 'chart' | 'transcript' } | undefined;
  setSpotlight: (spotlight: TableState['spotlight']) => void;
}

export type Spotlight = TableState['spotlight'];

export const TableContext = createContext<TableState | null>(null);

export const useTable = (): TableState => use(TableContext) as TableState;
