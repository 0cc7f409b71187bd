/** The guard rails that an agent's configuration can switch off. That a model keeps to its limit is not one. */
export const GUARDS = [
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

export type Guards = Record<(typeof GUARDS)[number], boolean>;

export const guardsFrom = (setting: boolean | Partial<Guards> = true): Guards =>
  Object.fromEntries(
    GUARDS.map((guard) => [guard, typeof setting === 'boolean' ? setting : (setting[guard] ?? true)]),
  ) as Guards;
