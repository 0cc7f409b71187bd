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

export function duration(seconds: number): string {
  if (seconds < 90) return `${Math.ceil(seconds)} s`;
  return seconds < 5400 ? `${Math.round(seconds / 60)} min` : `${(seconds / 3600).toFixed(1)} h`;
}

export const span = ({ low, high }: Range, show: (value: number) => string): string =>
  [...new Set([show(low), show(high)])].join(' to ');

export const nameAt = ({ entrants }: Pick<TournamentView, 'entrants'>, place: number): string =>
  entrants[place]?.name ?? '';

/** Gives a scenario's title from its name or its task's. */
export function useTitles({ ownScenarios }: Pick<TournamentView, 'ownScenarios'>): (name: string) => string {
  const tasks = useScenarios().data?.tasks;
  return (name) =>
    (
      ownScenarios.find(({ id }) => id === name) ??
      tasks?.find(({ scenario }) => name.split('/').at(-1) === scenario)
    )?.title ?? '';
}
