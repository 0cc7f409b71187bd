import type { Exercise } from '../../shared/protocol/classes.ts';
import { Clock } from '../table/clock.tsx';

export function TimeLeft({ stage, endsAt, pausedAt }: Pick<Exercise, 'stage' | 'endsAt' | 'pausedAt'>) {
  if (stage !== 'live') return null;
  if (pausedAt) return <span className="badge bad">Paused</span>;
  return endsAt && <Clock deadline={endsAt} mine={false} />;
}
