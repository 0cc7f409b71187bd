import type { Request, Response } from 'express';
import { collectDefaultMetrics, Counter, Gauge, Histogram, Registry } from 'prom-client';
import { dayOf } from '../calendar.ts';
import type { Services } from '../services.ts';

/** Each process counts its own work, so counters add up over a service. No label comes from a visitor. */
export function measure(services: Services): Registry {
  const registry = new Registry();
  collectDefaultMetrics({ register: registry });
  // These walk every socket, and would hold up moves at each scrape.
  for (const { name } of registry.getMetricsAsArray())
    if (/^(nodejs_active_(handles|resources)|process_open_fds)/.test(name)) registry.removeSingleMetric(name);
  countMatches(services, registry);
  timeRequests(services, registry);
  readState(services, registry);
  return registry;
}

const named = (registry: Registry, name: string, help: string) => ({
  name: `counteroffer_${name}`,
  help,
  registers: [registry],
});

function countMatches({ matches }: Services, registry: Registry): void {
  const events = new Counter(named(registry, 'match_events_total', 'Moves and other changes committed.'));
  const paused = new Counter(named(registry, 'matches_paused_total', 'Pauses, by a fault or an organiser.'));
  const ended = new Counter({
    ...named(registry, 'matches_ended_total', 'Matches ended, by outcome.'),
    labelNames: ['outcome'],
  });
  matches.onChange(({ before, after, remote }) => {
    if (remote || before === after) return;
    events.inc();
    if (after.status === 'paused' && before.status !== 'paused') paused.inc();
    if (after.outcome && !before.outcome) ended.inc({ outcome: after.outcome.status });
  });
}

function timeRequests({ sockets }: Services, registry: Registry): void {
  const seconds = new Histogram({
    ...named(registry, 'http_request_seconds', 'The time to answer a request, by route and status.'),
    labelNames: ['route', 'status'],
    buckets: [0.005, 0.025, 0.1, 0.5, 2.5],
  });
  sockets.io.httpServer.prependListener('request', (request: Request, response: Response) => {
    const stop = seconds.startTimer();
    response.once('finish', () => {
      const path: unknown = request.route?.path;
      const route = typeof path === 'string' ? `${request.method} ${path}` : 'other';
      stop({ route, status: response.statusCode });
    });
  });
}

/** These are read when Prometheus asks, and cost nothing in between. */
function readState({ cluster, config, db, matches, sockets }: Services, registry: Registry): void {
  const gauge = (name: string, help: string, read: () => number | Promise<number>) =>
    new Gauge({
      ...named(registry, name, help),
      async collect() {
        this.set(await read());
      },
    });
  const heldToday = async () => {
    if (!cluster.connected) return NaN;
    const where = { purse: '', day: dayOf(Date.now()), unit: 'micros' };
    const { _sum } = await db.prisma.spend.aggregate({ where, _sum: { held: true } });
    return (_sum.held ?? 0) / 1e6;
  };

  gauge('sockets', 'Connected sockets.', () => sockets.io.sockets.sockets.size);
  gauge('matches_open', 'Unfinished matches in memory.', () => [...matches.store.open()].length);
  gauge('database_up', 'Whether this process can reach the database.', () => Number(cluster.connected));
  gauge('leader', 'Whether this process leads the service.', () => Number(cluster.leading));
  gauge('budget_usd', "The players' daily budget for paid models.", () => config.spending.guestsDailyUsd);
  // The other figures matter most when the database fails.
  gauge('budget_held_usd', 'What is spent or reserved of it today.', () => heldToday().catch(() => NaN));
}
