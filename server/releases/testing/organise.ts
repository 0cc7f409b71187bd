import { closeAt, openClass } from '../../classes/testing/classroom.ts';
import { CONSENT, launched, MATCH, smallDesign } from '../../studies/testing/lab.ts';
import { accepted } from './play.ts';

/** A class with one exercise that ends in a deal, and one on which time is called. */
export async function teach(server, assistant: string) {
  const room = await openClass(server);
  await accepted(room.teacher.post(`${room.path}/assistants`, { username: assistant }));
  const two = await room.fill(2);
  for (const closes of [true, false]) {
    const exercise = await room.add({ title: closes ? 'Deal' : 'No deal', turnSeconds: 600 });
    await accepted(exercise.run('prepare', {}));
    const { limitCents } = (await two[0].desk()).assignments[0].brief.match.you;
    const sheet = { walkAwayCents: limitCents, targetCents: limitCents, openingCents: limitCents };
    await accepted(two[0].post(`${exercise.at}/preparation`, sheet));
    await accepted(exercise.run('start', {}));
    const matchId = await two[0].tableId();
    await accepted(
      two[0].post(`/matches/${matchId}/moves`, { key: 'hello', moves: [{ action: 'talk', text: 'Hello.' }] }),
    );
    await accepted(exercise.run('pause', {}));
    await accepted(exercise.run('resume', {}));
    await accepted(exercise.run('extend', { turnSeconds: 10 }));
    if (closes) await closeAt(two, matchId, 0.25);
    await exercise.run('end', {});
    await accepted(exercise.run('reveal', {}));
    await accepted(two[0].post(`${exercise.at}/reflection`, { text: 'I conceded too fast.' }));
  }
  return { path: room.path, token: room.teacher.token };
}

/** A study against the mock model, in which one person is paid and another withdraws. */
export async function research(server) {
  const survey = { id: 'after', kind: 'survey', items: [{ id: 'why', kind: 'text', text: 'Why?' }] };
  const { path, researcher, begin } = await launched(
    server,
    smallDesign({ match: { counterpart: 'mock' }, budget: { usd: 10 }, steps: [CONSENT, MATCH, survey] }),
  );
  const visitor = await begin(1);
  const { matchId } = await visitor.reach(({ kind }) => kind === 'table');
  const note = { readAs: 'offer', readPriceCents: 45_000, corrected: false, pasted: false, tabAway: false };
  for (let view = await visitor.turn(); !view.outcome; view = await visitor.turn()) {
    await accepted(
      visitor.say(view.turn.final ? { action: 'accept' } : { action: 'offer', priceCents: 45_000 }),
    );
    await accepted(visitor.do('move-note', { matchId, key: view.turn.id, ...note }));
  }
  await accepted(visitor.next());
  await accepted(visitor.next({ values: ['It seemed fair.'] }));
  await accepted((await begin(2)).do('withdraw'));
  const { owed, asOf } = await researcher.get(`${path}/bonuses`);
  const [{ currency, totalCents }] = owed;
  await accepted(researcher.post(`${path}/bonuses`, { recruiter: 'prolific', currency, totalCents, asOf }));
  return { path, token: researcher.token };
}
