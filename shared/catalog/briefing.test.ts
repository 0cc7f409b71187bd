import { expect, test } from 'vitest';
import type { MatchOptions } from '../engine/setup.ts';
import { Briefing } from '../protocol/briefing.ts';
import { briefingOf } from './briefing.ts';
import { findTask, TASKS, type Task } from './tasks.ts';
import { seatsOf, setupOf, textsOf } from './testing/setups.ts';

const inFull = (task: Task, options?: MatchOptions) => briefingOf(setupOf(task, options), seatsOf(task));

const briefFor = (id: string, seat: string, options?: MatchOptions) =>
  briefingOf(setupOf(findTask(id)!, options), [seat]).briefs[0];

const sumsIn = (briefing: Briefing) =>
  [
    ...textsOf(briefing)
      .join(' ')
      .matchAll(/\$(\d[\d,]*(?:\.\d+)?)/g),
  ].map(([, sum]) => Number(sum.replaceAll(',', '')));

test.each(['standard', 'benchmark'] as const)('every %s briefing is finished prose', (rules) => {
  for (const task of TASKS) {
    const briefing = inFull(task, { rules });
    expect(Briefing.parse(briefing)).toEqual(briefing);
    for (const text of textsOf(briefing))
      expect(text).not.toMatch(/^$|[{}[\]]|undefined|NaN| {2}|^ | $|\.\./);
    const { listings, market, briefs } = briefing;
    const facts = [
      ...market,
      ...listings.flatMap((l) => [...l.facts, ...l.products.flatMap((p) => p.facts)]),
    ];
    for (const { label } of facts) expect(label).toMatch(/^[A-Z](?!.*[a-z][A-Z])/);
    for (const brief of briefs) expect(brief.headline).toMatch(/^You are \w+ing /);
  }
});

test('every sum of money follows the scale', () => {
  for (const task of TASKS) {
    const setup = setupOf(task, { limitsCents: {} });
    const seats = setup.seats.map((seat) => ({
      ...seat,
      limitCents: seat.limitCents * 2,
      askingCents: seat.askingCents && seat.askingCents * 2,
    }));
    const plain = sumsIn(briefingOf(setup, seatsOf(task)));
    const doubled = sumsIn(briefingOf({ ...setup, scale: 2, seats }, seatsOf(task)));
    expect(doubled).toHaveLength(plain.length);
    plain.forEach((sum, index) => expect(doubled[index] / sum, `${task.id}: $${sum}`).toBeCloseTo(2, 2));
    expect(textsOf(inFull(task)).join(' ')).not.toMatch(/\d(k\b| ?(dollars|cents|USD))/);
  }
});

test('each side of the ten scenarios has four paragraphs, 14 arguments and 12 answers', () => {
  for (const brief of TASKS.slice(0, 10).flatMap((task) => inFull(task).briefs)) {
    expect(brief.paragraphs).toHaveLength(4);
    expect(brief.arguments.length).toBeGreaterThanOrEqual(14);
    expect(brief.answers.length).toBeGreaterThanOrEqual(12);
  }
});

test('every seat has enough to say, in whole sentences that name no price', () => {
  for (const brief of TASKS.flatMap((task) => inFull(task).briefs)) {
    expect(new Set(brief.arguments).size).toBeGreaterThanOrEqual(6);
    expect(brief.answers.length).toBeGreaterThanOrEqual(6);
    for (const sentence of [...brief.arguments, ...brief.answers.map(({ says }) => says)])
      expect(sentence).toMatch(/^[^$]+\.$/);
  }
});

test('only the seats asked for get a brief', () => {
  const setup = setupOf(findTask('mbmpms/used-car')!);
  expect(briefingOf(setup, []).briefs).toEqual([]);
  expect(briefingOf(setup, ['s2', 'b1']).briefs.map(({ seat }) => seat)).toEqual(['s2', 'b1']);
  expect(() => briefingOf(setup, ['b3'])).toThrow('has no seat b3');
  expect(() => briefingOf({ ...setup, task: 'gone' }, [])).toThrow('not in the catalog');
});

test.each([
  { seat: 'b1', limit: 60_000, reads: 'The asking price is $520. You could pay that' },
  { seat: 'b1', limit: 50_000, reads: 'The asking price is $520, which is over your limit' },
  { seat: 's1', limit: 50_000, reads: 'Your asking price of $520 is public.' },
  { seat: 's1', limit: 60_000, reads: 'It does not bind you, so ask for more.' },
])('$seat with a limit of $limit cents reads "$reads"', ({ seat, limit, reads }) => {
  const brief = briefFor('1b1p1s/used-smartphone', seat, { limitsCents: { [seat]: limit } });
  expect(brief.paragraphs.join(' ')).toContain(reads);
});

test.each([
  { id: '1b1pms/used-car', seat: 'b1', reads: 'you choose one of the two sellers' },
  { id: 'mb1p1s/used-car', seat: 's1', reads: 'you choose one of the two buyers' },
  { id: 'mb1pms/used-car', seat: 's2', reads: 'each buyer chooses whom to talk to' },
  { id: 'mb1p1s/basic-parallel-three-buyers', seat: 'b2', reads: 'competing with two other buyers' },
  { id: '1bmp1s/used-car', seat: 's1', reads: 'one total for the car and winter tires' },
  { id: '1bmp1s/basic-two-products-in-turn', seat: 'b1', reads: 'first over the winter jacket, then' },
  { id: 'mb1p1s/vacation-rental', seat: 'b1', reads: '$210 a night' },
  { id: '1bmpms/saas-software', seat: 's2', reads: 'Alpine Outfitters jacket' },
])('$seat of $id is told "$reads"', ({ id, seat, reads }) => {
  expect(briefFor(id, seat, { rules: 'benchmark' }).paragraphs.join(' ')).toContain(reads);
});

test('a brief says whether rivals can read a conversation', () => {
  const told = (openThreads: boolean) =>
    briefFor('1b1pms/used-car', 's1', { openThreads }).paragraphs.join(' ');
  expect(told(false)).toContain('Each conversation is private');
  expect(told(true)).toContain('Everyone can read every conversation');
});

test.each([
  { id: '1bmpms/used-smartphone', seat: 's2', never: /scratches on the back|87%/ },
  { id: '1bmpms/used-smartphone', seat: 'b1', never: /scratches|87%|91%/ },
  { id: 'mbmpms/luxury-watch', seat: 's2', never: /with its box|Rolex service/ },
  { id: '1bmp1s/luxury-watch', seat: 's1', never: /Rolex|Submariner/ },
  { id: '1bmp1s/basic-three-of-five-products', seat: 's1', never: /tracker/ },
])('$seat of $id never says $never', ({ id, seat, never }) => {
  const brief = briefFor(id, seat);
  expect([...brief.arguments, ...brief.answers.map(({ says }) => says)].join(' ')).not.toMatch(never);
});
