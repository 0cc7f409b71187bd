import type { SeatKind } from '../../shared/protocol/match.ts';
import { CELLS, ROLES } from '../../shared/ratings/season.ts';
import { dayOf } from '../calendar.ts';

/** The period, scenario or role of a standing that totals all of them. */
export const ALL = '';

export interface Board {
  board: string;
  period: string;
  scenario: string;
  role: string;
}

export const boardOf = (kind: SeatKind): string => (kind === 'human' ? 'human' : 'model');

/** The date of the Monday on or before a moment, in UTC. */
export function weekOf(at: number): string {
  const day = new Date(at);
  day.setUTCDate(day.getUTCDate() - ((day.getUTCDay() + 6) % 7));
  return dayOf(day.getTime());
}

/** The first two stand for tasks outside the scenarios. */
const PLAYABLE = [...ROLES.map((role) => ({ scenario: null, role })), ...CELLS];

/** The bits of `Entry.played` that a filter takes in. A null scenario is a task outside them all. */
export const playedBits = (scenario: string | null, role: string): number =>
  PLAYABLE.reduce((bits, cell, index) => {
    const within = [ALL, cell.scenario].includes(scenario) && [ALL, cell.role].includes(role);
    return within ? bits | (1 << index) : bits;
  }, 0);
