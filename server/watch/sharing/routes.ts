import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Request } from 'express';
import { LRUCache } from 'lru-cache';
import pLimit from 'p-limit';
import { isRefusal, refuse } from '../../../shared/protocol/refusal.ts';
import { MatchRecord } from '../../../shared/protocol/watch.ts';
import { PACKAGE_ROOT } from '../../package-root.ts';
import type { Services } from '../../services.ts';
import { send } from '../../web/api.ts';
import { toMarkdown } from './markdown.ts';
import { withPreview } from './preview.ts';
import { findRecord, type FinishedRecord } from './record.ts';

const PAGE_FILE = join(PACKAGE_ROOT, 'dist', 'client', 'index.html');
const CARD_CACHE_BYTES = 16 * 2 ** 20;
const MOST_CARDS_WAITING = 50;
const BUSY = refuse('unavailable', 'Too many cards are being drawn. Try again shortly.', {
  retryAfterSeconds: 5,
});

/** A proxy that ends TLS says so in a header. It is safe to believe, since only the sender gets this answer. */
const originOf = (request: Request) =>
  `${request.get('X-Forwarded-Proto')?.startsWith('https') ? 'https' : 'http'}://${request.get('Host')}`;

export function sharingRoutes({ api, pages, matches, limits }: Services): void {
  const inTurn = pLimit(1);
  const cards = new LRUCache<string, Buffer, FinishedRecord>({
    maxSize: CARD_CACHE_BYTES,
    sizeCalculation: (png) => png.length,
    ignoreFetchAbort: true,
    fetchMethod: (_key, _stale, { context }) =>
      inTurn(async () => (await import('./card.ts')).drawCard(context)),
  });
  const recordFor = async (request: Request) =>
    (await limits.countCall(undefined, request.ip ?? '')) ?? findRecord(matches, String(request.params.id));

  api.open(
    'get',
    '/matches/:id/record',
    { summary: 'Download a finished public match', output: MatchRecord },
    ({ id }) => findRecord(matches, id),
  );

  pages.get('/match/:id{/replay}', async (request, response, next) => {
    const record = await recordFor(request);
    if (isRefusal(record)) return next();
    const page = await readFile(PAGE_FILE, 'utf8');
    response.set('Cache-Control', 'no-store').send(withPreview(page, record, originOf(request)));
  });

  pages.get('/match/:id/transcript.md', async (request, response) => {
    const record = await recordFor(request);
    if (isRefusal(record)) return send(response, record);
    response
      .set('Cache-Control', 'no-store')
      .attachment(`match-${record.match.id}.md`)
      .send(toMarkdown(record));
  });

  pages.get('/match/:id/card.png', async (request, response) => {
    const record = await recordFor(request);
    if (isRefusal(record)) return send(response, record);
    // Names are all of a card that can change.
    const key = JSON.stringify([record.match.id, record.match.seats.map(({ name }) => name)]);
    if (!cards.has(key) && inTurn.pendingCount >= MOST_CARDS_WAITING) return send(response, BUSY);
    const png = await cards.fetch(key, { context: record });
    response.set({ 'Cache-Control': 'public, max-age=300', 'Cross-Origin-Resource-Policy': 'cross-origin' });
    response.type('png').send(png);
  });
}
