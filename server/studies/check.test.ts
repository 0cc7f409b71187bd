import { expect, test } from 'vitest';
import { stringify } from 'yaml';
import { signedIn } from '../testing/accounts.ts';
import { mockModel } from '../testing/models.ts';
import { serve } from '../testing/server.ts';
import { launched, smallDesign, template } from './testing/lab.ts';

async function checker(config = {}) {
  const researcher = await signedIn(await serve({ config }), 'organiser');
  return (source: string) => researcher.post('/study-checks', { source });
}

const [PLAIN, DECEIVING] = [template(), template('study-deception')];

/** A change to a template, the field that is then at fault, and what is said of it. It is on the changed line. */
const SLIPS: [source: string, from: string, to: string, field: string, said: RegExp][] = [
  [PLAIN, 'target: 76', 'target: 75', 'target', /must be even.*76/],
  [PLAIN, 'target: 76', 'taget: 76', 'taget', /did you mean target/],
  [PLAIN, 'rounds: 8', 'rounds: eight', 'match.rounds', /must be a number/],
  [
    PLAIN,
    'turnSeconds: 40',
    'turnSecond: 40',
    'factors[1].levels[1].set.turnSecond',
    /did you mean turnSeconds/,
  ],
  [PLAIN, 'kind: survey', 'kind: questionnaire', 'steps[4].kind', /must be one of consent/],
  [PLAIN, 'correct: $150', 'correct: $155', 'steps[2].items[1].correct', /not an answer that can be given/],
  [PLAIN, 'id: regret', 'id: pleased', 'steps[4].items[1].id', /same as an earlier/],
  [PLAIN, '1b1p1s/used-smartphone', '1b1p1s/used-phone', 'match.task', /no task/],
  [PLAIN, '1b1p1s/used-smartphone', 'mb1p1s/used-smartphone', 'match.task', /one buyer, one seller/],
  [
    PLAIN,
    "'bot:tactician'",
    "'bot:tactitian'",
    'factors[0].levels[1].set.counterpart',
    /Did you mean bot:tactician/,
  ],
  [DECEIVING, 'rounds: 6', 'persona: aggressive', 'match.persona', /is for a seller/],
  [DECEIVING, 'title: Second negotiation', 'title: With {{whom}}', 'steps[6].title', /no factor gives/],
  [DECEIVING, 'title: How it works', 'when: { label: person }', 'steps[1].when.label', /before the check/],
];

test('the templates have no mistakes, and each slip is named with its line and field', async () => {
  const check = await checker();
  expect(await check(PLAIN)).toMatchObject({ mistakes: [], cells: { length: 4 } });
  expect((await check(PLAIN)).warnings).toContainEqual(expect.stringMatching(/38 independent matches/));
  expect(await check(template('study-bot'))).toMatchObject({ mistakes: [], cells: { length: 4 } });
  expect(await check(DECEIVING)).toMatchObject({ mistakes: [], cells: ['label=person', 'label=program'] });
  for (const [source, from, to, field, said] of SLIPS) {
    const line = source.slice(0, source.indexOf(from)).split('\n').length;
    const { mistakes, hash } = await check(source.replace(from, () => to));
    expect({ mistakes, hash }, to).toEqual({
      mistakes: [{ line, field, message: expect.stringMatching(said) }],
      hash: null,
    });
  }
  const twice = await check(PLAIN.replace('seed: 1', 'seed: x').replace('rounds: 8', 'rounds: 0'));
  expect(twice.mistakes.map(({ field }) => field)).toEqual(['seed', 'match.rounds']);
  expect((await check('title: [\n')).mistakes[0].message).toMatch(/not valid YAML/);
});

test('an untrue label needs an ethics reference, a suspicion item and a debrief', async () => {
  const { mistakes } = await (await checker())(stringify(smallDesign({ match: { told: 'person' } })));
  expect(mistakes.map(({ message }) => message).join()).toMatch(/ethics is missing.*debrief.*suspicion/);
});

test('the hash follows the design, and not how the file is written', async () => {
  const check = await checker();
  const { hash } = await check(PLAIN);
  expect((await check(`\ufeff# A note.\r\n${PLAIN.replaceAll('\n', '\r\n')}`)).hash).toBe(hash);
  expect((await check(PLAIN.replace('ten minutes', 'nine minutes'))).hash).not.toBe(hash);
});

test('a paid model needs a budget, and an undated one is warned of', async () => {
  const { agent } = await mockModel(undefined, { price: { input: 1, output: 1 } });
  const check = await checker({ agents: [agent] });
  const design = smallDesign({ match: { counterpart: 'mock' } });
  expect((await check(stringify(design))).mistakes).toMatchObject([{ field: 'budget.usd' }]);
  expect((await check(stringify({ ...design, budget: { usd: '501' } }))).mistakes).toMatchObject([
    { field: 'budget.usd', message: expect.stringContaining('at most $500') },
  ]);
  expect((await check(stringify({ ...design, budget: { usd: 5 } }))).warnings.join()).toMatch(
    /"mock" has no date/,
  );
});

test('a change is a new version with a reason, and those who have begun keep theirs', async () => {
  const server = await serve();
  const { researcher, path, enter, edit } = await launched(server, smallDesign());
  const early = await enter(1);
  const relaunch = async (changes: object, reason = 'A clearer title.') => {
    await edit(smallDesign(changes));
    return researcher.post(`${path}/launch`, { reason });
  };
  expect((await relaunch({})).error.message).toMatch(/Nothing has changed/);
  expect((await relaunch({ seed: 2 })).error.message).toMatch(/cannot change the seed/);
  expect((await relaunch({ title: 'Renamed' }, '')).error.message).toMatch(/say why/);
  expect((await enter(2)).shown.title).toBe('A small study');
  const { study } = await relaunch({ title: 'Renamed', target: 4 });
  expect(study).toMatchObject({
    target: 4,
    versions: [{ number: 1 }, { number: 2, reason: 'A clearer title.', hash: study.check.hash }],
  });
  expect([(await enter(3)).shown.title, (await early.next()).title]).toEqual(['Renamed', 'A small study']);
  expect((await (await signedIn(server, 'organiser')).get(path)).httpStatus).toBe(404);
});
