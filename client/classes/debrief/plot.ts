import { formatMoney } from '../../../shared/price/money.ts';
import type { DebriefTable } from '../../../shared/protocol/classes.ts';
import type { Role } from '../../../shared/protocol/match.ts';
import { axisOver, type Axis, type Dot, type Figure } from '../../../shared/charts/figure.ts';
import { percent } from '../../ui/words.ts';

type Cell = string | number | null;

/** One view of the debrief: a chart, and the same facts as a table. */
export interface Plot {
  title: string;
  note: string;
  figure: Figure;
  headings: string[];
  rows: { id: string; cells: Cell[] }[];
}

/** Why a plot has nothing to show. */
export type NoPlot = { empty: string };

export interface Tables {
  tables: DebriefTable[];
  named: boolean;
}

export type Seat = DebriefTable['seats'][number];

export const seatOn = ({ seats }: DebriefTable, side: Role) =>
  seats.find(({ role }) => role === side) as Seat;

export const seatName = ({ studentId, name }: Seat, named: boolean): string =>
  named || !studentId ? name : 'Student';

export const tableName = (table: DebriefTable, named: boolean): string =>
  `Table ${table.number}${named ? `: ${table.seats.map(({ name }) => name).join(' and ')}` : ''}`;

export const resultInWords = ({ priceCents, currency }: DebriefTable): string =>
  priceCents ? formatMoney(priceCents, currency) : 'no deal';

const FLAGS = { bot: 'bot filled in', late: 'began late', 'stand-in': 'agent stood in' };
export const flagsInWords = ({ flags }: DebriefTable): string => flags.map((flag) => FLAGS[flag]).join(', ');

export const dotOf = (table: DebriefTable, named: boolean, at: Dot['at'], tone: Dot['tone']): Dot => ({
  id: table.matchId,
  at,
  tone,
  hollow: table.flags.length > 0,
  label: [tableName(table, named), resultInWords(table), flagsInWords(table)].filter(Boolean).join(' · '),
});

export const flagKey = (tables: DebriefTable[]): Figure['key'] =>
  tables.some(({ flags }) => flags.length > 0)
    ? [{ tone: 'plain', hollow: true, text: 'With a bot, or late' }]
    : [];

export const inUnits = (cents: number | null | undefined): Cell => (cents ? cents / 100 : null);
export const rounded = (share: number): number => Number(share.toFixed(3));
export const mean = (values: number[]): number =>
  values.reduce((sum, value) => sum + value, 0) / values.length;
export const median = (values: number[]): number => values.toSorted((a, b) => a - b)[values.length >> 1] ?? 0;

interface Scale {
  of: (table: DebriefTable, cents: number) => number;
  axis: (title: string, values: number[]) => Axis;
  /** The seller's limit and the buyer's, once they are revealed. */
  zone: [from: number, to: number] | undefined;
  label: (value: number) => string;
}

const limitsOf = (table: DebriefTable) =>
  [seatOn(table, 'seller').limitCents ?? 0, seatOn(table, 'buyer').limitCents ?? 0] as const;

/** Prices where every table had the same limits. Otherwise each price is placed in its own table's zone. */
export function scaleOf(tables: DebriefTable[]): Scale {
  const limits = tables.map(limitsOf);
  const [from = 0, to = 0] = limits[0] ?? [];
  const varied = limits.some(([low, high]) => low !== from || high !== to);
  if (varied && limits.every(([low, high]) => high > low)) {
    return {
      of(table, cents) {
        const [low, high] = limitsOf(table);
        return (cents - low) / (high - low);
      },
      axis: (title, values) =>
        axisOver(
          `${title}, as a place in the zone`,
          [-0.05, 1.05, ...values.map((value) => Math.min(3, Math.max(-2, value)))],
          percent,
        ),
      zone: [0, 1],
      label: percent,
    };
  }
  const zone: Scale['zone'] = from && !varied ? [from, to] : undefined;
  const label = (cents: number) => formatMoney(Math.round(cents), tables[0]?.currency);
  return {
    of: (_table, cents) => cents,
    axis(title, values) {
      // One wild price must not flatten the rest.
      const middle = median(values);
      const tamed = values.map((cents) => Math.min(middle * 2, Math.max(middle / 2, cents)));
      return axisOver(title, [...tamed, ...(zone ?? [])], label, 1);
    },
    zone,
    label,
  };
}
