import { refuse } from '../../shared/protocol/refusal.ts';
import { bearerOf } from '../accounts/identify.ts';
import { hashOf } from '../accounts/players.ts';
import type { Services } from '../services.ts';
import { send } from '../web/api.ts';

const OFF = refuse('not-found', 'Metrics are off. Setting COUNTEROFFER_METRICS_TOKEN turns them on.');
const NEEDS_TOKEN = refuse('unauthorized', 'Send COUNTEROFFER_METRICS_TOKEN as a bearer token.');

/** Only a token opens /metrics, since behind a proxy every visitor comes from loopback. With none, nothing is counted. */
export function metricsRoutes(services: Services, token: string | undefined): void {
  const { pages, onStart } = services;
  if (!token) return void pages.get('/metrics', (_request, response) => send(response, OFF));

  onStart(async () => {
    const registry = (await import('./measures.ts')).measure(services);
    pages.get('/metrics', async ({ headers }, response) => {
      // The time taken to compare hashes says nothing of the token.
      if (hashOf(bearerOf(headers) ?? '') !== hashOf(token)) return send(response, NEEDS_TOKEN);
      response.set({ 'Content-Type': registry.contentType, 'Cache-Control': 'no-store' });
      response.end(await registry.metrics());
    });
  });
}
