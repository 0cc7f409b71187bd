import type { SeatView } from '../../shared/protocol/match.ts';
import { KindBadge } from '../ui/marks.tsx';

/** Who is really speaking from a seat. */
export function SeatBadge({ seat: { kind, delegate } }: { seat: SeatView }) {
  if (delegate) return <span className="badge good">Played by {delegate.name}</span>;
  return kind === 'remote' ? <span className="badge">Someone’s own agent</span> : <KindBadge kind={kind} />;
}
