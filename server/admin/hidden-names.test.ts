import { expect, test } from 'vitest';
import { signedIn } from '../testing/accounts.ts';
import { serve } from '../testing/server.ts';

const NAME = 'Nuisance';

test("a hidden player's name is in no answer of any public route", async () => {
  const server = await serve();
  const [admin, player] = await Promise.all([signedIn(server, 'admin'), signedIn(server, 'organiser', NAME)]);
  const ended = (await player.post('/matches', { ranked: true })).match.id;
  await player.move(ended, { action: 'quit' });
  const live = (await player.start({ b1: 'me', s1: 'bot:linear' })).match.id;
  const plan = { name: 'Cup', entrants: ['bot:linear'], openTo: 'people' };
  const cup = (await player.post('/tournaments', plan)).tournament.id;
  expect((await player.post(`/tournaments/${cup}/join`)).httpStatus).toBe(200);

  const routes = server.services.api.routes.filter(({ method, role }) => method === 'get' && !role);
  const paths = new Set(
    [...routes.map(({ path }) => `/api${path}`), '/match/:id/transcript.md'].flatMap((path) =>
      [ended, live, cup, player.id].map((id) => path.replace(':id', id)),
    ),
  );
  async function naming() {
    const texts = await Promise.all([...paths].map(async (path) => (await fetch(server.url + path)).text()));
    return [...paths].filter((_, index) => texts[index].includes(NAME));
  }

  const shown = [
    `/api/matches/${ended}`,
    `/api/players/${player.id}`,
    `/api/tournaments/${cup}`,
    '/api/matches',
  ];
  expect(await naming()).toEqual(expect.arrayContaining(shown));
  await admin.call('PATCH', `/admin/players/${player.id}`, { hidden: true });
  expect(await naming()).toEqual([]);
});
