import type { SeatView } from '../../shared/protocol/match.ts';
import type { TournamentPlan, TournamentStatus } from '../../shared/protocol/tournaments.ts';
import { KindBadge } from '../ui/marks.tsx';

const STATUSES = { entering: 'Not started', running: 'Live', paused: 'Paused', finished: 'Finished' };

export function StatusBadge({
  status,
  openTo,
}: { status: TournamentStatus } & Pick<TournamentPlan, 'openTo'>) {
  const open = status === 'entering' && openTo !== 'nobody';
  return (
    <span className={open || status === 'running' ? 'badge good' : 'badge'}>
      {open ? 'Open for entries' : STATUSES[status]}
    </span>
  );
}

export const Name = ({ entrant }: { entrant: Pick<SeatView, 'name' | 'kind'> | undefined }) =>
  entrant && (
    <span className="entrant">
      <bdi className="clip" title={entrant.name}>
        {entrant.name}
      </bdi>{' '}
      {entrant.kind !== 'human' && <KindBadge kind={entrant.kind} />}
    </span>
  );
