import { expect, test } from 'vitest';
import { statusOf, watchSocket } from '../accounts/testing/sign-up.ts';
import { signedIn } from '../testing/accounts.ts';
import { Client, seatTwo } from '../testing/client.ts';
import { mockModel } from '../testing/models.ts';
import { serve } from '../testing/server.ts';

async function asAdmin(options?: Parameters<typeof serve>[0]) {
  const server = await serve(options);
  const admin = await signedIn(server, 'admin');
  const change = ({ id }: { id?: string }, body: object) => admin.call('PATCH', `/admin/players/${id}`, body);
  return { server, url: server.url, admin, change };
}

test('a role takes effect at once, and the last admin cannot be demoted, banned or deleted', async () => {
  const { server, url, admin, change } = await asAdmin();
  const refusals = await Promise.all([
    change(admin, { role: 'organiser' }),
    change(admin, { banned: true }),
    admin.post(`/admin/players/${admin.id}/delete`),
    admin.post('/me/delete', {}),
  ]);
  for (const { error } of refusals) expect(error.message).toContain('no admin');
  expect((await change(await Client.guest(url), { role: 'admin' })).error.message).toContain('an account');

  const other = await signedIn(server, 'player');
  const { closed } = await watchSocket(other);
  await change(other, { role: 'admin' });
  await closed;
  await Promise.all([
    change(other, { role: 'player' }),
    other.call('PATCH', `/admin/players/${admin.id}`, { role: 'player' }),
  ]);
  const roles = await Promise.all([admin, other].map(async (who) => (await who.get('/me')).player.role));
  expect(roles.sort()).toEqual(['admin', 'player']);
});

test("a hidden player's name is in no match, old or new, whatever they rename themselves", async () => {
  const { url, admin, change } = await asAdmin();
  const { buyer, seller, id } = await seatTwo(url);
  await change(buyer, { name: 'Nuisance' });
  expect((await seller.view(id)).seats[0].name).toBe('Nuisance');

  await change(buyer, { hidden: true });
  await buyer.call('PATCH', '/me', { name: 'Nuisance 2' });
  await buyer.start({ b1: 'me', s1: 'bot:linear' });
  const seen = [await seller.view(id), await seller.get('/matches'), await seller.get('/me/matches')];
  expect(JSON.stringify(seen)).not.toContain('Nuisance');
  expect(await buyer.get('/me/account')).toMatchObject({ name: 'Nuisance 2', hidden: true });
  expect((await admin.get('/admin/players?search=nuis')).players).toMatchObject([{ id: buyer.id }]);

  await change(buyer, { hidden: false });
  expect((await seller.view(id)).seats[0].name).toBe('Nuisance 2');
});

test('a ban shuts out a player and their agents, ends their matches, and can be lifted', async () => {
  const { server, url, change } = await asAdmin();
  const owner = await signedIn(server, 'player');
  const { key, agent } = await owner.post('/me/agents', { name: 'Haggler' });
  const program = new Client(url, key);
  const { match } = await program.start({ b1: 'me', s1: 'bot:linear' });
  const sockets = await Promise.all([owner, program].map(watchSocket));

  expect((await change(owner, { banned: true })).player).toMatchObject({ banned: true, hidden: true });
  await Promise.all(sockets.map(({ closed }) => closed));
  expect(await Promise.all([owner, program].map(statusOf))).toEqual([403, 403]);
  expect(await new Client(url).view(match.id)).toMatchObject({
    outcome: { status: 'quit' },
    seats: [{ name: 'Hidden player' }, {}],
  });
  expect((await change(agent, { banned: false })).error.message).toContain('owner is banned');
  const headers = { cookie: `counteroffer_token=${owner.token}` };
  const signedOut = await fetch(`${url}/api/sign-out`, { method: 'POST', headers });
  expect(signedOut.headers.get('set-cookie')).toContain('counteroffer_token=;');

  await change(owner, { banned: false });
  expect((await program.get('/me')).player.name).toBe('Haggler');
});

test('players are listed newest first, a page at a time', async () => {
  const { url, admin } = await asAdmin();
  const guests = await Promise.all(Array.from({ length: 30 }, () => Client.guest(url, 'Twin')));
  const first = await admin.get('/admin/players?search=twin');
  const second = await admin.get(`/admin/players?search=twin&before=${first.next}`);
  const idsOf = (players) => players.map(({ id }) => id);
  expect(idsOf([...first.players, ...second.players])).toEqual(idsOf(guests).sort().reverse());
  expect(second.next).toBeNull();
  expect(idsOf((await admin.get('/admin/players?only=staff')).players)).toEqual([admin.id]);
});

test('a hidden match is open only to its seats and to admins, until it is shown again', async () => {
  const { url, admin } = await asAdmin();
  const { buyer, id } = await seatTwo(url);
  const stranger = new Client(url);
  const hide = (hidden: boolean) => admin.call('PATCH', `/admin/matches/${id}`, { hidden });
  await hide(true);
  expect((await hide(true)).match.hidden).toBe(true);
  expect((await stranger.get(`/matches/${id}`)).httpStatus).toBe(404);
  expect((await stranger.get('/matches')).matches).toEqual([]);
  expect((await buyer.view(id)).you.seat).toBe('b1');
  for (const only of ['live', 'hidden'])
    expect(await admin.get(`/admin/matches?only=${only}`)).toMatchObject({ total: 1, matches: [{ id }] });

  await hide(false);
  expect((await stranger.view(id)).id).toBe(id);
  expect((await admin.get('/admin/matches?only=hidden')).matches).toEqual([]);
});

test("a model's calls, faults and cost are shown, and it can be checked", async () => {
  let down = false;
  const reply = () => (down ? { status: 401, body: { error: { message: 'Bad key.' } } } : '$99,000.');
  const { agent } = await mockModel(reply, { price: { input: 1, output: 2 } });
  const { url, admin } = await asAdmin({ config: { agents: [agent], spending: { playerDailyUsd: 3 } } });
  const health = async () => (await admin.get('/admin/models')).models;
  expect(await health()).toMatchObject([{ id: 'mock', calls: 0, lastAnswered: null }]);
  expect((await admin.post('/admin/models/mock/check')).problem).toBeNull();

  const guest = await Client.guest(url, 'Spender');
  const { match } = await guest.start({ b1: 'me', s1: 'mock' });
  await guest.move(match.id, { text: '$1,000' });
  await guest.until(match.id, (view) => view.turn);
  expect(await health()).toMatchObject([{ unanswered: 0, lastAnswered: true, paused: [] }]);

  down = true;
  await guest.move(match.id, { text: '$1,100' });
  await guest.until(match.id, (view) => view.fault);
  expect(await health()).toMatchObject([
    { unanswered: 1, lastAnswered: false, paused: [{ matchId: match.id }] },
  ]);
  expect((await admin.post('/admin/models/mock/check')).problem).toContain('wants a key');

  const [dollars] = (await admin.get('/admin/spending')).budgets;
  expect(dollars).toMatchObject({ playerCap: 3e6, players: [{ name: 'Spender', ...dollars.today }] });
  expect(dollars.today.spent).toBeGreaterThan(0);
  expect(dollars.today.held).toBeGreaterThan(dollars.today.spent);
});
