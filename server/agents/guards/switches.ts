import type { Situation } from '../agent.ts';

/** The guard rails that an agent's configuration can switch off. With all of them off, it is the raw model. */
export const GUARDS = [
  'limit',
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

/** Ratings, studies and tournaments know a model by this. It names only what is off, so a new switch leaves it alone. */
export type GuardRecord = true | Partial<Guards>;

export const switchedOff = (record: GuardRecord = true) =>
  GUARDS.filter((guard) => record !== true && record[guard] === false);

export function recordOf(guards: Guards): GuardRecord {
  const off = switchedOff(guards);
  return off.length === 0 || Object.fromEntries(off.map((guard) => [guard, false]));
}

/** A model's name where its results stand beside those of others. */
export function withGuardLabel(name: string, record?: GuardRecord): string {
  const { length } = switchedOff(record);
  return length === 0 ? name : `${name} (${length === GUARDS.length ? 'unguarded' : 'partly guarded'})`;
}
