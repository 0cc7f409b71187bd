import { join } from 'node:path';
import compression from 'compression';
import express, { type Express, type Router } from 'express';
import expressStaticGzip from 'express-static-gzip';
import helmet from 'helmet';
import { refuse } from '../../shared/protocol/refusal.ts';
import type { Cluster } from '../cluster/cluster.ts';
import type { Log } from '../log.ts';
import { readEnvironment } from '../operating/environment.ts';
import { FOREIGN_HOST, hostCheck } from '../operating/hosts.ts';
import { PACKAGE_ROOT } from '../package-root.ts';
import { handleErrors, send, type Api } from './api.ts';

const CLIENT_DIR = join(PACKAGE_ROOT, 'dist', 'client');
const CUT_OFF = refuse('unavailable', 'This process cannot reach the database.');

/** Whether to believe what this hop says of the one before it. The nearest is hop 0. */
export type Trust = (address: string, hop: number) => boolean;

export function createApp(api: Api, pages: Router, cluster: Cluster, trust: Trust, log: Log): Express {
  const app = express();
  app.set('trust proxy', trust);
  app.set('etag', false);
  app.use(
    helmet({
      // A classroom serves plain HTTP on its own network, and TLS is a proxy's business.
      strictTransportSecurity: false,
      contentSecurityPolicy: {
        directives: {
          upgradeInsecureRequests: null,
          fontSrc: ["'self'", 'data:'],
          styleSrc: ["'self'", "'unsafe-inline'"],
        },
      },
    }),
  );
  const isOwnHost = hostCheck(readEnvironment());
  app.use((request, response, next) => (isOwnHost(request) ? next() : send(response, FOREIGN_HOST)));
  app.use(compression({ threshold: '4kb' }));
  app.use('/api', api.router);
  app.get('/healthz', (_request, response) => send(response, cluster.connected ? { ok: true } : CUT_OFF));

  app.use(pages);
  app.use(
    '/assets',
    expressStaticGzip(join(CLIENT_DIR, 'assets'), {
      enableBrotli: true,
      orderPreference: ['br'],
      serveStatic: { immutable: true, maxAge: '1y' },
    }),
  );
  app.use(express.static(CLIENT_DIR, { index: false }));
  // The page routes itself, so every other address that a browser opens gets it.
  app.get(/^\/(?!api(\/|$)|assets\/)/, (_request, response) =>
    response.sendFile('index.html', { root: CLIENT_DIR }),
  );

  app.use(({ method, path }, response) =>
    send(response, refuse('not-found', `There is no ${method} ${path}.`)),
  );
  app.use(handleErrors(log));
  return app;
}
