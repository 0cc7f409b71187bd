import type { Update, View } from '../../shared/protocol/match.ts';

/**
 * The view after an update, or null when it has to be fetched afresh:
 * after a gap, and at the end or a held reveal's release, when earlier messages gain their notes.
 */
export function applyUpdate(view: View, { matchId: _id, messages, seats, ...progress }: Update): View | null {
  if (progress.revision <= view.revision) return view;
  if (progress.revision > view.revision + 1 || progress.outcome) return null;
  return {
    ...view,
    deadline: undefined,
    fault: undefined,
    suspended: undefined,
    delegation: undefined,
    proposal: undefined,
    ...progress,
    seats: seats ?? view.seats,
    messages: [...view.messages, ...messages],
  };
}
