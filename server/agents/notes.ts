import { seatLabel } from '../../shared/engine/outcome.ts';
import type { View } from '../../shared/protocol/match.ts';

/** A turn has one private note. Where its threads' notes differ, each says whom it is about. */
export function noteOn({ seats }: Pick<View, 'seats'>, threads: { to: string; note: string }[]): string {
  const noted = threads.filter(({ note }) => note);
  if (threads.every(({ note }) => note === noted[0]?.note)) return noted[0]?.note ?? '';
  return noted.map(({ to, note }) => `On ${seatLabel(seats, to)}: ${note}`).join('\n');
}
