import { expect, test } from 'vitest';
import { drawFrom, drawInt, seededRandom } from '../random.ts';
import { calibrationRows } from './calibration.ts';
import { Evidence, PENALTY } from './evidence.ts';
import { DEFAULT_SIGMA, marginOf } from './scale.ts';
import { ANCHORS, cellIndex, CELLS } from './season.ts';

const PEOPLE = Array.from({ length: 12 }, (_, index) => `p${index}`);
const kindOf = (id) => (ANCHORS.includes(id) ? 'bot' : 'human');

const row = (entrantId, opponentId, cell, share) => ({
  entrantId,
  kind: kindOf(entrantId),
  opponentId,
  opponentKind: kindOf(opponentId),
  ...cell,
  share,
});

function logOf(matches) {
  const random = seededRandom('log');
  return Array.from({ length: matches }, () => {
    const [person, bot, cell] = [
      drawFrom(random, PEOPLE),
      drawFrom(random, ANCHORS),
      drawInt(random, 0, CELLS.length - 1),
    ];
    const share = 0.02 * PEOPLE.indexOf(person) + 0.7 * random();
    return [row(person, bot, CELLS[cell], share), row(bot, person, CELLS[cell ^ 1], 1 - share)];
  }).flat();
}

function fitOf(rows, evidence = new Evidence(calibrationRows())) {
  for (const added of rows) evidence.add(added);
  return evidence.fit();
}

const ratings = ({ skillOf }, ids = [...PEOPLE, ...ANCHORS]) =>
  ids.map((id) => skillOf(kindOf(id), id).rating);
const near = (values) => values.map((value) => expect.closeTo(value, 0));
const mean = (values) => values.reduce((sum, value) => sum + value) / values.length;

test('neither the order of the log nor the fits on the way move a rating by 0.5', () => {
  const log = logOf(300);
  const random = seededRandom('shuffle');
  const shuffled = log
    .map((one) => [random(), one])
    .sort(([a], [b]) => a - b)
    .map(([, one]) => one);
  const evidence = new Evidence(calibrationRows());
  fitOf(shuffled.slice(0, 50), evidence);
  expect(ratings(fitOf(shuffled.slice(50), evidence))).toEqual(near(ratings(fitOf(log))));
});

test.each([0, 1, 300])('the anchors average 1500 after %i matches', (matches) => {
  expect(mean(ratings(fitOf(logOf(matches)), ANCHORS))).toBeCloseTo(1500, 6);
});

test('conjugate gradients agree with a dense solve', () => {
  const log = logOf(60);
  const columnsOf = (one) => [
    `cell ${one.scenario} ${one.role}`,
    `kind own ${one.kind}`,
    `kind other ${one.opponentKind}`,
    `entrant own ${one.entrantId}`,
    `entrant other ${one.opponentId}`,
  ];
  const names = [...new Set(log.flatMap(columnsOf))];
  const system = names.map((name) => [
    ...names.map((other) => (other === name ? PENALTY[name.split(' ')[0]] : 0)),
    0,
  ]);
  for (const one of log) {
    const columns = columnsOf(one).map((name) => names.indexOf(name));
    for (const i of columns) {
      for (const j of columns) system[i][j]++;
      system[i][names.length] += one.share;
    }
  }
  // Gauss-Jordan, which needs no pivoting on a positive definite matrix.
  names.forEach((_, k) => {
    const pivot = system[k].map((value) => value / system[k][k]);
    system.forEach(
      (line, i) => (system[i] = i === k ? pivot : line.map((value, j) => value - line[k] * pivot[j])),
    );
  });
  const beta = (name) => system[names.indexOf(name)].at(-1);
  const skill = (id) => beta(`kind own ${kindOf(id)}`) + beta(`entrant own ${id}`);
  const dense = [...PEOPLE, ...ANCHORS].map((id) => 1500 + 1000 * (skill(id) - mean(ANCHORS.map(skill))));
  expect(ratings(fitOf(log, new Evidence()))).toEqual(near(dense));
});

test.each([0, 1])('%i matches, with anchors that have none, give no NaN', (matches) => {
  const fit = fitOf(logOf(matches), new Evidence());
  expect([...ratings(fit), ...fit.pars].every(Number.isFinite)).toBe(true);
  expect(fit.sigma).toBe(DEFAULT_SIGMA);
});

test('a first-ever match moves its player by under a quarter of the surprise, and newcomers little', () => {
  const before = fitOf([]);
  const par = before.pars[0] + before.skillOf('bot', 'bot:linear').ease;
  const after = fitOf([row('p0', 'bot:linear', CELLS[0], par - 0.6)]);
  const [player, newcomer] = ratings(after, ['p0', 'p1']);
  expect(before.skillOf('human').rating).toBeGreaterThan(1480);
  expect(before.skillOf('human').rating).toBeLessThan(1520);
  expect(player).toBeGreaterThan(1500 - 600 / 4);
  expect(player).toBeLessThan(1500 - 600 / 6);
  expect(newcomer).toBeGreaterThan(1450);
});

test('soft counterparts and easy sides give no higher rating for the same play', () => {
  const { pars, skillOf } = fitOf([]);
  const atPar = (id, bot, cell) =>
    row(id, bot, cell, pars[cellIndex(cell.scenario, cell.role)] + skillOf('bot', bot).ease);
  const [lucky, unlucky] = [Math.max(...pars), Math.min(...pars)].map((par) => CELLS[pars.indexOf(par)]);
  const log = [atPar('p0', 'bot:conceder', lucky), atPar('p1', 'bot:boulware', unlucky)];
  expect(log[0].share - log[1].share).toBeGreaterThan(0.3);
  const [one, other] = ratings(fitOf(Array(20).fill(log).flat()), ['p0', 'p1']);
  expect(Math.abs(one - other)).toBeLessThan(2);
});

test('the interval narrows with matches, but never under 39 points', () => {
  expect([10, 20, 1e9].map((matches) => Math.round(marginOf(matches, DEFAULT_SIGMA)))).toEqual([97, 79, 39]);
});
