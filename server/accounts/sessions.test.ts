import { statSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { Client } from '../testing/client.ts';
import { ON_POSTGRES } from '../testing/postgres.ts';
import { serve } from '../testing/server.ts';
import { everythingStored, runSql } from '../testing/stored.ts';
import { firstAdminPath } from './first-admin.ts';
import { PASSWORD, signIn, signUp, statusOf, watchSocket } from './testing/sign-up.ts';

const SEATS = { b1: 'me', s1: 'bot:linear' };

test('a guest who signs up keeps their id and matches, and the guest token stops working', async () => {
  const first = await serve();
  const guest = await Client.guest(first.url, 'Ada');
  const { match } = await guest.start(SEATS);
  const { closed } = await watchSocket(guest);
  const ada = await signUp(guest, 'Ada.L');

  await closed;
  expect(await statusOf(guest)).toBe(401);
  expect((await ada.get('/me')).player).toEqual({ id: guest.id, name: 'Ada', kind: 'human', role: 'player' });
  expect(await ada.get('/me/account')).toMatchObject({ username: 'ada.l', matches: 1 });
  expect((await (await ada.connect()).ask('match:watch', { matchId: match.id })).match.you.seat).toBe('b1');

  await first.close();
  const stored = everythingStored(first.dataDir);
  expect([PASSWORD, ada.token].filter((secret) => stored.includes(secret))).toEqual([]);
  const secret = statSync(join(first.dataDir, 'session-secret'), { throwIfNoEntry: false });
  expect(secret && secret.mode & 0o077).toBe(ON_POSTGRES ? undefined : 0);
  const { url } = await serve({ dataDir: first.dataDir });
  ada.url = url;
  expect((await ada.get('/me/matches')).matches).toMatchObject([{ id: match.id }]);
  expect(await statusOf(new Client(url, ada.token.split('.')[0]))).toBe(401);
  expect(await statusOf(new Client(url, `${ada.token.split('.')[0]}.AAAA`))).toBe(401);
});

test('a bad sign-up says why, and of two who race for a username or a guest only one wins', async () => {
  const { url, logged } = await serve();
  const nobody = new Client(url);
  const ask = (from: Client, body: object) => from.post('/sign-up', { password: PASSWORD, ...body });
  for (const [body, why] of [
    [{ username: 'ab' }, 'at least 3'],
    [{ username: 'ada@example.org' }, 'letters and digits'],
    [{ username: 'ada', password: 'short' }, 'at least 8'],
    [{ username: 'ada', password: 'x'.repeat(129) }, 'at most 128'],
    [{ username: 'ada', name: 'sh1t' }, 'word filter'],
  ] as const)
    expect((await ask(nobody, body)).error.message).toContain(why);

  const statuses = async (...asked) => (await Promise.all(asked)).map(({ httpStatus }) => httpStatus).sort();
  expect(await statuses(ask(nobody, { username: 'ada' }), ask(nobody, { username: 'ADA' }))).toEqual([
    200, 400,
  ]);
  const guest = await Client.guest(url);
  const both = await statuses(ask(guest, { username: 'one' }), ask(guest, { username: 'two' }));
  expect(both.filter((status) => status === 200)).toHaveLength(1);
  expect(logged).toEqual([]);
});

test('signing out ends one session, and a new password ends them all', async () => {
  const { url } = await serve();
  const laptop = await signUp(new Client(url), 'ada');
  const [phone, tablet] = await Promise.all([signIn(url, 'ada'), signIn(url, 'ADA')]);
  const { closed } = await watchSocket(phone);
  await phone.post('/sign-out');
  await closed;
  expect(await Promise.all([laptop, phone, tablet].map(statusOf))).toEqual([200, 401, 200]);

  const change = (current: string) => laptop.post('/me/password', { current, password: 'battery staple' });
  expect((await change('wrong')).error.message).toContain('not your present password');
  const renewed = new Client(url, (await change(PASSWORD)).token);
  expect(await Promise.all([laptop, tablet, renewed].map(statusOf))).toEqual([401, 401, 200]);
  await expect(signIn(url, 'ada')).rejects.toThrow('do not go together');
  expect((await signIn(url, 'ada', 'battery staple')).id).toBe(laptop.id);
});

test('a session is renewed by use, and lapses after two months without', async () => {
  const first = await serve();
  const used = await signUp(new Client(first.url), 'ada');
  const unused = await signUp(new Client(first.url), 'grace');
  const fortyDaysPass = () => vi.setSystemTime(Date.now() + 40 * 86_400_000);
  onTestFinished(() => void vi.useRealTimers());
  fortyDaysPass();
  expect(await statusOf(used)).toBe(200);
  await first.close();
  fortyDaysPass();
  used.url = unused.url = (await serve({ dataDir: first.dataDir })).url;
  expect(await Promise.all([used, unused].map(statusOf))).toEqual([200, 401]);
});

test('guesses at a password are limited, and say nothing of whether the account exists', async () => {
  const { url } = await serve({ rateLimitScale: 0.2 });
  await signUp(new Client(url), 'ada');
  const guess = async (username: string, password: string) =>
    (await new Client(url).post('/sign-in', { username, password })).error;
  expect(await guess('ada', 'wrong')).toEqual(await guess('grace', 'wrong'));
  await guess('ada', 'wrong');
  expect(await guess('ada', PASSWORD)).toMatchObject({ code: 'rate-limited' });
});

test("a browser must agree before signing in leaves its guest's matches behind", async () => {
  const { url } = await serve();
  await signUp(new Client(url), 'ada');
  const guest = await Client.guest(url);
  await guest.start(SEATS);
  const attempt = (leaveGuest?: boolean) =>
    fetch(`${url}/api/sign-in`, {
      method: 'POST',
      headers: { 'content-type': 'application/json', cookie: `counteroffer_token=${guest.token}` },
      body: JSON.stringify({ username: 'ada', password: PASSWORD, leaveGuest }),
    });
  const refused = await attempt();
  expect((await refused.json()).error.message).toContain('leave them behind');
  expect(refused.headers.has('set-cookie')).toBe(false);
  expect((await attempt(true)).headers.get('set-cookie')).toMatch(/^counteroffer_token=.+HttpOnly/);
});

test('a sign-up that a crash cut short can be made again', async () => {
  const { url, dataDir } = await serve();
  const guest = await Client.guest(url);
  const now = new Date().toISOString();
  const values = ['half', guest.id, 'ada', 'ada', 'ada@accounts.invalid', now, now];
  runSql(dataDir, 'INSERT INTO "AuthUser" VALUES (?, ?, ?, ?, ?, FALSE, NULL, ?, ?)', ...values);
  expect((await signUp(guest, 'ada')).id).toBe(guest.id);
});

test("the first admin's link works once, and is made only while there is no admin", async () => {
  const first = await serve();
  const [path, code] = firstAdminPath(first.dataDir).split('#');
  const [ada, grace] = await Promise.all(['ada', 'grace'].map((name) => signUp(new Client(first.url), name)));
  expect((await ada.post(path, { code: 'guess' })).httpStatus).toBe(404);
  expect((await ada.post(`${path}/check`, { code })).httpStatus).toBe(200);

  await Promise.all([ada, grace].map((who) => who.post(path, { code })));
  const roles = await Promise.all([ada, grace].map(async (who) => (await who.get('/me')).player.role));
  expect(roles.sort()).toEqual(['admin', 'player']);
  await first.close();
  await serve({ dataDir: first.dataDir });
  expect(firstAdminPath(first.dataDir)).toBeUndefined();
});
