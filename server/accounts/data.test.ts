import { expect, test, vi } from 'vitest';
import { isRefusal } from '../../shared/protocol/refusal.ts';
import { signedIn } from '../testing/accounts.ts';
import { CAR, CAR_LIMITS, Client, seatTwo } from '../testing/client.ts';
import { ON_POSTGRES } from '../testing/postgres.ts';
import { serve } from '../testing/server.ts';
import { everythingStored, filesHolding } from '../testing/stored.ts';
import { PASSWORD, signIn, signUp, statusOf } from './testing/sign-up.ts';

const SEATS = { b1: 'me', s1: 'bot:linear' };
const WORDS = 'I live at 12 Quince Lane.';
const offer = (priceCents: number, text = WORDS) => ({ action: 'offer', priceCents, text });
const MANDATE = { agent: 'bot:linear', targetCents: 1_200_000, limitCents: 1_300_000, instructions: WORDS };

test("a download has all of a player's data, but no held reveal and no limit of an open match", async () => {
  const server = await serve();
  const { players, lobby } = server.services;
  players.onExport('list', async function* (id) {
    yield* [{ id }, 2];
  });
  const ada = await signedIn(server, 'player', 'Ada');
  const { key } = await ada.post('/me/agents', { name: 'Haggler' });
  const { player } = await ada.get('/me');
  const request = { task: CAR, seats: SEATS, limitsCents: { b1: 1_800_000, s1: 1_412_345 } };
  const held = await lobby.start(player, request, { terms: { holdsReveal: true } });
  if (isRefusal(held)) throw new Error(held.error.message);
  await ada.post(`/matches/${held.match.id}/leave`);
  const { match } = await ada.start(SEATS, request);
  await ada.move(match.id, offer(1_000_000));
  await ada.post(`/matches/${match.id}/delegate`, MANDATE);

  const data = await ada.get('/me/data');
  expect(data).toMatchObject({
    player: { id: ada.id, name: 'Ada' },
    list: [{ id: ada.id }, 2],
    agents: [{ player: { name: 'Haggler' }, matches: [] }],
    matches: [{ held: true, outcome: { status: 'quit', scores: null } }, { id: match.id }],
  });
  expect(data.matches[1].messages[0].text).toBe(WORDS);
  expect(data.matches[1].handovers[0].delegation.instructions).toBe(WORDS);
  expect(JSON.stringify(data)).not.toMatch(new RegExp(`1412345|seed|Hash|${key}`));
});

test('a download and a deletion reach every match, however many there are', async () => {
  const { url, services } = await serve();
  const guest = await Client.guest(url);
  const started = await Promise.all(Array.from({ length: 101 }, () => guest.start(SEATS)));
  const ids = started.map(({ match }) => match.id).sort();
  await guest.move(ids.at(-1), offer(100_000));
  expect((await guest.get('/me/data')).matches.map(({ id }) => id)).toEqual(ids);
  await guest.post('/me/delete', {});
  expect(await services.db.prisma.match.count({ where: { ended: false } })).toBe(0);
  expect(await services.db.prisma.event.count({ where: { body: { contains: 'Quince' } } })).toBe(0);
});

test('deleting takes the account, its agents and its words, and leaves every result as it was', async () => {
  const { url, services, logged } = await serve();
  const { buyer, seller, id } = await seatTwo(url);
  await buyer.move(id, offer(1_500_000));
  await seller.move(id, { action: 'accept', text: 'Done.' });
  const { outcome } = await seller.view(id);

  const ada = await signUp(buyer, 'quince');
  const program = new Client(url, (await ada.post('/me/agents', { name: 'Quince bot' })).key);
  await program.move((await program.start(SEATS)).match.id, offer(100_000));
  const handed = (await ada.start(SEATS, { limitsCents: CAR_LIMITS })).match.id;
  await ada.post(`/matches/${handed}/delegate`, MANDATE);
  await ada.until(handed, (view) => view.proposal);
  const erased = vi.fn();
  services.players.onErase(erased);

  expect((await ada.post('/me/delete', { password: 'wrong' })).httpStatus).toBe(400);
  expect((await ada.post('/me/delete', { password: PASSWORD })).httpStatus).toBe(200);

  expect(await Promise.all([ada, program].map(statusOf))).toEqual([401, 401]);
  await expect(signIn(url, 'quince')).rejects.toThrow('do not go together');
  expect(erased).toHaveBeenCalledTimes(2);
  expect((await seller.view(handed)).outcome.status).toBe('quit');
  expect(await seller.view(id)).toMatchObject({
    outcome,
    seats: [{ name: 'Deleted player' }, { name: 'Seller' }],
    messages: [{ text: '', priceCents: 1_500_000 }, { text: 'Done.' }],
  });
  const { prisma } = services.db;
  expect(everythingStored(services.dataDir)).not.toMatch(/quince/i);
  expect(await prisma.authSession.count()).toBe(0);
  expect(await prisma.authCredential.count()).toBe(0);
  expect(logged).toEqual([]);
});

test.skipIf(ON_POSTGRES)('what was deleted leaves the bytes of the data folder', async () => {
  const { url, dataDir } = await serve();
  const [ada, other] = [await Client.guest(url, 'Quince'), await Client.guest(url)];
  for (const length of [1, 3, 20, 70, 2, 40, 5, 10]) {
    await ada.move((await ada.start(SEATS)).match.id, offer(100_000, WORDS.repeat(length)));
    await other.move((await other.start(SEATS)).match.id, offer(100_000, 'Hello.'));
  }
  const holding = () => filesHolding(dataDir, 'Quince');
  expect(holding()).not.toEqual([]);

  await ada.post('/me/delete', {});
  await vi.waitFor(() => expect(holding()).toEqual([]), { timeout: 10_000 });
});

test('a market goes on without a deleted player, and without their words', async () => {
  const { url } = await serve();
  const [one, two] = await Promise.all([Client.guest(url), Client.guest(url)]);
  const { tasks } = await one.get('/tasks?topology=mb1p1s');
  const task = tasks.find(({ seats, mode }) => seats.length === 3 && mode === 'parallel').id;
  const { match, invites } = await one.start({ ...SEATS, b2: 'invite' }, { task, openThreads: true });
  await two.post(`/invites/${invites.b2}`);
  await Promise.all([one.move(match.id, offer(100)), two.move(match.id, offer(100, 'Hello.'))]);
  expect(JSON.stringify(await two.view(match.id))).toContain(WORDS);

  await one.post('/me/delete', {});
  expect((await two.get('/matches')).matches).toMatchObject([{ id: match.id }]);
  expect((await two.move(match.id, offer(200, 'Again.'))).httpStatus).toBe(200);
  expect(JSON.stringify(await two.view(match.id))).not.toContain(WORDS);
});

test('a deletion that was cut short is finished at the next start', async () => {
  const first = await serve();
  first.services.players.onErase(() => Promise.reject(new Error('Cut short.')));
  const guest = await Client.guest(first.url);
  expect((await guest.post('/me/delete', {})).httpStatus).toBe(500);
  expect(await first.services.db.prisma.pendingErasure.count()).toBe(1);
  await first.close();
  const { services } = await serve({ dataDir: first.dataDir });
  expect(await services.db.prisma.pendingErasure.count()).toBe(0);
});
