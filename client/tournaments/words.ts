import type { Player } from '../../shared/protocol/api.ts';
import type { Format, Range, TournamentView } from '../../shared/protocol/tournaments.ts';
import { useScenarios } from '../net/resources.ts';
import { points } from '../ui/words.ts';

export const FORMATS: Record<Format, string> = {
  'round-robin': 'Round robin',
  swiss: 'Swiss',
  knockout: 'Knockout',
};

export const OPEN_TO = {
  nobody: 'Nobody',
  people: 'People',
  agents: 'Remote agents',
  anyone: 'People and remote agents',
};

export const share = (fraction: number | null | undefined): string =>
  typeof fraction === 'number' ? `${points(fraction * 100)}%` : '–';

export const whole = (count: number): string => Math.round(count).toLocaleString('en-US');

export const usd = (sum: number): string => `$${sum.toFixed(sum > 0 && sum < 0.1 ? 4 : 2)}`;

export function duration(seconds: number): string {
  if (seconds < 90) return `${Math.ceil(seconds)} s`;
  return seconds < 5400 ? `${Math.round(seconds / 60)} min` : `${(seconds / 3600).toFixed(1)} h`;
}

export const span = ({ low, high }: Range, show: (value: number) => string): string =>
  [...new Set([show(low), show(high)])].join(' to ');

export const nameAt = ({ entrants }: Pick<TournamentView, 'entrants'>, place: number): string =>
  entrants[place]?.name ?? '';

/** Gives a scenario's title from its name or its task's. */
export function useTitles(): (name: string) => string {
  const tasks = useScenarios().data?.tasks;
  return (name) => tasks?.find(({ id, scenario }) => name === id || name === scenario)?.title ?? '';
}

export const mayOrganise = (player: Player | null | undefined): boolean =>
  player?.role === 'organiser' || player?.role === 'admin';
