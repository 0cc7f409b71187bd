import type { IncomingMessage } from 'node:http';
import { metricsRoutes } from '../metrics/routes.ts';
import type { Services } from '../services.ts';
import { readEnvironment } from './environment.ts';
import { FOREIGN_HOST, hostCheck } from './hosts.ts';

export function operatingRoutes(services: Services): void {
  const environment = readEnvironment();
  metricsRoutes(services, environment.COUNTEROFFER_METRICS_TOKEN);

  // Sockets are answered before the app sees them, so they need its check too.
  const isOwnHost = hostCheck(environment);
  services.sockets.io.engine.use(
    (request: IncomingMessage, _response: unknown, next: (error?: Error) => void) =>
      next(isOwnHost(request) ? undefined : new Error(FOREIGN_HOST.error.message)),
  );
}
