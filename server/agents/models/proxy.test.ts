import dns from 'node:dns';
import { once } from 'node:events';
import { createServer, request } from 'node:http';
import type { AddressInfo } from 'node:net';
import { beforeEach, describe, expect, onTestFinished, test, vi } from 'vitest';
import { Config } from '../../config/schema.ts';
import { checkModels } from '../../doctor/models.ts';
import { mockModel } from '../../testing/models.ts';
import { modelSettings, type Env } from './settings.ts';

// Every name leads to loopback, so that nothing leaves the machine, whichever way a call goes.
beforeEach(() => {
  const { lookup } = dns;
  vi.spyOn(dns, 'lookup').mockImplementation((_name, ...rest) => lookup('127.0.0.1', ...rest));
});

/** Passes plain requests on to loopback, and refuses tunnels. */
async function startProxy() {
  const seen: { target?: string; login?: string }[] = [];
  const server = createServer((incoming, response) => {
    const { url: target = '', method, headers } = incoming;
    seen.push({ target, login: headers['proxy-authorization'] });
    const { port, pathname: path } = new URL(target);
    incoming.pipe(
      request({ host: '127.0.0.1', port, path, method, headers }, (reply) =>
        reply.pipe(response.writeHead(reply.statusCode!, reply.headers)),
      ),
    );
  }).on('connect', ({ url: target }, socket) => {
    seen.push({ target });
    socket.end('HTTP/1.1 407 Proxy Authentication Required\r\n\r\n');
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void server.close().closeAllConnections());
  return { seen, address: `127.0.0.1:${(server.address() as AddressInfo).port}` };
}

describe.each(['openai', 'anthropic'] as const)('through the %s SDK', (provider) => {
  /** What `doctor` finds of a mock that goes by this origin. */
  async function ask(origin: string, env: Env) {
    const { agent } = await mockModel(undefined, { provider });
    const baseUrl = agent.baseUrl.replace('http://127.0.0.1', origin);
    return checkModels(Config.parse({ agents: [{ ...agent, baseUrl }] }), env)[0]!;
  }

  test.each(['http://me:s%40fe@', 'me:s%40fe@'])('a call goes by the proxy at %s…', async (start) => {
    const { seen, address } = await startProxy();
    const env = { http_proxy: '', HTTP_PROXY: start + address };
    expect(await ask('http://model.test', env)).toMatchObject({ verdict: 'ok' });
    expect(seen).toEqual([
      { target: expect.stringMatching(/^http:\/\/model\.test:/), login: `Basic ${btoa('me:s@fe')}` },
    ]);
  });

  test('HTTPS is tunnelled, and a refusal is put down to the proxy', async () => {
    const { seen, address } = await startProxy();
    const { text } = await ask('https://model.test', { HTTPS_PROXY: `http://me:hunter2@${address}` });
    expect(seen).toEqual([{ target: expect.stringMatching(/^model\.test:\d+$/) }]);
    expect(text).toMatch(/407.*HTTPS_PROXY.*NO_PROXY/);
    expect(text).not.toContain('hunter2');
  });

  test.each([
    ['http://127.0.0.1', {}],
    ['http://localhost', {}],
    ['http://gpu.lab.test', { no_proxy: 'other.test, .lab.test' }],
  ])('%s is reached directly, given %j', async (origin, env) => {
    const { seen, address } = await startProxy();
    expect(await ask(origin, { HTTP_PROXY: address, ...env })).toMatchObject({ verdict: 'ok' });
    expect(seen).toEqual([]);
  });

  test('a variable that holds no address is named, and not repeated', async () => {
    const { text } = await ask('http://model.test', { HTTP_PROXY: 'http://me:hunter2@' });
    expect(text).toContain('HTTP_PROXY is not the address of a proxy');
    expect(text).not.toContain('hunter2');
  });
});

test.each([
  ['https://model.test', 'HTTPS_PROXY'],
  ['http://localhost.model.test', 'HTTP_PROXY'],
  ...['LOCALHOST.', 'llm.localhost', '127.1.2.3', '[::1]', '[::ffff:127.0.0.1]', '0.0.0.0', '[::]'].map(
    (host) => [`http://${host}:8000/v1`, undefined],
  ),
])('the proxy for %s is %s', (baseUrl, variable) => {
  const config = Config.parse({ agents: [{ id: 'mine', provider: 'openai', model: 'm', baseUrl }] });
  const [settings] = modelSettings(config, { HTTP_PROXY: 'one.test', HTTPS_PROXY: 'two.test' });
  expect(settings!.proxy?.variable).toBe(variable);
});
