import { expect, test } from 'vitest';
import { Client } from '../testing/client.ts';
import { serve } from '../testing/server.ts';

const wait = (player, seconds = 20) => player.post('/quick-match', { wait: seconds });

test('people who arrive together are paired once each, on opposite sides, and the odd one is told', async () => {
  const { url } = await serve();
  const people = await Promise.all(Array.from({ length: 7 }, () => Client.guest(url)));
  const answers = await Promise.all(people.map((person) => wait(person, 2)));
  const seats = answers.flatMap(({ match }) =>
    match ? [`${match.id} ${match.you.role} ${match.status}`] : [],
  );
  const ids = new Set(answers.flatMap(({ match }) => match?.id ?? []));
  expect(seats.sort()).toEqual(
    [...ids].sort().flatMap((id) => [`${id} buyer playing`, `${id} seller playing`]),
  );
  expect([ids.size, answers.filter(({ match }) => match === null).length]).toEqual([3, 1]);
});

test('nobody is paired with themselves, or with someone who has gone', async () => {
  const { url } = await serve();
  const [leaver, newcomer] = [await Client.guest(url), await Client.guest(url)];
  const gone = new AbortController();
  const headers = { authorization: `Bearer ${leaver.token}`, 'content-type': 'application/json' };
  const tab = () =>
    fetch(`${url}/api/quick-match`, { method: 'POST', headers, body: '{}', signal: gone.signal });
  const tabs = [tab(), tab()];
  expect((await (await Promise.race(tabs)).json()).error.message).toContain('another tab');
  gone.abort();
  await Promise.allSettled(tabs);
  await newcomer.get('/me');
  expect((await wait(newcomer, 0.2)).match).toBeNull();
});
