import { readStored, store, useStored } from '../ui/use-stored.ts';

/** A move being written. `price` and `action` are corrections, which outrank how the text reads. */
export interface Draft {
  text?: string;
  price?: string;
  action?: 'talk' | 'reject';
}

/** By counterpart. */
export type Drafts = Record<string, Draft>;

const keyOf = (matchId: string) => `drafts:${matchId}`;

export const useDrafts = (matchId: string) => useStored<Drafts>(keyOf(matchId));

export const forgetDrafts = (matchId: string): void => store(keyOf(matchId), undefined);

/** Puts a refused turn back in the composer, ahead of anything typed since. */
export function returnDrafts(matchId: string, refused: Drafts): void {
  const drafts = readStored<Drafts>(keyOf(matchId)) ?? {};
  for (const [to, draft] of Object.entries(refused)) {
    drafts[to] = { ...draft, text: [draft.text, drafts[to]?.text].filter(Boolean).join('\n') };
  }
  store(keyOf(matchId), drafts);
}
