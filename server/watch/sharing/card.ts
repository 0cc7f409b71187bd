import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { createCanvas, GlobalFonts, Path2D, type SKRSContext2D as Pen } from '@napi-rs/canvas';
import { frameOf, markPath } from '../../../shared/charts/frame.ts';
import { plotOf, type Plotted } from '../../../shared/charts/plot.ts';
import { limitOn, priceOn, stakeOf } from '../../../shared/engine/offer.ts';
import { formatMoney } from '../../../shared/price/money.ts';
import type { Role, View } from '../../../shared/protocol/match.ts';
import { headline } from '../../../shared/review/words.ts';
import { CARD } from './preview.ts';
import { KINDS, partiesOf, type FinishedRecord } from './record.ts';

const INK = {
  page: '#f7f3ea',
  surface: '#fffdf8',
  text: '#1b2420',
  soft: '#575e57',
  accent: '#0c5e46',
  zone: '#dcefe2',
  buyer: '#00619c',
  seller: '#984b00',
};
const LEFT = 64;
const TEXT_WIDTH = 560;
const PANEL = { x: 660, y: 56, width: 484, height: 518, padding: 44 };

const SUBSETS = ['latin', 'latin-ext', 'vietnamese'];
const WEIGHTS = { plain: 500, bold: 700 };
/** What those subsets hold. A name or title in another script would be drawn as empty boxes. */
const DRAWABLE = /^[\u0020-\u017f\u01a0-\u01b0\u0218-\u021b\u1ea0-\u1ef9‘’“”–—]*$/;

const require = createRequire(import.meta.url);
const FONTS = join(dirname(require.resolve('@fontsource/bricolage-grotesque')), 'files');
for (const subset of SUBSETS) {
  for (const weight of Object.values(WEIGHTS)) {
    const file = `bricolage-grotesque-${subset}-${weight}-normal.woff2`;
    GlobalFonts.registerFromPath(join(FONTS, file), `card-${subset}-${weight}`);
  }
}

/** One line, set smaller if it would not fit. */
function write(
  pen: Pen,
  text: string,
  [x, y]: [number, number],
  size: number,
  colour: string,
  weight = WEIGHTS.plain,
) {
  const font = (pixels: number) =>
    `${pixels}px ${SUBSETS.map((subset) => `"card-${subset}-${weight}"`).join(', ')}`;
  pen.font = font(size);
  pen.font = font(Math.floor(size * Math.min(1, TEXT_WIDTH / pen.measureText(text).width)));
  pen.fillStyle = colour;
  pen.fillText(text, x, y);
}

function mark(pen: Pen, role: Role, x: number, y: number, size: number) {
  pen.fillStyle = INK[role];
  pen.fill(new Path2D(markPath(role, size)).transform({ a: 1, b: 0, c: 0, d: 1, e: x, f: y }));
}

function side(pen: Pen, match: View, role: Role, y: number) {
  const [party, ...rivals] = partiesOf(match, role);
  if (!party) return;
  const name = DRAWABLE.test(party.name) ? party.name : `The ${role}`;
  const score = match.outcome?.seatScores?.[party.seat];
  const about = [
    KINDS[party.kind],
    `limit ${formatMoney(limitOn(stakeOf(match, party.seat), match.outcome?.terms), match.currency)}`,
    score !== undefined && `score ${score.toFixed(1)}`,
  ];
  mark(pen, role, LEFT + 12, y - 12, 11);
  write(
    pen,
    rivals.length > 0 ? `${name} and ${rivals.length} more` : name,
    [LEFT + 36, y],
    36,
    INK[role],
    WEIGHTS.bold,
  );
  write(
    pen,
    [role === 'buyer' ? 'Buyer' : 'Seller', ...about].filter(Boolean).join(' · '),
    [LEFT + 36, y + 38],
    25,
    INK.soft,
  );
}

/** The thread that closed, or else the first, on price alone: a contract's prices are all put on its final terms. */
function mainThread(match: View): Plotted {
  const agreed = match.outcome?.terms;
  const seats = [...partiesOf(match, 'buyer').slice(0, 1), ...partiesOf(match, 'seller').slice(0, 1)];
  const isParty = (seat: string) => seats.some((party) => party.seat === seat);
  return {
    ...match,
    terms: undefined,
    seats: seats.map((party) => ({ ...party, limitCents: limitOn(stakeOf(match, party.seat), agreed) })),
    messages: match.messages
      .filter(({ from, to }) => isParty(from) && isParty(to))
      .map(({ priceCents, terms, ...message }) => ({
        ...message,
        priceCents: priceCents && priceOn(stakeOf(match, message.from), { priceCents, terms }, agreed),
      })),
  };
}

/** The table's chart without its words. A canvas has no style sheet, so it takes the same paths and paints them itself. */
function chart(pen: Pen, match: View) {
  const plot = plotOf(mainThread(match), match.leg, false);
  const { zone, levels, series, deal, rounds } = plot;
  const { x: left, y: top, width, height, padding } = PANEL;
  const { x, y, steps } = frameOf(plot, {
    left: left + padding / 2,
    right: left + width - padding,
    top: top + padding / 2,
    bottom: top + height - padding / 2,
  });
  const stroke = (path: string, colour: string, lineWidth: number, dashes: number[] = []) => {
    Object.assign(pen, { strokeStyle: colour, lineWidth });
    pen.setLineDash(dashes);
    pen.stroke(new Path2D(path));
  };

  pen.fillStyle = INK.surface;
  pen.beginPath();
  pen.roundRect(left, top, width, height, 28);
  pen.fill();
  pen.fillStyle = INK.zone;
  if (zone && zone.highCents > zone.lowCents)
    pen.fillRect(left, y(zone.highCents), width, y(zone.lowCents) - y(zone.highCents));
  for (const { kind, side: role, cents } of levels)
    if (kind === 'limit') stroke(`M${left} ${y(cents)}h${width}`, INK[role], 2, [10, 8]);
  for (const line of series) {
    stroke(steps(line), INK[line.side], 5);
    for (const { at, cents } of line.points) mark(pen, line.side, x(at), y(cents), rounds > 10 ? 5 : 8);
  }
  if (!deal) return;
  pen.translate(x(deal.at), y(deal.cents));
  stroke(markPath('deal', 18), INK.accent, 5);
  pen.resetTransform();
}

/** A contract's terms would not fit on the line, and nor would a sentence for each part. */
function subheading({
  outcome: { values, rounds, reason, legs },
  currency,
}: FinishedRecord['match']): string {
  if (legs) return legs.map((leg, index) => `Part ${index + 1}: ${headline(leg, currency)}.`).join(' ');
  if (!values) return reason;
  return `Round ${rounds}. Joint value: ${formatMoney(values.jointCents, currency)} of ${formatMoney(values.bestJointCents, currency)}.`;
}

export function drawCard({ match, briefing }: FinishedRecord): Promise<Buffer> {
  const canvas = createCanvas(CARD.width, CARD.height);
  const pen = canvas.getContext('2d');
  pen.fillStyle = INK.page;
  pen.fillRect(0, 0, CARD.width, CARD.height);
  write(pen, 'Counteroffer', [LEFT, 92], 32, INK.accent, WEIGHTS.bold);
  write(pen, DRAWABLE.test(briefing.title) ? briefing.title : 'A negotiation', [LEFT, 190], 40, INK.soft);
  write(pen, headline(match.outcome, match.currency), [LEFT, 278], 84, INK.text, WEIGHTS.bold);
  write(pen, subheading(match), [LEFT, 326], 24, INK.soft);
  side(pen, match, 'seller', 432);
  side(pen, match, 'buyer', 532);
  chart(pen, match);
  return canvas.encode('png');
}
