import { join } from 'node:path';
import compression from 'compression';
import express, { type Express, type Router } from 'express';
import helmet from 'helmet';
import { refuse } from '../../shared/protocol/refusal.ts';
import type { Log } from '../log.ts';
import { PACKAGE_ROOT } from '../package-root.ts';
import { handleErrors, send, type Api } from './api.ts';

const CLIENT_DIR = join(PACKAGE_ROOT, 'dist', 'client');

export function createApp(api: Api, pages: Router, log: Log): Express {
  const app = express();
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
  app.use(compression({ threshold: '4kb' }));
  app.use('/api', api.router);
  app.get('/healthz', (_request, response) => send(response, { ok: true }));

  app.use(pages);
  app.use('/assets', express.static(join(CLIENT_DIR, 'assets'), { immutable: true, maxAge: '1y' }));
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
