import { expect, test, vi } from 'vitest';
import { mockModel } from '../testing/models.ts';
import { serve } from '../testing/server.ts';
import { download } from './data/testing/archive.ts';
import { launched, smallDesign } from './testing/lab.ts';

const MANDATE = { agent: 'bot:conceder', targetCents: 35_000, limitCents: 50_000, mayClose: true };

async function seated(match: object) {
  const { agent } = await mockModel();
  const lab = await launched(await serve({ config: { agents: [agent] } }), smallDesign({ match }));
  const visitor = await lab.begin(1);
  await visitor.turn();
  return { ...lab, visitor };
}

test('a participant plays in person, unless the study says otherwise', async () => {
  const { visitor } = await seated({});
  expect((await visitor.atTable('/delegate', MANDATE)).error.code).toBe('forbidden');
});

test('where it does, a bot can take the seat but a model cannot, and the data says who moved', async () => {
  const { visitor, researcher, path } = await seated({ allowsDelegation: true });
  await visitor.say({ action: 'offer', priceCents: 31_000 });
  await visitor.turn();
  expect((await visitor.atTable('/delegate', { ...MANDATE, agent: 'mock' })).error.message).toContain(
    'only a bot',
  );
  await visitor.atTable('/delegate', MANDATE);
  await vi.waitUntil(async () => (await visitor.atTable()).match.outcome, { timeout: 10_000 });

  const { rows } = await download(researcher, `${path}/export`);
  const [{ participant_id, deal }] = rows('matches');
  const [first, ...later] = rows('moves').filter(({ side }) => side === 'buyer');
  expect(deal).toBe('true');
  expect(first).toMatchObject({ mover: 'human', participant_id });
  expect(later).not.toEqual([]);
  for (const move of later) expect(move).toMatchObject({ mover: 'bot', participant_id, erased: 'false' });
});
