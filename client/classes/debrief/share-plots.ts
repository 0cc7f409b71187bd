import type { Debrief, DebriefTable } from '../../../shared/protocol/classes.ts';
import { axisOver, stacked, type Figure } from '../../../shared/charts/figure.ts';
import { counted, percent } from '../../ui/words.ts';
import {
  dotOf,
  flagKey,
  mean,
  rounded,
  seatName,
  type NoPlot,
  type Plot,
  type Seat,
  type Tables,
} from './plot.ts';
import { diagonal } from './price-plots.ts';

const HIDDEN: NoPlot = {
  empty: 'Shares of the zone would give the limits away. Reveal the limits to see them.',
};
const MOST_MISTAKES = 6;

interface Taking {
  table: DebriefTable;
  seat: Seat;
  share: number;
}

const isHidden = (tables: DebriefTable[]) =>
  tables.some(({ seats }) => seats.some(({ share }) => share === null));

/** Students' seats, or in a rehearsal the bots'. */
function takingsIn(tables: DebriefTable[]): Taking[] {
  const all = tables.flatMap((table) => table.seats.map((seat) => ({ table, seat, share: seat.share ?? 0 })));
  const students = all.filter(({ seat }) => seat.studentId);
  return students.length > 0 ? students : all;
}

const shareAxis = (title: string, shares: number[]) =>
  axisOver(title, [0, 1, ...shares.map((share) => Math.min(1.5, Math.max(-0.5, share)))], percent);

const openedFirst = ({ table, seat }: Taking) => table.offers[0]?.role === seat.role;

const GROUPS: [string, (taking: Taking) => boolean][] = [
  ['Buyers', ({ seat }) => seat.role === 'buyer'],
  ['Sellers', ({ seat }) => seat.role === 'seller'],
  ['Named the first price', openedFirst],
  ['Answered it', (taking) => !openedFirst(taking)],
];

export function sharePlot({ tables, named }: Tables): Plot | NoPlot {
  if (isHidden(tables)) return HIDDEN;
  const takings = takingsIn(tables).filter(({ table }) => table.priceCents);
  if (takings.length === 0) return { empty: 'No table made a deal.' };
  const x = shareAxis(
    'Share of the zone',
    takings.map(({ share }) => share),
  );
  const groups = GROUPS.map(([name, test]) => ({ name, members: takings.filter(test) }))
    .filter(({ members }) => members.length > 0)
    .map((group, index, all) => {
      const shares = group.members.map(({ share }) => share);
      return { ...group, floor: all.length - 1 - index, middle: mean(shares), heights: stacked(shares, x) };
    });
  const rise = 0.5 / Math.max(3, ...groups.flatMap(({ heights }) => heights));
  return {
    title: 'Who kept how much',
    note: 'Each side’s share of the zone, at the tables that made a deal. The bar is the mean.',
    figure: {
      x,
      y: { title: '', low: 0, high: groups.length, ticks: groups.map(({ floor }) => [floor, '']) },
      dots: groups.flatMap(({ members, floor, heights }) =>
        members.map(({ table, seat, share }, index) =>
          dotOf(table, named, [share, floor + 0.12 + (heights[index] ?? 0) * rise], seat.role),
        ),
      ),
      lines: groups.map(({ floor, middle }) => ({
        kind: 'mean',
        tone: 'plain',
        points: [
          [middle, floor],
          [middle, floor + 0.7],
        ],
      })),
      words: groups.map(({ name, floor, middle }) => ({
        at: [x.low, floor + 0.74],
        text: `${name}: ${percent(middle)}`,
        tone: 'plain',
        anchor: 'start',
      })),
      key: [{ tone: 'buyer', text: 'A buyer' }, { tone: 'seller', text: 'A seller' }, ...flagKey(tables)],
    },
    headings: ['Table', 'Student', 'Side', 'Named the first price', 'Share'],
    rows: takings.map((taking) => ({
      id: taking.table.matchId,
      cells: [
        taking.table.number,
        seatName(taking.seat, named),
        taking.seat.role,
        openedFirst(taking) ? 'yes' : 'no',
        rounded(taking.share),
      ],
    })),
  };
}

export function mistakesPlot({ mistakes }: Debrief): Plot | NoPlot {
  if (mistakes.length === 0) return { empty: 'The review found no mistakes.' };
  const shown = mistakes
    .slice(0, MOST_MISTAKES)
    .map((mistake, index, all) => ({ ...mistake, at: all.length - index - 0.7 }));
  const figure: Figure = {
    x: axisOver('Students who made it', [0, ...shown.map(({ students }) => students)], String, 1),
    y: { title: '', low: 0, high: shown.length, ticks: [] },
    dots: [],
    lines: shown.map(({ students, at, matchIds }) => ({
      id: matchIds[0],
      kind: 'bar',
      tone: 'deal',
      points: [
        [0, at],
        [students, at],
      ],
    })),
    words: shown.map(({ title, students, at }) => ({
      at: [0, at + 0.18],
      text: `${title}: ${students}`,
      tone: 'plain',
      anchor: 'start',
    })),
    key: [],
  };
  return {
    title: 'The most common mistakes',
    note: 'From the review that each student gets of their own match. Click a bar for an example.',
    figure,
    headings: ['Mistake', 'Students'],
    rows: mistakes.map(({ title, students, matchIds }) => ({
      id: matchIds[0] ?? '',
      cells: [title, students],
    })),
  };
}

function summaryOf({ exercise, tables, mistakes }: Debrief): string {
  const deals = tables.filter(({ priceCents }) => priceCents).length;
  const each = mistakes.reduce((sum, { students }) => sum + students, 0) / takingsIn(tables).length;
  const rounds = mean(tables.map((table) => table.rounds));
  return `${exercise.plan.title}: deals at ${deals} of ${counted(tables.length, 'table')}, ${rounds.toFixed(1)} rounds a table, ${each.toFixed(1)} kinds of mistake a student.`;
}

export function comparePlot(now: Debrief, before: Debrief | undefined, named: boolean): Plot | NoPlot {
  if (!before?.tables.length)
    return {
      empty: 'Once another exercise has been played, this sets each student’s two results side by side.',
    };
  if (isHidden(now.tables) || isHidden(before.tables)) return HIDDEN;
  const earlier = new Map(takingsIn(before.tables).map((taking) => [taking.seat.studentId, taking]));
  const both = takingsIn(now.tables).flatMap((taking) => {
    const last = taking.seat.studentId && earlier.get(taking.seat.studentId);
    return last ? [{ ...taking, last }] : [];
  });
  if (both.length === 0) return { empty: 'No student played in both.' };
  const [first, second] = [before.exercise.plan.title, now.exercise.plan.title];
  const x = shareAxis(
    `Share in ${first}`,
    both.map(({ last }) => last.share),
  );
  const y = shareAxis(
    `Share in ${second}`,
    both.map(({ share }) => share),
  );
  const better = both.filter(({ share, last }) => share > last.share).length;
  return {
    title: `${first} against ${second}`,
    note: `${summaryOf(before)} ${summaryOf(now)} Above the dashed line, ${better} of ${both.length} kept more.`,
    figure: {
      x,
      y,
      dots: both.map(({ table, seat, share, last }) => dotOf(table, named, [last.share, share], seat.role)),
      lines: diagonal(x, y),
      key: [
        { tone: 'buyer', text: 'Now a buyer' },
        { tone: 'seller', text: 'Now a seller' },
        ...flagKey(now.tables),
      ],
    },
    headings: ['Table', 'Student', 'Side before', 'Share before', 'Side now', 'Share now'],
    rows: both.map(({ table, seat, share, last }) => ({
      id: table.matchId,
      cells: [
        table.number,
        seatName(seat, named),
        last.seat.role,
        rounded(last.share),
        seat.role,
        rounded(share),
      ],
    })),
  };
}
