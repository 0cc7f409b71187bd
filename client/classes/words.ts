import type { Exercise, Stage } from '../../shared/protocol/classes.ts';
import { counted } from '../ui/words.ts';

export const classApi = (id: string): string => `/api/classes/${encodeURIComponent(id)}`;
export const exerciseApi = (id: string): string => `/api/exercises/${encodeURIComponent(id)}`;
export const studentApi = (id: string): string => `/api/class-students/${encodeURIComponent(id)}`;

export const isRunning = (stage: Stage): boolean => stage === 'preparing' || stage === 'live';

export const titleOf = ({ plan, rehearsal }: Exercise): string =>
  rehearsal ? `Bots’ rehearsal of ${plan.title}` : plan.title;

/** With its zone, which is the reader's own unless one is given. */
export const timeInWords = (at: number, timeZone?: string): string =>
  new Date(at).toLocaleString('en-US', {
    weekday: 'short',
    month: 'short',
    day: 'numeric',
    hour: 'numeric',
    minute: '2-digit',
    timeZoneName: 'short',
    timeZone,
  });

export const triesInWords = (count: number): string => counted(count, 'try', 'tries');

export function planInWords({ plan, endsAt }: Exercise, nameOf: (id: string) => string | undefined): string {
  const { task, agent, maxRounds, minutes, turnSeconds, homework } = plan;
  return [
    nameOf(task),
    agent ? `against ${nameOf(agent) ?? agent}` : 'in pairs',
    counted(maxRounds, 'round'),
    minutes && counted(minutes, 'minute'),
    turnSeconds && `${turnSeconds} s a turn`,
    homework && `${triesInWords(homework.tries)}, the ${homework.counts} counts`,
    homework && endsAt && `due ${timeInWords(endsAt, homework.timeZone)}`,
  ]
    .filter(Boolean)
    .join(' · ');
}

/** "C4MX7 RD9KT" */
export const spacedCode = (code: string): string =>
  `${code.slice(0, code.length / 2)} ${code.slice(code.length / 2)}`;
