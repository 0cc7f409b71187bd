import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { openDatabase } from './db/database.ts';
import { createLog } from './log.ts';
import { serving } from './operating/testing/command.ts';
import { CAR_LIMITS, Client } from './testing/client.ts';
import { mockModel } from './testing/models.ts';
import { scratchFolder } from './testing/server.ts';

const KEY = 'sk-a-key-that-must-stay-secret';
const LIMIT = /14[,. ]?321/;

/** The worst that a provider can do: it quotes the key, and the limit as prompts in three currencies have it. */
const quoting =
  (status: number) =>
  ({ headers, system }) => {
    const key = headers.authorization ?? headers['x-api-key'];
    const message = `${key} sent: ${/^Your limit is .{10}/m.exec(system)[0]} €14.321, 14 321 kr`;
    return { status, body: { error: { message } } };
  };

test('under provider faults and bad requests, the log holds no key, token or limit', async () => {
  const faults = [400, 401, 403, 429, 500, 200].map(quoting).concat(() => ({ mishap: 'cut' }));
  const agents = [];
  for (const [index, fault] of faults.entries()) {
    const { agent, provider } = await mockModel(fault, { id: `openai-${index}`, apiKeyEnv: 'OWN_KEY' });
    agents.push(agent, {
      ...agent,
      id: `anthropic-${index}`,
      provider: 'anthropic',
      baseUrl: provider.urls.anthropic,
    });
  }
  const config = join(scratchFolder(), 'config.json');
  writeFileSync(config, JSON.stringify({ agents }));
  const { url, printed, stop } = await serving(['--config', config], { env: { OWN_KEY: KEY } });

  const buyer = await Client.guest(url);
  for (const agent of agents) {
    const { match } = await buyer.start(
      { b1: 'me', s1: agent.id },
      { limitsCents: { ...CAR_LIMITS, s1: 1_432_100 } },
    );
    await buyer.move(match.id, { text: 'I offer $9,000.' });
    await buyer.until(match.id, ({ status }) => status === 'paused');
  }
  const headers = { authorization: `Bearer ${buyer.token}`, 'content-type': 'application/json' };
  for (const body of [`{"token": ${buyer.token}`, `{"limitsCents": "1432100"}`, KEY.repeat(9000)])
    for (const path of ['/api/matches', '/api/sign-in', '/mcp', `/api/matches/%E0${buyer.token}/moves`])
      expect((await fetch(url + path, { method: 'POST', headers, body })).ok).toBe(false);
  expect(await (await buyer.connect()).ask('match:move', { token: buyer.token })).toHaveProperty('error');
  await stop();

  const lines = printed.stderr
    .trim()
    .split('\n')
    .map((line) => ({ ...JSON.parse(line), time: 0 }));
  expect(lines.filter(({ err }) => /^(openai|anthropic)-\d: /.test(err.cause?.message))).toHaveLength(
    agents.length,
  );
  for (const secret of [KEY, buyer.token, LIMIT])
    expect(JSON.stringify(lines) + printed.stdout.replaceAll(url, '')).not.toMatch(secret);
});

test('an error is logged without the data that it was about', async () => {
  const db = await openDatabase(scratchFolder());
  const errors = [
    await db.prisma.secret.create({ data: { name: KEY } }).catch((error) => error),
    await new Response('{"limit": x14321}').json().catch((error) => error),
    Object.assign(new Error('A row was refused.'), {
      code: '23502',
      detail: `Failing row contains (${KEY})`,
    }),
    { headers: { authorization: KEY } },
  ];
  await db.close();
  const lines = [];
  const log = createLog({ write: (line) => lines.push(JSON.parse(line).err) });
  for (const err of errors) log.error({ err }, 'It failed.');
  expect(lines).toMatchObject([
    { message: 'Argument `value` is missing.' },
    { type: 'SyntaxError' },
    {
      code: '23502',
      message: 'A row was refused.',
      stack: expect.arrayContaining([expect.stringContaining('log.test.ts')]),
    },
    { type: 'object' },
  ]);
  for (const secret of [KEY, LIMIT]) expect(JSON.stringify(lines)).not.toMatch(secret);
});
