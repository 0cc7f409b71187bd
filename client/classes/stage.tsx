import type { Exercise, Stage } from '../../shared/protocol/classes.ts';
import { Clock } from '../table/clock.tsx';
import { isRunning } from './words.ts';

const STAGES: Record<Stage, string> = {
  draft: 'Ready',
  preparing: 'Preparing',
  live: 'Live',
  ended: 'Ended, limits hidden',
  revealing: 'Revealed',
  revealed: 'Revealed',
  homework: 'Homework',
};

const PAUSED = <span className="badge bad">Paused</span>;

export const StageBadge = ({ stage, pausedAt }: Pick<Exercise, 'stage' | 'pausedAt'>) =>
  pausedAt ? PAUSED : <span className={isRunning(stage) ? 'badge good' : 'badge'}>{STAGES[stage]}</span>;

export function TimeLeft({ stage, endsAt, pausedAt }: Pick<Exercise, 'stage' | 'endsAt' | 'pausedAt'>) {
  if (stage !== 'live') return null;
  return pausedAt ? PAUSED : endsAt && <Clock deadline={endsAt} mine={false} />;
}
