import { faultIn } from './answers.ts';
import { firstQueue } from './blocks.ts';
import {
  assignedFrom,
  cellsOf,
  crossed,
  everyMatch,
  factorsOf,
  isPaired,
  matchSteps,
  misleads,
  type Levels,
  type MatchStep,
} from './conditions.ts';
import type { Design, Factor, MatchSettings, Step } from './design.ts';
import { blanksIn } from './texts.ts';

/** The message goes on from the field's name. */
export interface Flaw {
  path: (string | number)[];
  message: string;
}

const MOST = { combinations: 64, places: 20_000 };

/** Where the value of a setting was written, or else where it belongs. */
export function pathOfSetting(
  design: Design,
  step: MatchStep,
  levels: Levels,
  name: keyof MatchSettings,
): Flaw['path'] {
  for (const [index, factor] of design.factors.entries()) {
    const level = factor.levels.findIndex(({ id, set }) => id === levels[factor.id] && name in set);
    if (level >= 0) return ['factors', index, 'levels', level, 'set', name];
  }
  return step.set && name in step.set ? ['steps', design.steps.indexOf(step), 'set', name] : ['match', name];
}

/** What no one field can show. */
export function mistakesIn(design: Design): Flaw[] {
  const combinations = design.factors.reduce((count, { levels }) => count * levels.length, 1);
  if (combinations > MOST.combinations)
    return [
      {
        path: ['factors'],
        message: `cross into ${combinations} conditions, and the most is ${MOST.combinations}`,
      },
    ];
  return [
    ...inFactors(design),
    ...inOrder(design),
    ...design.steps.flatMap((step, index) => [...inWords(design, step, index), ...inItems(step, index)]),
    ...inMatches(design),
    ...inDisclosure(design),
    ...inRecruiting(design),
  ];
}

function* repeats(values: unknown[], pathOf: (index: number) => Flaw['path']): Generator<Flaw> {
  for (const [index, value] of values.entries())
    if (values.indexOf(value) < index)
      yield { path: pathOf(index), message: 'is the same as an earlier one' };
}

const idsOf = (list: { id: string }[]) => list.map(({ id }) => id);
const setBy = ({ levels }: Factor) => levels.flatMap(({ set }) => Object.keys(set));

function* inFactors(design: Design): Generator<Flaw> {
  const { factors } = design;
  yield* repeats(idsOf(factors), (index) => ['factors', index, 'id']);
  for (const [index, factor] of factors.entries()) {
    yield* repeats(idsOf(factor.levels), (level) => ['factors', index, 'levels', level, 'id']);
    for (const earlier of factors.slice(0, index)) {
      const both = setBy(factor).find((name) => setBy(earlier).includes(name));
      if (both)
        yield {
          path: ['factors', index],
          message: `sets ${both}, which the factor "${earlier.id}" sets too`,
        };
    }
  }
  const treatments = crossed(factorsOf(design, 'within')).length;
  if (matchSteps(design).length % treatments !== 0)
    yield {
      path: ['steps'],
      message: `must hold a match for each of the ${treatments} within-subjects conditions, or a multiple of that`,
    };
}

function* inOrder({ steps }: Design): Generator<Flaw> {
  yield* repeats(idsOf(steps), (index) => ['steps', index, 'id']);
  const lastMatch = steps.findLastIndex(({ kind }) => kind === 'match');
  if (lastMatch < 0) yield { path: ['steps'], message: 'must hold at least one match' };
  for (const [index, { kind }] of steps.entries()) {
    const path = ['steps', index, 'kind'];
    if ((kind === 'consent') !== (index === 0))
      yield { path, message: 'must be consent in the first step, and in no other' };
    if (kind === 'debrief' && index !== steps.length - 1)
      yield { path, message: 'can be debrief only in the last step' };
  }
}

function* inWords(design: Design, step: Step, index: number): Generator<Flaw> {
  const early =
    index < assignedFrom(design) && 'comes before the check is passed, when nobody has a condition';
  const between = factorsOf(design, 'between');
  for (const [factor, level] of Object.entries(('when' in step && step.when) || {})) {
    const path = ['steps', index, 'when', factor];
    const levels = idsOf(between.find(({ id }) => id === factor)?.levels ?? []);
    if (early) yield { path, message: early };
    else if (levels.length === 0) yield { path, message: 'is not a between-subjects factor' };
    else if (!levels.includes(level)) yield { path, message: `must be one of ${levels.join(', ')}` };
  }
  const texts: [Flaw['path'], string | undefined][] = [
    [['title'], step.title],
    [['text'], 'text' in step ? step.text : undefined],
    ...('items' in step ? step.items : []).map(({ text }, item): [Flaw['path'], string] => [
      ['items', item, 'text'],
      text,
    ]),
  ];
  const [first] = matchSteps(design);
  const sideIsOpen =
    first &&
    index <= design.steps.indexOf(first) &&
    everyMatch(design).some((one) => one.step === first && isPaired(one.settings));
  for (const [field, text = ''] of texts) {
    for (const name of blanksIn(text).filter((blank) => blank !== 'bonus')) {
      const given =
        name === 'side' ||
        design.factors.some(({ levels }) => levels.every((level) => Object.hasOwn(level.texts, name)));
      const why = given
        ? early || (name === 'side' && sideIsOpen && 'comes before pairing settles the sides')
        : 'no factor gives that under `texts` at every level';
      if (why)
        yield {
          path: ['steps', index, ...field],
          message: `has {{${name}}}, but ${given ? 'it ' : ''}${why}`,
        };
    }
  }
}

function* inItems(step: Step, index: number): Generator<Flaw> {
  if (!('items' in step)) return;
  yield* repeats(idsOf(step.items), (item) => ['steps', index, 'items', item, 'id']);
  for (const [position, item] of step.items.entries()) {
    const at = (...field: Flaw['path']) => ['steps', index, 'items', position, ...field];
    const marked = step.kind === 'check' || item.purpose === 'attention';
    if (item.kind === 'text') {
      if (marked)
        yield { path: at('kind'), message: 'cannot be text in a check, which needs one right answer' };
      continue;
    }
    if (item.kind === 'choice') yield* repeats(item.options, (option) => at('options', option));
    if (item.kind === 'number' && (item.min ?? -Infinity) > (item.max ?? Infinity))
      yield { path: at('max'), message: 'is below min' };
    if (item.correct === undefined) {
      if (marked) yield { path: at('correct'), message: 'is missing, and a check needs it' };
    } else if (faultIn(item, item.correct))
      yield { path: at('correct'), message: 'is not an answer that can be given' };
  }
}

function* inMatches(design: Design): Generator<Flaw> {
  const delegable = everyMatch(design).some(({ settings }) => settings.allowsDelegation);
  for (const { step, levels, settings } of everyMatch(design)) {
    const flaw = (name: keyof MatchSettings, message: string) => ({
      path: pathOfSetting(design, step, levels, name),
      message,
    });
    const { task, counterpart, side, firstMover, turnSeconds, replyDelaySeconds: delay } = settings;
    if (!task) yield flaw('task', 'is missing');
    if (!counterpart) yield flaw('counterpart', 'is missing');
    if (settings.delegateModel && !delegable)
      yield flaw('delegateModel', 'is never offered, since no match has allowsDelegation');
    if (typeof delay === 'object' && delay.min > delay.max)
      yield flaw('replyDelaySeconds', 'has a max below its min');
    if (!isPaired(settings)) continue;
    if (side === 'buyer' || side === 'seller')
      yield flaw('side', 'must be balanced or swapped where two participants meet');
    if (firstMover === 'participant' || firstMover === 'counterpart')
      yield flaw('firstMover', 'must be buyer, seller or balanced where two participants meet');
    if (!turnSeconds)
      yield flaw('turnSeconds', 'is needed where two participants meet, or one could keep the other waiting');
    if (design.target % 2)
      yield { path: ['target'], message: `must be even, since people are paired: try ${design.target + 1}` };
  }
}

function* inDisclosure(design: Design): Generator<Flaw> {
  if (!everyMatch(design).some(({ settings }) => misleads(settings))) return;
  const why = 'since some participants are not told the truth about their counterpart';
  const { steps, ethics } = design;
  if (!ethics) yield { path: ['ethics'], message: `is missing, and is needed ${why}` };
  if (steps.at(-1)?.kind !== 'debrief') yield { path: ['steps'], message: `must end with a debrief, ${why}` };
  const after = steps.slice(steps.findIndex(({ kind }) => kind === 'match'));
  if (
    !after.some((step) => step.kind === 'survey' && step.items.some(({ purpose }) => purpose === 'suspicion'))
  )
    yield { path: ['steps'], message: `must ask an item with "purpose: suspicion" after a match, ${why}` };
}

function* inRecruiting(design: Design): Generator<Flaw> {
  if (!Object.values(design.recruiters).some(Boolean))
    yield { path: ['recruiters'], message: 'must name at least one, such as "prolific: {}"' };
  const endings = Object.keys(design.codes);
  yield* repeats(Object.values(design.codes), (index) => ['codes', endings[index] ?? '']);
  if (cellsOf(design).length * design.target > MOST.places)
    yield { path: ['target'], message: `makes more than ${MOST.places} participants over all cells` };
}

/** What is allowed, but worth knowing before a launch. */
export function* warningsOn(design: Design): Generator<string> {
  const paired = cellsOf(design).filter((cell) => firstQueue(design, { cell, order: 0 }) !== null);
  if (paired.length > 0)
    yield `A cell that pairs people gives ${design.target / 2} independent matches from its ${design.target} completers, half as many as a cell with a bot or model.`;
  if (paired.length > 0 && !design.waitingRoom.standIn && design.pay.waitingCentsPerMinute === 0)
    yield 'Someone who waits in vain for a partner is paid nothing. Set pay.waitingCentsPerMinute, or a stand-in.';
  if (!design.steps.some(({ kind }) => kind === 'check')) yield 'There is no comprehension check.';
  if (
    everyMatch(design).some(
      ({ settings }) => settings.told === 'person' && !isPaired(settings) && !settings.replyDelaySeconds,
    )
  )
    yield 'A bot or model that is said to be a person has no replyDelaySeconds, so its speed may give it away.';
}
