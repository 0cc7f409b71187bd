import { onTestFinished } from 'vitest';
import { startFakeProvider, type Mock } from '../agents/testing/fake-provider.ts';
import { sensible } from '../agents/testing/mocks.ts';

/** A fake provider until the test ends, and the configuration of an agent "mock" that uses it. */
export async function mockModel(reply: Mock = sensible, settings = {}) {
  const provider = await startFakeProvider({ reply });
  onTestFinished(() => provider.close());
  const agent = {
    id: 'mock',
    provider: 'openai',
    model: 'mock',
    baseUrl: provider.urls.openai,
    retries: 0,
    ...settings,
  };
  return { provider, agent };
}
