import { expect, test } from 'vitest';
import { briefingOf } from '../../shared/catalog/briefing.ts';
import { CONTRACT_TASKS, findTask, marketOf } from '../../shared/catalog/tasks.ts';
import { seatsOf, setupOf, textsOf } from '../../shared/catalog/testing/setups.ts';
import { bestJoint, bestTerms, jointOn, pairOf } from '../../shared/engine/frontier.ts';
import { termWorth } from '../../shared/engine/offer.ts';
import { SCENARIOS } from '../../shared/ratings/season.ts';
import { drawMatch } from './bot-matches.ts';
import { BUILT_IN_FILES, readBuiltIn } from './built-in.ts';
import { leaksIn } from './leaks.ts';
import { sourceOf, writtenOut } from './sources.ts';
import { read } from './testing/files.ts';

const inOneLine = (words: unknown) => textsOf(words).map((text) => text.replaceAll(/\s+/g, ' '));

test.each(BUILT_IN_FILES)('a copy of any task in %s has its figures and words', (name) => {
  for (const source of readBuiltIn(name)) {
    const original = findTask(source.task.id);
    const [{ task: copy }] = read(JSON.stringify(writtenOut(source)));
    expect(marketOf(copy)).toEqual(marketOf(original));
    const wordsOf = (task) =>
      inOneLine({ ...briefingOf(setupOf(original), seatsOf(task), task), scenario: null });
    expect(wordsOf(copy)).toEqual(wordsOf(original));
  }
});

test.each(['contract/raw-materials', '1bmpms/saas-software'])(
  'a copy of %s keeps its figures in German',
  async (id) => {
    const { scenario } = await sourceOf(undefined, id, 'anyone');
    const [{ task }] = read(JSON.stringify({ ...scenario, locale: 'de', currency: 'EUR' }));
    expect(marketOf(task).seats).toEqual(marketOf(findTask(id)).seats);
  },
);

test('each of the ten scenarios has a contract', () => {
  expect(CONTRACT_TASKS.map(({ id }) => id)).toEqual(SCENARIOS.map((name) => `contract/${name}`));
});

test.each(CONTRACT_TASKS)('$id always has a zone, a trade each way and a shared wish', (task) => {
  for (let draw = 0; draw < 50; draw++) {
    const setup = drawMatch(task, draw);
    const pair = pairOf(setup, 'b1', 's1');
    const best = bestTerms(pair);
    const gains = task.terms.map((term) =>
      pair.map(({ valuation }) => Math.sign(termWorth(valuation, term, best[term.id]))).join(),
    );
    expect(gains).toEqual(expect.arrayContaining(['1,-1', '-1,1', '1,1']));
    expect(jointOn(pair, undefined)).toBeGreaterThan(0);
    expect(bestJoint(pair)).toBeGreaterThan(jointOn(pair, undefined) * 1.3);
  }
});

test.each(CONTRACT_TASKS)(
  '$id tells each side every worth of its own, and nothing of the other’s',
  (task) => {
    const [{ scenario }] = readBuiltIn(`contracts/${task.scenario}`);
    expect([...leaksIn(scenario, task)]).toEqual([]);
    for (const { brief } of [...task.buyers, ...task.sellers])
      for (const { id } of task.terms) expect(brief.knowledge).toContain(`{worth.${id}`);
    const [one, other] = [drawMatch(task, 1), drawMatch(task, 2)];
    const words = briefingOf(one, ['b1']);
    expect(briefingOf({ ...one, seats: [one.seats[0], other.seats[1]] }, ['b1'])).toEqual(words);
    expect(textsOf(words).join()).not.toMatch(/[{}]|\$0(?![.\d])/);
  },
);
