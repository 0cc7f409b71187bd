import { expect, test, vi } from 'vitest';
import { firstAdminPath } from '../accounts/first-admin.ts';
import { signUp, statusOf, watchSocket } from '../accounts/testing/sign-up.ts';
import { createAgents } from '../agents/registry.ts';
import { sensible } from '../agents/testing/mocks.ts';
import { Config } from '../config/schema.ts';
import { signedIn } from '../testing/accounts.ts';
import { Client, seatTwo } from '../testing/client.ts';
import { mockModel } from '../testing/models.ts';
import { BOTS, giveIn, organise } from '../tournaments/testing/organise.ts';
import { at, servePair, SOON, talk, textsOf } from './testing/pair.ts';

const PRICE = { price: { input: 1, output: 1 }, maxTokens: 200 };

const crowdAt = (servers: { url: string }[], length: number) =>
  Promise.all(Array.from({ length }, (_, index) => Client.guest(servers[index % 2].url)));

test('guests who arrive together at two processes cannot pass the pool', async () => {
  const { agent } = await mockModel(sensible, PRICE);
  const { billing } = createAgents(Config.parse({ agents: [agent] }), {}).find('mock');
  const spending = { guestsDailyUsd: (3.5 * billing.worstCase(20, 1)) / 1e6 };
  const { both } = await servePair({ config: { agents: [agent], spending } });
  const guests = await crowdAt(both, 12);
  const started = await Promise.all(guests.map((guest) => guest.start({ b1: 'me', s1: 'mock' })));
  expect(started.map(({ error }) => error?.code ?? 'begun').sort()).toEqual([
    ...Array(3).fill('begun'),
    ...Array(9).fill('spending-cap'),
  ]);
});

test('a rate limit counts over both processes', async () => {
  const { leader, other, both } = await servePair({ rateLimitScale: 0.02 });
  const [starter, asker] = await crowdAt(both, 2);
  const tries = Array.from({ length: 12 }, (_, index) =>
    at(both[index % 2], starter).start({ b1: 'me', s1: 'invite' }),
  );
  expect((await Promise.all(tries)).filter(({ match }) => match)).toHaveLength(6);

  await Promise.all(Array.from({ length: 120 }, () => at(leader, asker).get('/me')));
  // Too few tries to reach the limit by themselves.
  await vi.waitFor(async () => expect(await statusOf(at(other, asker))).toBe(429), {
    timeout: 20_000,
    interval: 250,
  });
});

test('sessions, the first admin’s link, names, bans and erasure reach the other process', async () => {
  const { leader, other } = await servePair();
  const admin = await signUp(new Client(leader.url), 'ada');
  const code = firstAdminPath(leader.dataDir).split('#')[1];
  expect((await at(other, admin).post('/first-admin', { code })).player.role).toBe('admin');
  await vi.waitFor(async () => expect((await admin.get('/me')).player.role).toBe('admin'), SOON);

  const { buyer, seller, id } = await seatTwo(leader.url);
  await buyer.move(id, talk('My own words.'));
  const seen = () => new Client(other.url).view(id);
  await buyer.call('PATCH', '/me', { name: 'Renamed' });
  await vi.waitFor(async () => expect((await seen()).seats[0].name).toBe('Renamed'), SOON);

  const { closed } = await watchSocket(at(other, seller));
  await admin.call('PATCH', `/admin/players/${seller.id}`, { banned: true });
  await closed;
  expect(await statusOf(at(other, seller))).toBe(403);

  await at(other, buyer).post('/me/delete', {});
  await vi.waitFor(async () => expect(textsOf(await new Client(leader.url).view(id))[0]).toBe(''), SOON);
});

test('quick match pairs people across processes, the daily try is one, and TV is one programme', async () => {
  const { other, both } = await servePair();
  const people = await crowdAt(both, 2);
  const paired = await Promise.all(people.map((person) => person.post('/quick-match', { wait: 20 })));
  expect(paired[1].match.id).toBe(paired[0].match.id);
  await people[0].post(`/matches/${paired[0].match.id}/leave`);

  const tries = await Promise.all(both.map((server) => at(server, people[0]).post('/daily', {})));
  expect(tries[1].match.id).toBe(tries[0].match.id);

  await (await new Client(other.url).connect()).ask('feed:watch', { feed: 'tv' });
  const { matchId } = await new Client(other.url).get('/tv');
  for (const { url } of both) expect(await new Client(url).get('/tv')).toMatchObject({ matchId });
  expect((await people[0].view(matchId)).status).toBe('playing');
});

test('a tournament is run from the other process, with a person there, within its cap', async () => {
  const { agent, provider } = await mockModel(sensible, PRICE);
  const { leader, other, both } = await servePair({ config: { agents: [agent] } });
  const plan = { entrants: ['mock', 'bot:boulware'], openTo: 'people', maxRounds: 6, maxCostUsd: 0.015 };
  const cup = await organise({ ...leader, url: other.url }, plan);
  const player = await Client.guest(other.url);
  await player.post(`${cup.path}/join`);
  await cup.step('start');
  const playing = (async () => {
    for (let game = 0, id; game < 4; game++) await giveIn(player, (id = await cup.nextMatch(player, id)));
  })();

  expect((await cup.reaches('paused')).spentUsd).toBeLessThanOrEqual(0.015);
  await cup.organiser.call('PATCH', cup.path, { maxCostUsd: 5 });
  await cup.step('resume');
  await playing;
  const { progress } = await cup.reaches('finished');
  expect(progress).toMatchObject({ played: 6, voided: 0 });
  const views = await Promise.all((await cup.games()).map(({ matchId }) => player.view(matchId)));
  const modelMoves = views.flatMap(({ seats, messages }) =>
    messages.filter(({ from }) => seats.some(({ seat, kind }) => seat === from && kind === 'model')),
  );
  // And one trial move.
  expect(provider.requests).toHaveLength(modelMoves.length + 1);
  expect(both.flatMap(({ logged }) => logged)).toEqual([]);
});

test('the next leader finishes a tournament', async () => {
  const { leader, other } = await servePair();
  const cup = await organise({ ...leader, url: other.url }, { entrants: BOTS, matchesAtOnce: 2 });
  const stranger = await signedIn({ ...leader, url: other.url }, 'organiser');
  expect((await stranger.post(`${cup.path}/start`)).httpStatus).toBe(403);
  await cup.step('start');
  await cup.until(({ progress }) => progress.played > 0);
  await leader.close();
  expect((await cup.reaches('finished')).progress).toMatchObject({ played: 20, total: 20, voided: 0 });
});

test('text that PostgreSQL cannot hold is refused as bad input, and can still be said in a match', async () => {
  const { leader } = await servePair();
  const { buyer, id } = await seatTwo(leader.url);
  const admin = await signedIn(leader, 'admin');
  const asked = [
    buyer.get('/matches/a%00b'),
    buyer.get('/me/matches?before=a%00b'),
    admin.get('/admin/players?search=a%00b'),
    buyer.post('/guests', { name: 'a\0b' }),
  ];
  expect((await Promise.all(asked)).map(({ httpStatus }) => httpStatus)).toEqual([400, 400, 400, 400]);
  expect((await buyer.move(id, talk('a\0b'))).httpStatus).toBe(200);
});
