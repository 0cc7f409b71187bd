import { expect, test } from 'vitest';
import { signedIn } from '../testing/accounts.ts';
import { Client } from '../testing/client.ts';
import { serve } from '../testing/server.ts';
import { EXAMPLE, example, png, read } from './testing/files.ts';

const SEATS = { b1: 'me', s1: 'bot:linear' };

async function upload({ url, token }: Client, path: string, body: string) {
  const headers = { authorization: `Bearer ${token}` };
  return (await fetch(`${url}/api${path}`, { method: 'POST', headers, body })).json();
}

async function withScenario(file = EXAMPLE) {
  const server = await serve();
  const author = await signedIn(server, 'organiser');
  const [{ id }] = (await upload(author, '/scenarios', file)).scenarios;
  return { server, author, id, task: `own/${id}` };
}

test('a scenario is private until it is shared, and never shows a limit in a list', async () => {
  const { server, author, id, task } = await withScenario();
  const [guest, rival] = [await Client.guest(server.url), await signedIn(server, 'organiser', 'Rival')];
  const tries = async () =>
    [
      await guest.start(SEATS, { task }),
      await guest.get(`/scenarios/${id}`),
      await rival.get(`/scenario-file?task=${task}`),
      await rival.call('DELETE', `/scenarios/${id}`),
    ].map(({ httpStatus }) => httpStatus);
  expect(await tries()).toEqual([404, 404, 404, 404]);
  expect((await guest.get('/scenarios?whose=shared')).scenarios).toEqual([]);

  await author.call('PATCH', `/scenarios/${id}`, { shared: true });
  expect(await tries()).toEqual([200, 200, 200, 403]);
  expect((await guest.get('/scenarios?whose=shared')).scenarios).toMatchObject([{ id, mine: false }]);
  expect(guest.received.join()).not.toMatch(/310050|3,100/);
});

test('a match keeps its version through an edit and a deletion, and stays off the boards', async () => {
  const { author, id, task } = await withScenario();
  const { match } = await author.start(SEATS, { task });
  expect(match).toMatchObject({ task: `${task}@1`, overrides: ['limitsCents'] });
  const words = await author.get(`/matches/${match.id}/briefing`);

  const renamed = example((s) => (s.title = 'Grinder'));
  await upload(author, `/scenarios/${id}@1`, renamed);
  expect((await upload(author, `/scenarios/${id}@1`, renamed)).error.message).toContain(
    'Version 2 was saved',
  );
  expect((await author.start(SEATS, { task })).match.task).toBe(`${task}@2`);
  expect((await author.get(`/scenario-source?task=${task}@1`)).scenario.title).toBe('Espresso machine');

  await author.call('DELETE', `/scenarios/${id}`);
  expect((await author.start(SEATS, { task })).httpStatus).toBe(404);
  expect(await author.get(`/matches/${match.id}/briefing`)).toEqual(words);
  expect((await author.move(match.id, { action: 'offer', priceCents: 300_000 })).httpStatus).toBe(200);
});

test('a file is imported whole or not at all', async () => {
  const { author } = await withScenario();
  const withVariant = (variant: object) =>
    upload(
      author,
      '/scenarios',
      example((s) => (s.variants = [variant])),
    );
  expect((await withVariant({ currency: 'EUO' })).error.message).toMatch(/line \d+: variants\[0]\.currency/);
  expect((await author.get('/scenarios?whose=mine')).scenarios).toHaveLength(1);
  expect((await withVariant({ title: 'Second' })).scenarios).toHaveLength(2);
});

test('an export is the scenario that was imported, picture and all', async () => {
  const file = example((s) => (s.products.machine.picture = png()));
  const { server, author, task } = await withScenario(file);
  expect(read((await author.get(`/scenario-file?task=${task}`)).yaml)).toEqual(read(file));

  const { match } = await author.start(SEATS, { task });
  const [address] = JSON.stringify(await author.get(`/matches/${match.id}/briefing`)).match(
    /\/api\/scenarios[^"]+/,
  );
  const picture = await fetch(server.url + address);
  expect(picture.headers.get('content-type')).toBe('image/png');
  expect(new Uint8Array(await picture.arrayBuffer())).toEqual(read(file)[0].pictures[0].bytes);
});

test('an author’s scenarios are in their download, and are erased with them', async () => {
  const { server, author, id } = await withScenario();
  await author.call('PATCH', `/scenarios/${id}`, { shared: true });
  expect((await author.get('/me/data')).scenarios).toMatchObject([{ id, scenario: { currency: 'EUR' } }]);
  const admin = await signedIn(server, 'admin');
  expect((await admin.post(`/admin/players/${author.id}/delete`, {})).httpStatus).toBe(200);
  expect((await admin.get('/scenarios?whose=shared')).scenarios).toEqual([]);
});

test('contracts are listed only when asked for', async () => {
  const anyone = new Client((await serve()).url);
  expect((await anyone.get('/tasks')).tasks).toHaveLength(111);
  expect((await anyone.get('/tasks?set=contracts')).tasks).toHaveLength(10);
  expect(anyone.received.join()).not.toMatch(/limit(Range)?Cents|valuation/);
});
