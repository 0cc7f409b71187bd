import { formatMoney } from '../../shared/price/money.ts';
import type { Message, Role } from '../../shared/protocol/match.ts';
import { spread, type Plot, type Series } from './plot.ts';

const MARGIN = { top: 14, bottom: 22, left: 42 };
const LINE_HEIGHT = 14;
const CHARACTER_WIDTH = 7;
/** With more lines than this, only each seat's latest price is labelled. */
const MOST_LABELS = 6;
const SHORT = new Intl.NumberFormat('en-US', {
  style: 'currency',
  currency: 'USD',
  notation: 'compact',
  maximumFractionDigits: 2,
});

interface Props {
  plot: Plot;
  width: number;
  height: number;
  /** What tells a line from the others of its side. */
  tagOf: (series: Series) => string;
  lit: Message | undefined;
  onPoint: (message: Message | undefined) => void;
}

/** Price up, rounds across, a stepped line for each seat in each thread. */
export function PriceChart({ plot, width, height, tagOf, lit, onPoint }: Props) {
  const { series, levels, zone, deal, rounds, now, ticks } = plot;
  const [low = 0, high = 1] = [ticks[0], ticks.at(-1)];
  const tagRoom = Math.max(0, ...series.map((line) => tagOf(line).length && tagOf(line).length + 1));
  const right = width - 12 - (formatMoney(high).length + tagRoom) * CHARACTER_WIDTH;
  const bottom = height - MARGIN.bottom;
  const x = (at: number) => MARGIN.left + (at / rounds) * (right - MARGIN.left);
  const y = (cents: number) =>
    bottom - ((Math.min(cents, high) - low) / (high - low)) * (bottom - MARGIN.top);

  const roundStep = Math.ceil(rounds / 5);
  const roundTicks = Array.from(
    { length: Math.floor(rounds / roundStep) },
    (_, index) => (index + 1) * roundStep,
  );
  const latest = (line: Series) => line.points.at(-1) as Series['points'][number];
  const labelled =
    series.length > MOST_LABELS
      ? [
          ...new Map(
            series.toSorted((a, b) => latest(a).at - latest(b).at).map((line) => [line.from, line]),
          ).values(),
        ]
      : series;
  const ends = labelled
    .filter((line) => latest(line).cents !== deal?.cents)
    .map((line) => ({
      kind: line.side as string,
      y: y(latest(line).cents),
      text: `${formatMoney(latest(line).cents)} ${tagOf(line)}`,
    }));
  if (deal) ends.push({ kind: 'deal', y: y(deal.cents), text: formatMoney(deal.cents) });

  return (
    <svg className="price-chart" width={width} height={height} aria-hidden="true">
      {zone && zone.highCents > zone.lowCents && (
        <rect
          className="zone"
          x={MARGIN.left}
          width={right - MARGIN.left}
          y={y(zone.highCents)}
          height={y(zone.lowCents) - y(zone.highCents)}
        />
      )}
      {ticks.map((cents, index) => (
        <g key={cents} className="axis">
          <line x1={MARGIN.left} x2={right} y1={y(cents)} y2={y(cents)} />
          {(height > 200 || index % 2 === 0) && (
            <text x={MARGIN.left - 6} y={y(cents)} textAnchor="end">
              {SHORT.format(cents / 100)}
            </text>
          )}
        </g>
      ))}
      <g className="axis">
        <text x={0} y={height - 7}>
          Round
        </text>
        {roundTicks.map((round) => (
          <text key={round} x={x(round)} y={height - 7} textAnchor="middle">
            {round}
          </text>
        ))}
      </g>
      {levels.map(({ kind, side, label, cents }) => (
        <line
          key={label}
          className={`level ${kind} ${side}`}
          x1={MARGIN.left}
          x2={right}
          y1={y(cents)}
          y2={y(cents)}
        />
      ))}
      {series.map(({ from, to, side, points }) => (
        <g key={from + to} className={`series ${side}`}>
          <path
            className="steps"
            d={`${points.map(({ at, cents }, index) => (index ? `H${x(at)}V${y(cents)}` : `M${x(at)} ${y(cents)}`)).join('')}H${x(now)}`}
          />
          {!deal && <path className="leader" d={`M${x(now)} ${y(points.at(-1)?.cents ?? 0)}H${right}`} />}
          {points.map(({ message, at, cents }, index) => (
            <g
              key={index}
              transform={`translate(${x(at)} ${y(cents)})`}
              onPointerEnter={() => onPoint(message)}
              onPointerLeave={() => onPoint(undefined)}
            >
              <circle className="reach" r={13} />
              <Mark side={side} size={message === lit ? 7.5 : rounds > 10 ? 3 : 4.5} />
            </g>
          ))}
        </g>
      ))}
      {deal && <circle className="deal-ring" cx={x(deal.at)} cy={y(deal.cents)} r={9} />}
      {spread(
        levels.map((level) => ({ ...level, y: y(level.cents) - 8 })),
        LINE_HEIGHT,
        bottom - 6,
      ).map((level) => (
        <text
          key={level.label}
          className={`level-label ${level.kind} ${level.side}`}
          x={right - 2}
          y={level.y}
          textAnchor="end"
        >
          {level.label} {formatMoney(level.cents)}
        </text>
      ))}
      {spread(ends, LINE_HEIGHT, bottom).map((end, index) => (
        <text key={index} className={`end-label ${end.kind}`} x={right + 12} y={end.y}>
          {end.text}
        </text>
      ))}
    </svg>
  );
}

const Mark = ({ side, size }: { side: Role; size: number }) =>
  side === 'buyer' ? (
    <circle className="mark" r={size} />
  ) : (
    <rect
      className="mark"
      x={-size * 0.9}
      y={-size * 0.9}
      width={size * 1.8}
      height={size * 1.8}
      transform="rotate(45)"
    />
  );
