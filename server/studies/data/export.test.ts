import { hash } from 'node:crypto';
import { expect, test, vi } from 'vitest';
import { replay } from '../../../shared/engine/evolve.ts';
import { signedIn } from '../../testing/accounts.ts';
import { mockModel } from '../../testing/models.ts';
import { serve } from '../../testing/server.ts';
import {
  CONSENT,
  launched,
  MATCH,
  PAIRED,
  prolificId,
  seatPair,
  smallDesign,
  template,
} from '../testing/lab.ts';
import { ROUTES } from './testing/access.ts';
import { AWKWARD, awkwardStudy, download, fetchAs, restored, rowsIn } from './testing/archive.ts';

test('a pair is two rows of one match, and its words survive as text', async () => {
  const { researcher, path, study } = await awkwardStudy();
  const { rows, files, text } = await download(researcher, `${path}/export`);
  const [buyer, seller] = rows('matches').toSorted((a, b) => a.side.localeCompare(b.side));
  const both = { match_id: buyer.match_id, deal: 'true', price_cents: '42000', joint_value_cents: '20000' };
  expect(buyer).toMatchObject({
    ...both,
    partner_id: seller.participant_id,
    surplus_cents: '8000',
    share: '0.4',
    opened: 'true',
  });
  expect(seller).toMatchObject({
    ...both,
    partner_id: buyer.participant_id,
    surplus_cents: '12000',
    other_first_offer_cents: '42000',
  });
  expect(rows('moves')).toMatchObject([
    {
      move: '1',
      round: '1',
      participant_id: buyer.participant_id,
      text: `'=Ada says,\n"$420"`,
      buyer_value_cents: '8000',
    },
    { move: '2', round: '1', participant_id: seller.participant_id, text: 'Grace agrees', action: 'accept' },
  ]);
  const [first, second] = rows('moves');
  expect(Number(second.reply_ms)).toBe(Date.parse(second.at) - Date.parse(first.at));

  const written = rows('answers')
    .filter((row) => row.participant_id === buyer.participant_id)
    .map((row) => row.text);
  expect(written.map(restored)).toEqual(AWKWARD);
  expect(written.filter((cell) => !cell.startsWith("'"))).toEqual([
    AWKWARD[9],
    AWKWARD[12],
    AWKWARD[13],
    AWKWARD[16],
  ]);

  const [created, ...events] = rows('events').map(({ body }) => JSON.parse(body));
  expect(replay(created.setup, events).outcome).toMatchObject({ priceCents: 42_000 });
  expect(hash('sha256', files['designs/version-1/frozen.json'])).toBe(study.versions[0].hash);

  const everything = Object.keys(files).map(text).join();
  for (const secret of [prolificId(1), prolificId(2), study.codes.complete])
    expect(everything).not.toContain(secret);
  const outside = rowsIn(await (await fetchAs(researcher, `${path}/outside-ids`)).text());
  expect(outside.map((row) => row.outside_id).toSorted()).toEqual([prolificId(1), prolificId(2)]);
});

test("a withdrawal leaves a count, and the partner's outcome", async () => {
  const { researcher, path, buyer } = await awkwardStudy();
  const gone = (await download(researcher, `${path}/export`)).rows('moves')[0].participant_id;
  await buyer.do('withdraw');
  const { rows, files, text } = await download(researcher, `${path}/export`);
  expect(Object.keys(files).map(text).join()).not.toMatch(new RegExp(`${gone}|Ada says|HYPERLINK`));
  expect(rows('matches')).toMatchObject([{ side: 'seller', partner_id: '', price_cents: '42000' }]);
  expect(rows('moves').map((row) => [row.erased, row.text])).toEqual([
    ['true', ''],
    ['false', 'Grace agrees'],
  ]);
  expect(rows('flow').filter(({ stage, people }) => stage === 'ended' && people !== '0')).toMatchObject([
    { condition: 'all', name: 'complete', people: '1' },
    { condition: 'all', name: 'withdrawn', people: '1' },
  ]);
});

test('not asked is told from not answered, in each version and condition', async () => {
  const likert = (id: string, more = {}) => ({ id, kind: 'likert', text: 'Well?', optional: true, ...more });
  const design = (...added: object[]) =>
    smallDesign({
      factors: [{ id: 'f', levels: [{ id: 'a' }, { id: 'b' }] }],
      steps: [
        CONSENT,
        { id: 'check', kind: 'check', items: [{ id: 'sum', kind: 'number', text: '1 + 1?', correct: 2 }] },
        {
          id: 'all',
          kind: 'survey',
          items: [
            likert('up', { scale: 's' }),
            likert('down', { scale: 's', reverse: true }),
            likert('skipped'),
            ...added,
          ],
        },
        MATCH,
        { id: 'in_a', kind: 'survey', when: { f: 'a' }, items: [likert('x')] },
        { id: 'in_b', kind: 'survey', when: { f: 'b' }, items: [likert('x')] },
      ],
    });
  const { researcher, path, enter, edit } = await launched(await serve(), design());
  const visitor = await enter(1);
  for (const values of [undefined, [-3], [2], [5, 1, null]]) await visitor.next({ values });
  await edit(design(likert('new')));
  const { study } = await researcher.post(`${path}/launch`, { reason: 'One more item.' });
  await enter(2);

  const { rows } = await download(researcher, `${path}/export`);
  const [person] = rows('participants');
  expect(
    rows('participants').map((row) => [row.design_version, row.design_hash, row['scale.all.s']]),
  ).toEqual([
    ['1', study.versions[0].hash, '6'],
    ['2', study.versions[1].hash, ''],
  ]);
  const because = (level: string) => (person['factor.f'] === level ? 'not-reached' : 'other-condition');
  expect(
    rows('answers')
      .filter((row) => row.participant_id === person.participant_id)
      .map((row) =>
        [
          row.step,
          row.item,
          row.attempt,
          row.status,
          row.not_asked_because,
          row.number,
          row.score,
          row.correct,
        ]
          .filter(Boolean)
          .join(' '),
      ),
  ).toEqual([
    'check sum 1 answered -3 -3 false',
    'check sum 2 answered 2 2 true',
    'all up 1 answered 5 5',
    'all down 1 answered 1 7',
    'all skipped 1 not-answered',
    `in_a x 1 not-asked ${because('a')}`,
    `in_b x 1 not-asked ${because('b')}`,
    'all new 1 not-asked other-version',
  ]);
});

test("a contract's terms and joint value are in its moves and its match", async () => {
  const match = {
    ...PAIRED,
    task: 'contract/used-car',
    buyerLimitCents: 1_800_000,
    sellerLimitCents: 1_400_000,
    askingCents: 1_900_000,
  };
  const { researcher, path, begin } = await launched(await serve(), smallDesign({ match }));
  const [buyer, seller] = await seatPair(await begin(1), await begin(2));
  const { max } = (await buyer.turn()).terms.find(({ id }) => id === 'warranty');
  await buyer.say({ action: 'offer', priceCents: 1_650_000, terms: { warranty: max }, confirm: true });
  await seller.say({ action: 'accept', confirm: true });
  await buyer.next();

  const { rows } = await download(researcher, `${path}/export`);
  const joint = rows('matches').reduce((sum, row) => sum + Number(row.surplus_cents), 0);
  expect(joint).not.toBe(400_000);
  const agreed = { 'term.warranty': String(max), joint_value_cents: String(joint) };
  expect([...rows('matches'), ...rows('moves')]).toMatchObject([agreed, agreed, agreed, agreed]);
  expect(rows('matches')[0].pareto_distance_cents).not.toBe('');
  expect(
    (await researcher.get(`${path}/results`)).measures.find(({ id }) => id === 'joint').conditions,
  ).toMatchObject([{ mean: joint / 100 }]);
});

test('every column is in the codebook, every value is of its type, and a pilot stays apart', async () => {
  const { agent } = await mockModel(undefined, { price: { input: 1, output: 1 } });
  const source = `${template('study-deception').replace('bot:tit-for-tat', 'mock').replace('rounds: 6', 'rounds: 2')}\nbudget: { usd: 50 }`;
  const server = await serve({ config: { agents: [agent] } });
  const { researcher, path, study, enter } = await launched(server, source);
  await enter(1);
  await researcher.post(`${path}/preview`, { cell: study.check.cells[0] });
  await researcher.post(`${path}/pilot`, { participants: 6, models: true });
  await vi.waitUntil(async () => !(await researcher.get(`${path}/pilot`)).pilot.running, {
    timeout: 25_000,
    interval: 200,
  });

  const { rows, files } = await download(researcher, `${path}/export?mode=pilot`);
  const shapes = {
    number: /^-?\d+(\.\d+)?(e-\d+)?$/,
    boolean: /^(true|false)$/,
    time: /^\d{4}-.*Z$/,
    json: /^[[{]/,
    id: /^\w/,
    text: /^['\p{L}]/u,
  };
  for (const table of Object.keys(files).flatMap((name) => /^(\w+)\.csv$/.exec(name)?.[1] ?? [])) {
    const documented = rows('codebook').filter((entry) => entry.table === table && entry.meaning);
    const all = rows(table);
    expect(Object.keys(all[0]), table).toEqual(documented.map(({ column }) => column));
    for (const { column, type, values } of documented) {
      const fits = (cell: string) =>
        type === 'category' ? values.split(' | ').includes(cell) : shapes[type].test(cell);
      expect(
        all.map((row) => row[column]).filter((cell) => cell && !fits(cell)),
        `${table} ${column}`,
      ).toEqual([]);
    }
    const unstamped = all.filter((row) => row.design_version !== '0' || row.design_hash !== study.check.hash);
    expect(unstamped, table).toEqual(table === 'codebook' ? all : []);
  }
  expect(rows('participants').map(({ mode }) => mode)).toEqual(Array(6).fill('pilot'));
  expect(JSON.parse(rows('llm_calls')[0].request).system).toContain('car');
  expect((await researcher.get(`${path}/monitor?mode=pilot`)).calls.count).toBe(rows('llm_calls').length);
  const { measures } = await researcher.get(`${path}/results?mode=pilot`);
  expect(
    measures.find(({ id }) => id === 'item.pleased').conditions.map(({ condition }) => condition),
  ).toEqual(
    ['person,role=buying', 'person,role=selling', 'program,role=buying', 'program,role=selling'].map(
      (rest) => `label=${rest}`,
    ),
  );

  const real = await download(researcher, `${path}/export`);
  expect(['participants', 'matches', 'llm_calls'].map((table) => real.rows(table).length)).toEqual([1, 0, 0]);
  expect(await researcher.get(`${path}/bonuses`)).toMatchObject({ owed: [], outsideIds: 1 });
  expect(server.logged).toEqual([]);
});

test("a draft's bundle has the hash that its launch gets, and no other organiser can have anything", async () => {
  const server = await serve();
  const { researcher, path, study } = await launched(
    server,
    smallDesign({ exclusions: 'Nobody, even for ```.' }),
  );
  const { files, text } = await download(researcher, `${path}/preregistration`);
  expect(hash('sha256', files['frozen.json'])).toBe(study.versions[0].hash);
  expect(text('design.md')).toContain('> Nobody, even for');
  expect((await researcher.get(`${path}/preregistration?version=2`)).error.message).toBe(
    'This study has no version 2.',
  );

  const outsider = await signedIn(server, 'organiser', 'outsider');
  const bodies = {
    bonuses: { recruiter: 'prolific', currency: 'USD', totalCents: 1, asOf: 1 },
  };
  for (const [method, pattern] of Object.keys(ROUTES)
    .filter((route) => route.includes(':id'))
    .map((route) => route.split(' '))) {
    const body = method === 'POST' ? (bodies[pattern.split('/').at(-1)] ?? { batch: 'x' }) : undefined;
    const { error } = await outsider.call(method, `${pattern.replace(':id', study.id)}?batch=x`, body);
    expect(error?.message, pattern).toBe('There is no such study.');
  }
});
