import { test as base, expect, type BrowserContext, type Page } from '@playwright/test';
import { startFakeProvider } from '../../server/agents/testing/fake-provider.ts';
import { startServer } from './server.ts';

export const MOCK_NOTE = 'They sound keen, so I doubt that this is their limit.';

/** A stand-in for a model, behind both SDKs. It asks to accept whatever it is offered. */
async function startProvider() {
  const state = { down: false };
  const form = { note: MOCK_NOTE, to: null, action: 'accept', price: null, message: 'That works for me.' };
  const fake = await startFakeProvider({
    reply: () =>
      state.down ? { status: 503, body: { error: { message: 'Overloaded.' } } } : JSON.stringify(form),
  });
  return Object.assign(state, { fake });
}

/** Whatever a page throws, or its content security policy blocks, fails the test. */
function watchForErrors(context: BrowserContext, errors: string[]) {
  context.on('weberror', (error) => errors.push(error.error().message));
  context.on('console', (message) => {
    if (message.text().includes('Content Security Policy')) errors.push(message.text());
  });
}

interface Worker {
  provider: Awaited<ReturnType<typeof startProvider>>;
  server: Awaited<ReturnType<typeof startServer>>;
}

export const test = base.extend<{ errors: string[]; stranger: Page }, Worker>({
  provider: [
    // oxlint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
    async ({}, provide) => {
      const provider = await startProvider();
      await provide(provider);
      await provider.fake.close();
    },
    { scope: 'worker' },
  ],
  server: [
    async ({ provider }, provide) => {
      const agents = Object.entries(provider.fake.urls).map(([sdk, baseUrl]) => ({
        id: `mock-${sdk}`,
        name: `Mock on ${sdk}`,
        provider: sdk,
        model: 'mock',
        baseUrl,
        retries: 0,
      }));
      const server = await startServer(agents);
      await provide(server);
      await server.stop();
    },
    { scope: 'worker' },
  ],
  baseURL: ({ server }, provide) => provide(server.url),
  errors: [
    async ({ context }, provide) => {
      const errors: string[] = [];
      watchForErrors(context, errors);
      await provide(errors);
      expect(errors).toEqual([]);
    },
    { auto: true },
  ],
  /** Someone else, in another browser. */
  async stranger({ browser, errors }, provide) {
    const context = await browser.newContext();
    watchForErrors(context, errors);
    await provide(await context.newPage());
    await context.close();
  },
});
