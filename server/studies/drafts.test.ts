import { expect, test, vi } from 'vitest';
import { signedIn } from '../testing/accounts.ts';
import { serve } from '../testing/server.ts';
import { launched, smallDesign, template } from './testing/lab.ts';

test('a template can be previewed as it is, but not launched', async () => {
  const researcher = await signedIn(await serve(), 'organiser');
  const { id, check } = (await researcher.post('/studies', { source: template('study-deception') })).study;
  expect((await researcher.post(`/studies/${id}/preview`, { cell: check.cells[0] })).path).toMatch(/receipt/);
  expect((await researcher.post(`/studies/${id}/launch`, {})).error.message).toMatch(
    /contact still.*ethics still/,
  );
});

test('a save from a tab that has fallen behind is refused', async () => {
  const { researcher, path, study, now } = await launched(await serve(), smallDesign());
  const save = (remark: string) =>
    researcher.call('PATCH', path, { source: `${study.source}# ${remark}`, basedOn: study.draftTag });
  await save('first');
  expect((await save('first')).error).toBeUndefined();
  expect((await save('second')).error.code).toBe('stale-turn');
  expect((await researcher.call('PATCH', path, { source: '' })).error.message).toMatch(/basedOn/);
  expect((await now()).source).toMatch(/# first$/);
});

test('a draft that has changed since its hash was reviewed is not launched', async () => {
  const { researcher, path, edit } = await launched(await serve(), smallDesign());
  const { hash } = (await edit(smallDesign({ title: 'Reviewed' }))).study.check;
  await edit(smallDesign({ title: 'Changed elsewhere' }));
  expect((await researcher.post(`${path}/launch`, { reason: 'A title.', hash })).error.code).toBe(
    'stale-turn',
  );
});

test('simulated people never offer their whole margin', { timeout: 60_000 }, async () => {
  const server = await serve();
  const design = smallDesign({ target: 6, match: { counterpart: 'bot:boulware', rounds: 2 } });
  const { researcher, path } = await launched(server, design);
  await researcher.post(`${path}/pilot`, { participants: 6 });
  await vi.waitUntil(async () => !(await researcher.get(`${path}/pilot`)).pilot.running, {
    timeout: 50_000,
    interval: 200,
  });
  const offers = await server.services.db.prisma.studyMove.findMany({ where: { readAs: 'offer' } });
  expect(offers.length).toBeGreaterThan(5);
  expect(Math.max(...offers.map(({ readPriceCents }) => readPriceCents))).toBeLessThanOrEqual(47_500);
});
