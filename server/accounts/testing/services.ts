import { vi } from 'vitest';
import { mountFeatures } from '../../features.ts';
import { serve } from '../../testing/server.ts';

/** A server with its services. The test's file must call `vi.mock` on features.ts, with `spy: true`. */
export async function serveOpened(options?: Parameters<typeof serve>[0]) {
  const server = await serve(options);
  return { ...server, services: vi.mocked(mountFeatures).mock.lastCall![0] };
}
