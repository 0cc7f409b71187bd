import type { DebriefTable } from '../../../shared/protocol/classes.ts';
import { axisOver, stacked, type Axis, type Figure, type Place } from '../../../shared/charts/figure.ts';
import { capitalised, counted } from '../../ui/words.ts';
import {
  dotOf,
  flagKey,
  flagsInWords,
  inUnits,
  median,
  scaleOf,
  seatName,
  seatOn,
  type NoPlot,
  type Plot,
  type Tables,
} from './plot.ts';

type Deal = DebriefTable & { priceCents: number };

const dealsIn = (tables: DebriefTable[]) =>
  tables.filter((table): table is Deal => table.priceCents !== null);

/** The line on which the two axes agree. */
export function diagonal(x: Axis, y: Axis): Figure['lines'] {
  const [low, high] = [Math.max(x.low, y.low), Math.min(x.high, y.high)];
  return low < high
    ? [
        {
          kind: 'guide',
          tone: 'plain',
          points: [
            [low, low],
            [high, high],
          ],
        },
      ]
    : [];
}

export function zonePlot({ tables, named }: Tables): Plot {
  const scale = scaleOf(tables);
  const { zone } = scale;
  const deals = dealsIn(tables);
  const failed = tables.filter(({ priceCents }) => priceCents === null);
  const prices = deals.map((deal) => scale.of(deal, deal.priceCents));
  const priced = scale.axis('Price', prices);
  const span = priced.high - priced.low;
  const aside = priced.high + span * 0.12;
  const heights = stacked(prices, priced);
  const top = Math.max(7, failed.length, ...heights.map((below) => below + 1)) * 1.2;
  const ends = (['seller', 'buyer'] as const).flatMap((side, index) =>
    zone ? [{ side, at: zone[index] ?? 0 }] : [],
  );
  const spread =
    deals.length > 0 &&
    (new Set(prices).size === 1
      ? `at ${scale.label(median(prices))}`
      : `from ${scale.label(Math.min(...prices))} to ${scale.label(Math.max(...prices))}, with a median of ${scale.label(median(prices))}`);
  return {
    title: zone ? 'Every deal on the bargaining zone' : 'Every deal',
    note: `${counted(deals.length, 'deal')} at ${counted(tables.length, 'table')}${spread ? `, ${spread}` : ''}.`,
    figure: {
      x: { ...priced, low: priced.low - span * 0.03, high: priced.high + span * 0.18 },
      y: { title: '', low: 0, high: top, ticks: [] },
      band: zone && { along: 'x', from: zone[0], to: zone[1] },
      lines: ends.map(({ side, at }) => ({
        kind: 'limit',
        tone: side,
        points: [
          [at, 0],
          [at, top],
        ],
      })),
      words: [
        ...ends.map(({ side, at }, index) => ({
          at: [at, top * (index ? 0.93 : 1)] as Place,
          text: `\u00a0${capitalised(side)}’s limit ${scale.label(at)}\u00a0`,
          tone: side,
          anchor: index ? ('end' as const) : ('start' as const),
        })),
        { at: [aside, top], text: `No deal: ${failed.length}`, tone: 'plain', anchor: 'middle' },
      ],
      dots: [
        ...deals.map((deal, index) =>
          dotOf(
            deal,
            named,
            [Math.min(priced.high, prices[index] ?? 0), (heights[index] ?? 0) + 0.6],
            'deal',
          ),
        ),
        ...failed.map((table, index) => dotOf(table, named, [aside, index + 0.6], 'plain')),
      ],
      key: [{ tone: 'deal', text: 'A deal' }, ...flagKey(tables)],
    },
    headings: ['Table', 'Buyer', 'Seller', 'Price', 'Rounds', 'Seller’s limit', 'Buyer’s limit', 'Note'],
    rows: tables.map((table) => {
      const [buyer, seller] = [seatOn(table, 'buyer'), seatOn(table, 'seller')];
      const figures = [
        inUnits(table.priceCents),
        table.rounds,
        inUnits(seller.limitCents),
        inUnits(buyer.limitCents),
      ];
      return {
        id: table.matchId,
        cells: [
          table.number,
          seatName(buyer, named),
          seatName(seller, named),
          ...figures,
          flagsInWords(table),
        ],
      };
    }),
  };
}

export function anchorPlot({ tables, named }: Tables): Plot | NoPlot {
  const scale = scaleOf(tables);
  const deals = dealsIn(tables).flatMap((deal) => deal.offers.slice(0, 1).map((first) => ({ deal, first })));
  if (deals.length === 0) return { empty: 'No table made a deal.' };
  const dots = deals.map(({ deal, first }) =>
    dotOf(deal, named, [scale.of(deal, first.cents), scale.of(deal, deal.priceCents)], first.role),
  );
  const x = scale.axis(
    'First offer',
    dots.map(({ at }) => at[0]),
  );
  const y = scale.axis(
    'Final price',
    dots.map(({ at }) => at[1]),
  );
  return {
    title: 'First offer against final price',
    note: 'If the first number anchors the rest, the dots rise from left to right. On the dashed line, the first offer was taken.',
    figure: {
      x,
      y,
      dots,
      band: scale.zone && { along: 'y', from: scale.zone[0], to: scale.zone[1] },
      lines: diagonal(x, y),
      key: [
        { tone: 'buyer', text: 'Buyer opened' },
        { tone: 'seller', text: 'Seller opened' },
        ...flagKey(tables),
      ],
    },
    headings: ['Table', 'Opened', 'First offer', 'Final price'],
    rows: deals.map(({ deal, first }) => ({
      id: deal.matchId,
      cells: [deal.number, first.role, inUnits(first.cents), inUnits(deal.priceCents)],
    })),
  };
}

export function pathsPlot({ tables, named }: Tables): Plot | NoPlot {
  const scale = scaleOf(tables);
  const placesOf = (table: DebriefTable, side?: string) =>
    table.offers
      .filter(({ role }) => role === (side ?? role))
      .map(({ at, cents }): Place => [at, scale.of(table, cents)]);
  const all = tables.flatMap((table) => placesOf(table));
  if (all.length === 0) return { empty: 'Nobody named a price.' };
  return {
    title: 'How the offers moved',
    note: 'A line for each side of each table. Click one to follow that table.',
    figure: {
      x: axisOver('Round', [0, ...all.map(([at]) => at)], String, 1),
      y: scale.axis(
        'Offer',
        all.map(([, price]) => price),
      ),
      band: scale.zone && { along: 'y', from: scale.zone[0], to: scale.zone[1] },
      lines: tables.flatMap((table) =>
        table.seats.map(({ role }) => ({
          id: table.matchId,
          kind: 'path' as const,
          tone: role,
          points: placesOf(table, role),
        })),
      ),
      dots: dealsIn(tables).map((deal) =>
        dotOf(deal, named, [deal.offers.at(-1)?.at ?? 0, scale.of(deal, deal.priceCents)], 'deal'),
      ),
      key: [
        { tone: 'buyer', text: 'Buyers' },
        { tone: 'seller', text: 'Sellers' },
        { tone: 'deal', text: 'A deal' },
        ...flagKey(tables),
      ],
    },
    headings: ['Table', 'Round', 'Side', 'Price'],
    rows: tables.flatMap(({ matchId, number, offers }) =>
      offers.map(({ at, role, cents }) => ({
        id: matchId,
        cells: [number, Math.ceil(at), role, inUnits(cents)],
      })),
    ),
  };
}

export function targetPlot({ tables, named }: Tables): Plot | NoPlot {
  const scale = scaleOf(tables);
  const aims = dealsIn(tables).flatMap((deal) =>
    deal.seats.flatMap((seat) => (seat.targetCents ? [{ deal, seat, target: seat.targetCents }] : [])),
  );
  if (aims.length === 0)
    return {
      empty:
        'Nobody who made a deal had written down a target. Hand out briefs before the start, and they will.',
    };
  const dots = aims.map(({ deal, seat, target }) =>
    dotOf(deal, named, [scale.of(deal, target), scale.of(deal, deal.priceCents)], seat.role),
  );
  const x = scale.axis(
    'Target',
    dots.map(({ at }) => at[0]),
  );
  const y = scale.axis(
    'Final price',
    dots.map(({ at }) => at[1]),
  );
  return {
    title: 'Target against result',
    note: 'A buyer below the dashed line beat their target, and so did a seller above it.',
    figure: {
      x,
      y,
      dots,
      band: scale.zone && { along: 'y', from: scale.zone[0], to: scale.zone[1] },
      lines: diagonal(x, y),
      key: [{ tone: 'buyer', text: 'A buyer' }, { tone: 'seller', text: 'A seller' }, ...flagKey(tables)],
    },
    headings: ['Table', 'Student', 'Side', 'Target', 'Final price'],
    rows: aims.map(({ deal, seat, target }) => ({
      id: deal.matchId,
      cells: [deal.number, seatName(seat, named), seat.role, inUnits(target), inUnits(deal.priceCents)],
    })),
  };
}
