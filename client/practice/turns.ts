import type { Action } from '../../shared/protocol/match.ts';
import type { FullReview, Mark } from '../../shared/protocol/practice.ts';
import { worstFirst } from './marks.tsx';

/** A review, at one of the player's turns. */
export interface AtTurn {
  full: FullReview;
  step: number;
  onStep: (step: number) => void;
}

export const ACTIONS: Record<Action, { name: string; did: string }> = {
  offer: { name: 'Offer', did: 'offered' },
  accept: { name: 'Accept', did: 'accepted' },
  reject: { name: 'Decline', did: 'declined' },
  talk: { name: 'Talk', did: 'wrote' },
  quit: { name: 'Leave', did: 'walked away' },
};

export const tabId = (step: number): string => `turn-${step}`;

/** The marks on the messages at these places. */
export const marksOn = (indexes: number[], marks: Mark[]): Mark[] =>
  worstFirst(marks.filter(({ index }) => index !== null && indexes.includes(index)));
