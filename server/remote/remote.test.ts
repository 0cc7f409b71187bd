import { execFile } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { promisify } from 'node:util';
import { Client as McpClient } from '@modelcontextprotocol/sdk/client/index.js';
import { StreamableHTTPClientTransport } from '@modelcontextprotocol/sdk/client/streamableHttp.js';
import { expect, onTestFinished, test } from 'vitest';
import { remoteAgent } from '../testing/accounts.ts';
import { CAR, Client, seatTwo } from '../testing/client.ts';
import { serve } from '../testing/server.ts';

test('the manual’s agent plays a ranked match, and is listed with the models under its own name', async () => {
  const server = await serve();
  const agent = await remoteAgent(server, 'Example agent');
  const [, example] = /```js\n(.*?)```/s.exec(readFileSync('docs/agents.md', 'utf8'));
  const env = { COUNTEROFFER_URL: server.url, COUNTEROFFER_KEY: agent.token };
  const { stdout } = await promisify(execFile)(process.execPath, ['--input-type=module', '--eval', example], {
    env,
  });
  expect(stdout).toMatch(/agreed on|rounds ran out|declined/);
  expect((await agent.get('/leaderboard?kind=model')).rows).toContainEqual(
    expect.objectContaining({ name: 'Example agent', kind: 'remote', matches: 1 }),
  );
  expect((await agent.get('/leaderboard?kind=human')).rows).toEqual([]);
});

test('an agent that takes an invite is labelled, and has a clock where the person has none', async () => {
  const server = await serve();
  const [person, agent] = [await Client.guest(server.url), await remoteAgent(server)];
  const { match, invites } = await person.start({ b1: 'me', s1: 'invite' });
  const joined = (await agent.post(`/invites/${invites.s1}`)).match;
  expect([joined.seats[1].kind, joined.deadline]).toEqual(['remote', undefined]);
  const { deadline } = (await person.move(match.id, { text: 'Hello.' })).update;
  expect(deadline - Date.now()).toSatisfy((ms) => ms > 100_000 && ms <= 120_000);
});

test('a long poll answers when there is news, and otherwise when its time is up', async () => {
  const { url } = await serve();
  const { buyer, seller, id } = await seatTwo(url);
  expect((await seller.get(`/matches/${id}?wait=0.05`)).match.turn).toBeNull();
  expect((await seller.get('/me/turns?wait=0.05')).matches).toEqual([]);
  const { revision } = await new Client(url).view(id);
  const polls = [
    seller.get(`/matches/${id}?wait=50`),
    seller.get('/me/turns?wait=50'),
    new Client(url).get(`/matches/${id}?wait=50&after=${revision}`),
  ];
  await buyer.move(id, { text: 'Hello.' });
  expect(await Promise.all(polls)).toMatchObject([
    { match: { turn: { to: ['b1'] } } },
    { matches: [{ id }] },
    { match: { revision: revision + 1 } },
  ]);
  expect((await seller.get(`/matches/${id}?wait=51`)).error.message).toContain('wait');
});

async function connectMcp(url, token) {
  const client = new McpClient({ name: 'test', version: '1' });
  const requestInit = { headers: { authorization: `Bearer ${token}` } };
  await client.connect(new StreamableHTTPClientTransport(new URL(`${url}/mcp`), { requestInit }));
  onTestFinished(() => client.close());
  return client;
}

test('the official MCP client plays a match, and is refused as HTTP would be', async () => {
  const server = await serve();
  const client = await connectMcp(server.url, (await remoteAgent(server)).token);
  const used = new Set();
  const call = async (name, input = {}) => {
    used.add(name);
    const { content, isError } = await client.callTool({ name, arguments: input });
    return { ...JSON.parse(content[0].text), isError };
  };
  expect((await call('list_tasks')).tasks).toHaveLength(13);
  const [bot] = (await call('list_agents')).agents;
  const { id, turn, you } = (await call('start_match', { task: CAR, seats: { b1: 'me', s1: bot.id } })).match;
  expect((await call('get_briefing', { id })).briefing.briefs).toMatchObject([{ seat: 'b1' }]);
  expect((await call('my_turns')).matches).toMatchObject([{ id }]);
  const offer = (key, priceCents) => call('move', { id, key, turnId: turn.id, moves: [{ priceCents }] });
  expect(await offer('a', you.limitCents + 1)).toMatchObject({
    isError: true,
    error: { code: 'beyond-limit' },
  });
  expect((await offer('b', 100_000)).isError).toBe(false);
  expect((await call('get_match', { id })).match.messages).toHaveLength(2);
  expect((await call('retry_match', { id })).match.status).toBe('playing');
  expect((await call('leave_match', { id })).match.outcome.status).toBe('quit');
  expect((await call('join_match', { id: 'none' })).error.code).toBe('not-found');
  expect((await call('start_ranked_match')).match.contest.kind).toBe('ranked');
  expect(new Set((await client.listTools()).tools.map(({ name }) => name))).toEqual(used);
  await expect(connectMcp(server.url, 'revoked')).rejects.toThrow('does not know that token');
});

test('over MCP an agent finds a contract, sees only its own valuation and offers terms', async () => {
  const server = await serve();
  const client = await connectMcp(server.url, (await remoteAgent(server)).token);
  const call = async (name, input) =>
    JSON.parse((await client.callTool({ name, arguments: input })).content[0].text);
  const [{ id: task }] = (await call('list_tasks', { set: 'contracts' })).tasks;
  const { id, turn, you, terms, seats } = (
    await call('start_match', { task, seats: { b1: 'me', s1: 'bot:boulware' } })
  ).match;
  expect(Object.keys(you.valuation)).toEqual(terms.map((term) => term.id));
  expect(JSON.stringify(seats)).not.toContain('valuation');
  const offer = (key, delivery) =>
    call('move', { id, key, turnId: turn.id, moves: [{ priceCents: 20_000, terms: { delivery } }] });
  expect((await offer('a', 99)).error.message).toContain('Delivery must be from 1 to');
  await offer('b', 2);
  expect((await call('get_match', { id })).match.messages[0].terms).toMatchObject({
    delivery: 2,
    payment: 'card',
  });
});

test('the OpenAPI file describes every route, from its schemas', async () => {
  const { openapi, paths } = await new Client((await serve()).url).get('/openapi.json');
  expect(openapi).toBe('3.1.0');
  const move = paths['/api/matches/{id}/moves'].post;
  expect(move.requestBody.content['application/json'].schema.required).toEqual(['key', 'moves']);
  expect(paths['/api/matches/{id}'].get.parameters.map(({ name }) => name)).toEqual(['id', 'wait', 'after']);
  const operations = Object.entries(paths).flatMap(([path, methods]) =>
    Object.values(methods).map(({ summary }) => [path, summary]),
  );
  expect(operations.filter(([, summary]) => !summary)).toEqual([]);
});
