import { RateLimiterMemory } from 'rate-limiter-flexible';
import type { Cluster, Duty } from './cluster.ts';

const nothing = () => {};

export const localLimiter = (points: number) =>
  new RateLimiterMemory({ points, duration: 60, keyPrefix: '' });

/** A service of one process, which always leads and has nobody to tell. */
export function alone(): Cluster {
  const duties: Duty[] = [];
  return {
    leading: true,
    connected: true,
    first: true,
    hints: () => nothing,
    notify: nothing,
    onNotice: nothing,
    atLeader: (_name, answer) => answer,
    whileLeading: (duty) => void duties.push(duty),
    limiter: (_name, perMinute) => localLimiter(perMinute),
    attach: async () => {},
    async start() {
      for (const duty of duties) await duty.start();
    },
    async stop() {
      for (const duty of duties) await duty.stop?.();
    },
    close: async () => {},
  };
}
