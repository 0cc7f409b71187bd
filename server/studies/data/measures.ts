import { roleOf } from '../../../shared/engine/thread.ts';
import { Role, type Outcome } from '../../../shared/protocol/match.ts';
import { factorsOf, matchSteps } from '../../../shared/studies/conditions.ts';
import type { Design } from '../../../shared/studies/design.ts';
import type { Scale } from '../../bench/analysis/intervals.ts';
import type { StudySeat } from '../../generated/sqlite/client.ts';
import { itemsOf, scalesOf, type Asked } from './items.ts';

export interface Measure {
  id: string;
  title: string;
  unit: 'fraction' | 'number';
  scale: Scale;
}

const ANY = { low: -Infinity, high: Infinity };
const POSITIVE = { low: 0, high: Infinity };

const inUnits = (cents: number | null | undefined) => cents && cents / 100;

export const MATCH_MEASURES: (Measure & {
  of: (seat: StudySeat, outcome: Outcome) => number | null | undefined;
})[] = [
  {
    id: 'deal',
    title: 'Deal rate',
    unit: 'fraction',
    scale: { low: 0, high: 1, rate: true },
    of: ({ result }) => Number(result === 'deal'),
  },
  {
    id: 'share',
    title: 'Own share of the bargaining zone, with no deal as 0',
    unit: 'fraction',
    scale: ANY,
    of: ({ share }) => share,
  },
  ...Role.options.map((role) => ({
    id: `${role}-share`,
    title: `Own share, as the ${role}`,
    unit: 'fraction' as const,
    scale: ANY,
    of: ({ seat, share }: StudySeat) => (roleOf(seat) === role ? share : null),
  })),
  {
    id: 'surplus',
    title: "Own surplus in the scenario's currency, with no deal as 0",
    unit: 'number',
    scale: ANY,
    of: ({ surplusCents }) => inUnits(surplusCents),
  },
  {
    id: 'price',
    title: 'Price, in deals',
    unit: 'number',
    scale: POSITIVE,
    of: (_, { priceCents }) => inUnits(priceCents),
  },
  {
    id: 'joint',
    title: 'Joint value, in agreed contracts',
    unit: 'number',
    scale: ANY,
    of: (_, { values }) => inUnits(values?.jointCents),
  },
  { id: 'rounds', title: 'Rounds', unit: 'number', scale: POSITIVE, of: (_, { rounds }) => rounds },
];

export interface SurveyMeasure extends Measure {
  items: Asked[];
  /** For a repeated measure: the match step whose within-subjects levels it is counted under. */
  after?: string;
}

/** Each scale, and each numeric item that is in none. One asked after every match is pooled by those matches' levels. */
export function surveyMeasuresOf(design: Design): SurveyMeasure[] {
  const alone = itemsOf(design).filter(
    ({ item }) =>
      item.purpose !== 'attention' && (item.kind === 'number' || (item.kind === 'likert' && !item.scale)),
  );
  const matches = matchSteps(design);
  const found = [...scalesOf(design).values(), ...alone.map((asked) => [asked])].flatMap((items) => {
    const { step, item } = items[0] as Asked;
    if (step.kind !== 'survey') return [];
    const scaleName = item.kind === 'likert' && item.scale;
    const name = scaleName ? `scale.${scaleName}` : `item.${item.id}`;
    const after = matches.findLast((match) => design.steps.indexOf(match) < design.steps.indexOf(step))?.id;
    const points = Math.max(...items.map((one) => (one.item.kind === 'likert' ? one.item.points : 0)));
    const reversed = !scaleName && item.kind === 'likert' && item.reverse ? ', reversed' : '';
    const title = `${scaleName ? `The scale "${scaleName}"` : item.text}${points ? ` (1 to ${points}${reversed})` : ''}`;
    return { name, step, title, items, after, scale: points ? { low: 1, high: points } : ANY };
  });
  return found.map(({ name, step, title, items, after, scale }) => {
    const alike = found.filter((other) => other.name === name && other.title === title);
    const repeated =
      factorsOf(design, 'within').length > 0 &&
      alike.map((other) => other.after).join() === matches.map(({ id }) => id).join();
    return repeated
      ? { id: name, title, unit: 'number', scale, items, after }
      : {
          id: `${step.id}.${name}`,
          title: alike.length > 1 ? `${title}, in ${step.id}` : title,
          unit: 'number',
          scale,
          items,
        };
  });
}
