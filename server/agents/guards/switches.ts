import type { Situation } from '../agent.ts';

const ALWAYS_RECORDED = [
  'units',
  'askingPrice',
  'schedule',
  'backtrack',
  'table',
  'nearMiss',
  'deadlock',
  'earlyQuit',
  'fallback',
  'words',
  'statedLimit',
] as const;

/** The guard rails that an agent's configuration can switch off. With all of them off, it is the raw model. */
export const GUARDS = [
  'limit',
  ...ALWAYS_RECORDED,
  'privacy',
  'bestAccept',
  'askAgain',
  'scheduledMove',
] as const;

export type Guards = Record<(typeof GUARDS)[number], boolean>;

export const guardsFrom = (setting: boolean | Partial<Guards> = true): Guards =>
  Object.fromEntries(
    GUARDS.map((guard) => [guard, typeof setting === 'boolean' ? setting : (setting[guard] ?? true)]),
  ) as Guards;

/** The switches are the operator's, so they cannot spend, tell or twice promise what a person has entrusted to the model. */
export const guardsIn = ({ view, forPerson }: Situation, guards: Guards): Guards =>
  view.delegation || forPerson
    ? { ...guards, limit: true, statedLimit: true, privacy: true, bestAccept: true }
    : guards;

/**
 * Ratings, studies and tournaments know a model by this record, and stop or start afresh if it changes. So any other
 * switch is in it only when it is off.
 */
export const recordOf = (guards: Guards): Partial<Guards> =>
  Object.fromEntries(
    Object.entries(guards).filter(([guard, on]) => !on || ALWAYS_RECORDED.some((one) => one === guard)),
  );

export const switchedOff = (record: Partial<Guards> = {}) =>
  GUARDS.filter((guard) => record[guard] === false);

/** A model's name where its results stand beside those of others. */
export function withGuardLabel(name: string, record?: Partial<Guards>): string {
  const { length } = switchedOff(record);
  return length === 0 ? name : `${name} (${length === GUARDS.length ? 'unguarded' : 'partly guarded'})`;
}
