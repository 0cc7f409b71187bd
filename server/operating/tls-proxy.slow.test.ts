import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { request } from 'node:https';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { io } from 'socket.io-client';
import { expect, onTestFinished, test, vi } from 'vitest';
import { CAR } from '../testing/client.ts';
import { freePort } from '../testing/postgres-server.ts';
import { scratchFolder } from '../testing/server.ts';
import { serving } from './testing/command.ts';
import { startNginx } from './testing/nginx.ts';

const NAME = 'play.example.org';
const MANUAL = readFileSync('docs/deploying.md', 'utf8');
const block = (language: string) => new RegExp(`\`\`\`${language}\n(.*?)\`\`\``, 's').exec(MANUAL)[1];

/** The manual's .env and nginx site, on loopback. */
async function deploy(flags: string[] = []) {
  const [cwd, port] = [scratchFolder(), await freePort()];
  const certify = `req -x509 -newkey rsa:2048 -nodes -keyout privkey.pem -out fullchain.pem -subj /CN=${NAME} -addext subjectAltName=DNS:${NAME},IP:127.0.0.1`;
  execFileSync('openssl', certify.split(' '), { cwd, stdio: 'pipe' });
  writeFileSync(join(cwd, '.env'), block('dotenv'));
  const { url } = await serving(flags, { cwd });
  await startNginx(
    block('nginx')
      .replace('listen 443', `listen 127.0.0.1:${port}`)
      .replace('listen 80', `listen unix:${join(cwd, 'plain')}`)
      .replaceAll(`/etc/letsencrypt/live/${NAME}`, cwd)
      .replace('http://127.0.0.1:3000', url),
  );

  const [front, ca] = [`https://127.0.0.1:${port}`, readFileSync(join(cwd, 'fullchain.pem'))];
  async function ask(path: string, { body = undefined, from = '127.0.0.1', ...headers } = {}) {
    const options = { ca, servername: NAME, localAddress: from, method: body ? 'POST' : 'GET' };
    const sent = request(front + path, {
      ...options,
      headers: { host: NAME, 'content-type': 'application/json', ...headers },
    });
    const [response] = await once(sent.end(JSON.stringify(body)), 'response');
    return { status: response.statusCode, headers: response.headers, text: await text(response) };
  }
  function connect({ from = '127.0.0.1', ...headers }) {
    const options = {
      ca,
      localAddress: from,
      transports: ['websocket'],
      forceNew: true,
      reconnection: false,
    };
    const socket = io(front, { ...options, extraHeaders: { host: NAME, ...headers } });
    onTestFinished(() => void socket.close());
    return new Promise((connected, failed) =>
      socket.once('connect', () => connected(socket)).once('connect_error', failed),
    );
  }
  await vi.waitFor(() => ask('/healthz'), 10_000);
  return { ask, connect };
}

test('the cookie is secure, and counts only from our own pages, over HTTP and sockets', async () => {
  const { ask, connect } = await deploy();
  const [setCookie] = (await ask('/api/guests', { body: { name: 'Ada' } })).headers['set-cookie'];
  expect(setCookie).toMatch(/; HttpOnly; Secure; SameSite=Lax/);
  const cookie = setCookie.split(';')[0];
  const [own, foreign] = [`https://${NAME}`, 'https://other.example'].map((origin) => ({ cookie, origin }));

  const body = { task: CAR, seats: { b1: 'me', s1: 'bot:linear' } };
  expect((await ask('/api/matches', { body, ...foreign })).status).toBe(401);
  const { match } = JSON.parse((await ask('/api/matches', { body, ...own })).text);

  const turn = {
    matchId: match.id,
    key: 'first-move',
    turnId: match.turn.id,
    moves: [{ text: 'I offer $9,000.' }],
  };
  const move = async (headers) => (await connect(headers)).emitWithAck('match:move', turn);
  expect((await move(foreign)).error.code).toBe('unauthorized');
  expect((await move(own)).error).toBeUndefined();

  expect((await ask('/')).status).toBe(200);
  expect((await ask('/', { host: 'other.example' })).status).toBe(403);
  expect((await ask('/metrics')).status).toBe(404);
});

test('limits count each visitor by their own address, whatever they claim', async () => {
  const { ask, connect } = await deploy(['--rate-limit-scale', '0.0003']);
  const visits = [
    { from: '127.0.0.2' },
    { from: '127.0.0.3' },
    { from: '127.0.0.2', 'x-forwarded-for': '192.0.2.1' },
  ];
  const letIn = [];
  for (const visit of visits) {
    const { status } = await ask('/api/guests', { body: { name: 'Ada' }, ...visit });
    letIn.push([status, await connect(visit).then(Boolean, ({ data }) => data.error.code)]);
  }
  expect(letIn).toEqual([
    [200, true],
    [200, true],
    [429, 'rate-limited'],
  ]);
});
