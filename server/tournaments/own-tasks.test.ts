import { expect, test } from 'vitest';
import { signedIn } from '../testing/accounts.ts';
import { Client } from '../testing/client.ts';
import { serve } from '../testing/server.ts';
import { BOTS, giveIn, limitsOf, organise } from './testing/organise.ts';

const brief = { headline: 'A bicycle.', situation: 'Your limit is {limit}.' };
const buyer = { limit: '500 to 600', brief };
const seller = { label: 'Shop', asking: 700, limit: '300 to 400', brief };
const BICYCLE = {
  title: 'Fahrrad',
  item: 'the bicycle',
  summary: 'A blue bicycle.',
  currency: 'EUR',
  products: { bicycle: { name: 'Bicycle' } },
  buyers: [buyer],
  sellers: [seller],
};
const WITH_TERMS = { terms: [{ id: 'days', label: 'Delivery', unit: 'days', min: 1, max: 9, opening: 5 }] };

async function write(author: Client, changes = {}): Promise<string> {
  const saved = await author.post('/scenarios', { ...BICYCLE, ...changes });
  if (saved.error) throw new Error(saved.error.message);
  return saved.scenarios[0].id;
}

test('a tournament plays the version that it was made with, through a deletion and a restart', async () => {
  const server = await serve();
  const author = await signedIn(server, 'organiser');
  const id = await write(author);
  const plan = { entrants: BOTS.slice(0, 2), scenarios: [`own/${id}`, 'used-car'] };
  const cup = await organise(server, plan, author);
  expect(cup.made.ownScenarios).toEqual([{ id: `own/${id}@1`, title: 'Fahrrad', currency: 'EUR' }]);
  expect(JSON.stringify(cup.made)).not.toContain('limit');
  await author.call('DELETE', `/scenarios/${id}`);
  await server.close();

  const again = await serve({ dataDir: server.dataDir });
  author.url = again.url;
  await cup.step('start');
  await cup.reaches('finished');
  const games = (await cup.games()).filter(({ scenario }) => scenario === `own/${id}@1`);
  expect(games).toHaveLength(2);
  for (const {
    matchId,
    priceCents,
    buyer: { share },
  } of games) {
    const match = await new Client(again.url).view(matchId);
    const [high, low] = limitsOf(match);
    expect(match).toMatchObject({ task: `own/${id}@1`, currency: 'EUR' });
    expect(Math.abs(high - 55_000)).toBeLessThanOrEqual(5000);
    expect(share).toBeCloseTo((high - priceCents) / (high - low), 9);
  }
  expect(again.logged).toEqual([]);
});

test('a person who changes sides meets neither limit again', async () => {
  const server = await serve();
  const [author, player] = [await signedIn(server, 'organiser'), await Client.guest(server.url, 'Ann')];
  const scenarios = [`own/${await write(author)}`];
  const cup = await organise(server, { entrants: ['bot:linear'], openTo: 'people', scenarios }, author);
  await player.post(`${cup.path}/join`);
  await cup.step('start');
  const first = await cup.nextMatch(player);
  await giveIn(player, first);
  const second = await cup.nextMatch(player, first);
  await giveIn(player, second);
  await cup.reaches('finished');
  const [before, after] = [limitsOf(await player.view(first)), limitsOf(await player.view(second))];
  expect(after.filter((limit) => before.includes(limit))).toEqual([]);
});

test('a scenario that would not be fair, or is another’s, is refused with the reason', async () => {
  const server = await serve();
  const [author, other] = [await signedIn(server, 'organiser'), await signedIn(server, 'organiser')];
  const make = async (changes: object, { builtIn = [], by = author, ...plan } = {}) => {
    const scenarios = [`own/${await write(author, changes)}`, ...builtIn];
    const made = await by.post('/tournaments', { name: 'Cup', entrants: BOTS, scenarios, ...plan });
    return made.error?.message ?? made.tournament.plan;
  };
  const fixed = { buyers: [{ ...buyer, limit: 550 }] };
  expect(await make({}, { by: other })).toContain('private to its author');
  expect(await make({ buyers: [buyer, buyer] })).toContain('one buyer and one seller');
  expect(await make(fixed, { openTo: 'people' })).toContain('“Fahrrad” has a fixed limit');
  expect(await make(fixed)).toMatchObject({ contracts: false });
  expect(await make({}, { contracts: true })).toContain('has only a price');
  expect(await make(WITH_TERMS, { builtIn: ['used-car'] })).toContain('has terms besides the price');
  expect(await make(WITH_TERMS)).toMatchObject({ contracts: true });
});
