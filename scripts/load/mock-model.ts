import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';

export const MODEL_MS = 2000;

// Words that the guard rails pass. Any that they stop are asked for again, which doubles the model's time.
const message = 'I can do $19,900. It is in good condition.';
const content = JSON.stringify({
  note: 'They may pay more.',
  to: null,
  action: 'offer',
  price: 19_900,
  message,
});
const REPLY = JSON.stringify({
  id: 'mock',
  object: 'chat.completion',
  model: 'mock',
  choices: [{ index: 0, finish_reason: 'stop', message: { role: 'assistant', content } }],
  usage: { prompt_tokens: 900, completion_tokens: 60, total_tokens: 960 },
});

/** Speaks OpenAI's protocol, and always gives the same offer, so that it costs the machine little. */
export async function startMockModel() {
  const server = createServer({ keepAliveTimeout: 60_000 }, (request, response) => {
    request.resume();
    setTimeout(() => response.setHeader('content-type', 'application/json').end(REPLY), MODEL_MS);
  });
  await once(server.listen({ port: 0, host: '127.0.0.1', backlog: 4096 }), 'listening');
  const baseUrl = `http://127.0.0.1:${(server.address() as AddressInfo).port}/v1`;
  return { id: 'mock', provider: 'openai', model: 'mock', baseUrl, concurrency: 10_000 };
}
