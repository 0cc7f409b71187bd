import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { createCanvas, GlobalFonts, type SKRSContext2D as Pen } from '@napi-rs/canvas';
import { limitOn, priceOn, stakeOf } from '../../../shared/engine/offer.ts';
import { roleOf } from '../../../shared/engine/thread.ts';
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

/** A circle for a buyer and a diamond for a seller. */
function mark(pen: Pen, role: Role, x: number, y: number, radius: number) {
  pen.beginPath();
  if (role === 'buyer') pen.arc(x, y, radius, 0, 2 * Math.PI);
  else
    for (const [dx, dy] of [
      [0, -1.2],
      [1.2, 0],
      [0, 1.2],
      [-1.2, 0],
    ] as const)
      pen.lineTo(x + dx * radius, y + dy * radius);
  pen.fillStyle = INK[role];
  pen.fill();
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

/** The zone, and each side's prices, in the thread that closed or else the first. A contract's are all on its final terms. */
function chart(pen: Pen, match: View) {
  const [buyer, seller] = [partiesOf(match, 'buyer')[0], partiesOf(match, 'seller')[0]];
  const agreed = match.outcome?.terms;
  const [top = 0, bottom = 0] = [buyer, seller].map(
    (party) => party && limitOn(stakeOf(match, party.seat), agreed),
  );
  const offers = match.messages.flatMap(({ from, to, leg, priceCents, terms }) =>
    priceCents &&
    leg === match.leg &&
    [from, to].every((seat) => seat === buyer?.seat || seat === seller?.seat)
      ? { role: roleOf(from), cents: priceOn(stakeOf(match, from), { priceCents, terms }, agreed) }
      : [],
  );
  const prices = [top, bottom, ...offers.map(({ cents }) => cents)];
  // A wild offer is pinned to the edge.
  const [low, high] = [Math.min(...prices), Math.min(Math.max(...prices), 3 * Math.max(top, bottom))];
  const { x: left, y: upper, width, height, padding } = PANEL;
  const x = (index: number) =>
    left + padding + (index / Math.max(1, offers.length - 1)) * (width - 2 * padding);
  const y = (cents: number) =>
    upper + height - padding - ((Math.min(cents, high) - low) / (high - low || 1)) * (height - 2 * padding);

  pen.fillStyle = INK.surface;
  pen.beginPath();
  pen.roundRect(left, upper, width, height, 28);
  pen.fill();
  pen.fillStyle = INK.zone;
  if (top > bottom) pen.fillRect(left, y(top), width, y(bottom) - y(top));
  for (const [role, limit] of [
    ['buyer', top],
    ['seller', bottom],
  ] as const) {
    pen.strokeStyle = INK[role];
    pen.lineWidth = 2;
    pen.setLineDash([10, 8]);
    pen.beginPath();
    pen.moveTo(left, y(limit));
    pen.lineTo(left + width, y(limit));
    pen.stroke();

    const points = offers.flatMap((offer, index) =>
      offer.role === role ? { x: x(index), y: y(offer.cents) } : [],
    );
    pen.lineWidth = 5;
    pen.setLineDash([]);
    pen.beginPath();
    points.forEach((point, index) => {
      pen.lineTo(point.x, (points[index - 1] ?? point).y);
      pen.lineTo(point.x, point.y);
    });
    pen.stroke();
    for (const point of points) mark(pen, role, point.x, point.y, offers.length > 20 ? 5 : 8);
  }
  const last = offers.at(-1);
  if (!last || !match.outcome?.priceCents) return;
  pen.strokeStyle = INK.accent;
  pen.beginPath();
  pen.arc(x(offers.length - 1), y(last.cents), 18, 0, 2 * Math.PI);
  pen.stroke();
}

/** A contract's terms would not fit on the line. */
function subheading({ outcome: { values, rounds, reason }, currency }: FinishedRecord['match']): string {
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
