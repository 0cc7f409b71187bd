import { opposite } from '../engine/thread.ts';
import type { Role } from '../protocol/match.ts';
import { PARTICIPANT, type Design, type Factor, type MatchSettings, type Step } from './design.ts';

/** A level's id for each factor's id. */
export type Levels = Record<string, string>;

/** What a person is assigned. */
export interface Condition {
  /** One level of each between-subjects factor, as `cellOf` writes it. */
  cell: string;
  /** Which of `ordersOf` their within-subjects levels come in. */
  order: number;
  /** These two apply where a match leaves them balanced. */
  side: Role;
  opens: boolean;
}

export type MatchStep = Extract<Step, { kind: 'match' }>;

const DEFAULTS = {
  task: '',
  counterpart: '',
  side: 'balanced',
  firstMover: 'balanced',
  rounds: 10,
  told: 'truth',
} satisfies MatchSettings;

export type Settings = MatchSettings & Required<Pick<MatchSettings, keyof typeof DEFAULTS>>;

export const factorsOf = ({ factors }: Design, kind: Factor['kind']): Factor[] =>
  factors.filter((factor) => factor.kind === kind);

export const crossed = (factors: Factor[]): Levels[] =>
  factors.reduce<Levels[]>(
    (sofar, { id, levels }) =>
      sofar.flatMap((others) => levels.map((level) => ({ ...others, [id]: level.id }))),
    [{}],
  );

const ONLY_CELL = 'all';

/** Such as "counterpart=person,clock=short". A study with no between-subjects factor has the one cell "all". */
export const cellOf = (levels: Levels): string =>
  Object.entries(levels)
    .map((pair) => pair.join('='))
    .join() || ONLY_CELL;

export const levelsOf = (cell: string): Levels =>
  cell === ONLY_CELL ? {} : Object.fromEntries(cell.split(',').map((pair) => pair.split('=')));

export const cellsOf = (design: Design): string[] => crossed(factorsOf(design, 'between')).map(cellOf);

export const matchSteps = ({ steps }: Design): MatchStep[] => steps.filter((step) => step.kind === 'match');

/** A Williams square: each treatment comes in each position, and after each other one, equally often. */
export function ordersOf(design: Design): Levels[][] {
  const treatments = crossed(factorsOf(design, 'within'));
  const { length } = treatments;
  const first = treatments.map((_, index) => (index % 2 ? (index + 1) / 2 : length - index / 2));
  const rows = treatments.map((_, shift) =>
    first.map((index) => treatments[(index + shift) % length] as Levels),
  );
  return length > 1 && length % 2 ? [...rows, ...rows.map((row) => row.toReversed())] : rows;
}

/** The level of every factor in one of a person's matches. */
export function levelsAt(
  design: Design,
  { cell, order }: Pick<Condition, 'cell' | 'order'>,
  stepId: string,
): Levels {
  const row = ordersOf(design)[order] ?? [];
  const position = matchSteps(design).findIndex(({ id }) => id === stepId);
  return { ...levelsOf(cell), ...row[position % row.length] };
}

export const chosenLevels = ({ factors }: Design, levels: Levels): Factor['levels'] =>
  factors.flatMap((factor) => factor.levels.filter(({ id }) => id === levels[factor.id]));

export const settingsOf = (design: Design, step: MatchStep, levels: Levels): Settings =>
  Object.assign({}, DEFAULTS, design.match, step.set, ...chosenLevels(design, levels).map(({ set }) => set));

export const settingsAt = (
  design: Design,
  condition: Pick<Condition, 'cell' | 'order'>,
  step: MatchStep,
): Settings => settingsOf(design, step, levelsAt(design, condition, step.id));

/** Every match that anyone can meet. */
export const everyMatch = (design: Design): { step: MatchStep; levels: Levels; settings: Settings }[] =>
  matchSteps(design).flatMap((step) =>
    crossed(design.factors).map((levels) => ({ step, levels, settings: settingsOf(design, step, levels) })),
  );

export const isPaired = ({ counterpart }: Settings): boolean => counterpart === PARTICIPANT;

/** Whether a participant is told something untrue of the counterpart, or is not told that it is a machine. */
export const misleads = (settings: Settings): boolean =>
  isPaired(settings) ? settings.told === 'ai' : settings.told === 'person' || settings.told === 'nothing';

export const sideIn = ({ side }: Settings, condition: Pick<Condition, 'side'>): Role =>
  side === 'balanced' ? condition.side : side === 'swapped' ? opposite(condition.side) : side;

export function openerIn({ firstMover }: Settings, side: Role, { opens }: Pick<Condition, 'opens'>): Role {
  if (firstMover === 'buyer' || firstMover === 'seller') return firstMover;
  return firstMover === 'participant' || (firstMover === 'balanced' && opens) ? side : opposite(side);
}

/** The steps before this index are the same for everyone: consent and, if one precedes the matches, the check. */
export function assignedFrom({ steps }: Design): number {
  const firstMatch = steps.findIndex(({ kind }) => kind === 'match');
  return (
    Math.max(
      0,
      steps.slice(0, firstMatch).findLastIndex(({ kind }) => kind === 'check'),
    ) + 1
  );
}

export function isShown(step: Step, cell: string | null): boolean {
  const levels = cell ? levelsOf(cell) : {};
  return Object.entries(('when' in step && step.when) || {}).every(
    ([factor, level]) => levels[factor] === level,
  );
}
