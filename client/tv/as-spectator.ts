import type { View } from '../../shared/protocol/match.ts';

/** TV may be on a projector, so a viewer who also sits in the match gets none of their own secrets there. */
export function asSpectator(view: View): View {
  if (!view.you) return view;
  const revealed = view.outcome && !view.held;
  return {
    ...view,
    you: null,
    turn: null,
    delegation: undefined,
    proposal: undefined,
    messages: revealed
      ? view.messages
      : view.messages.map((message) => ({ ...message, note: undefined, interventions: undefined })),
  };
}
