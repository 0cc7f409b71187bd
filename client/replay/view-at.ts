import type { View } from '../../shared/protocol/match.ts';

/** A finished match as it stood after this many messages, with its secrets already open. */
export function viewAt(view: View, step: number): View {
  if (step >= view.messages.length) return view;
  const messages = view.messages.slice(0, step);
  const { round = 1, leg } = view.messages[Math.max(0, step - 1)] ?? {};
  return { ...view, status: 'playing', round, leg, messages, outcome: null };
}
