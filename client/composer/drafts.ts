import type { Package } from '../../shared/protocol/terms.ts';
import { readStored, store, useStored } from '../ui/use-stored.ts';

/** A move being written. `price`, `terms` and `action` are corrections, which outrank how the text reads. */
export interface Draft {
  text?: string;
  price?: string;
  terms?: Package;
  action?: 'talk' | 'reject';
  pasted?: boolean;
}

/** By counterpart. */
export type Drafts = Record<string, Draft>;

const keyOf = (matchId: string) => `drafts:${matchId}`;

export const useDrafts = (matchId: string) => useStored<Drafts>(keyOf(matchId));

export const forgetDrafts = (matchId: string): void => store(keyOf(matchId), undefined);

/** Takes words that have been sent out of the composer, and leaves anything typed since. */
export function dropSent(matchId: string, to: string, sent: string): void {
  const { [to]: draft, ...others } = readStored<Drafts>(keyOf(matchId)) ?? {};
  const text = (draft?.text ?? '').replace(sent, '').trim();
  store(keyOf(matchId), text ? { ...others, [to]: { text } } : others);
}

/** Puts a refused turn back in the composer, ahead of anything typed since. */
export function returnDrafts(matchId: string, refused: Drafts): void {
  const drafts = readStored<Drafts>(keyOf(matchId)) ?? {};
  for (const [to, draft] of Object.entries(refused)) {
    drafts[to] = { ...draft, text: [draft.text, drafts[to]?.text].filter(Boolean).join('\n') };
  }
  store(keyOf(matchId), drafts);
}
