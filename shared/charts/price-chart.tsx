import { formatMoney } from '../price/money.ts';
import type { Message } from '../protocol/match.ts';
import { frameOf, markPath } from './frame.ts';
import { labelsOf, latest, shortMoney, spread } from './labels.ts';
import type { Plot } from './plot.ts';

const MARGIN = { top: 14, bottom: 22, left: 42 };
const LINE_HEIGHT = 13;
const DIGIT_WIDTH = 7.5;
/** Room for a label's tag, under its price or beside it. */
const GUTTER = 70;
const AXIS_DIGIT_WIDTH = 6;

interface Props {
  plot: Plot;
  width: number;
  height: number;
  /** Whether labels take one line each, as a market's many must. */
  inline: boolean;
  lit?: Message;
  onPoint?: (message: Message | undefined) => void;
}

/** Price up, rounds across, a stepped line for each seat in each thread. */
export function PriceChart({ plot, width, height, inline, lit, onPoint }: Props) {
  const { series, levels, zone, deal, rounds, now, ticks, currency } = plot;
  const labelled = labelsOf(plot);
  const left = Math.max(
    MARGIN.left,
    ...ticks.map((cents) => shortMoney(cents, currency).length * AXIS_DIGIT_WIDTH + 6),
  );
  const high = ticks.at(-1) ?? 1;
  const priceWidth =
    Math.max(formatMoney(high, currency).length, ...labelled.map(({ price }) => price.length)) * DIGIT_WIDTH;
  const right = width - (inline ? GUTTER + priceWidth - 10 : Math.max(GUTTER, priceWidth + 13));
  const bottom = height - MARGIN.bottom;
  const { x, y, steps } = frameOf(plot, { left, right, top: MARGIN.top, bottom });

  const roundStep = Math.ceil(rounds / 5);
  const roundTicks = Array.from(
    { length: Math.floor(rounds / roundStep) },
    (_, index) => (index + 1) * roundStep,
  );
  const labels = labelled.map((label) => ({ ...label, y: y(label.cents) }));

  return (
    <svg className="price-chart" viewBox={`0 0 ${width} ${height}`} aria-hidden="true">
      {zone && zone.highCents > zone.lowCents && (
        <rect
          className="zone"
          x={left}
          width={right - left}
          y={y(zone.highCents)}
          height={y(zone.lowCents) - y(zone.highCents)}
        />
      )}
      {ticks.map((cents, index) => (
        <g key={cents} className="axis">
          <line x1={left} x2={right} y1={y(cents)} y2={y(cents)} />
          {(height > 200 || index % 2 === 0) && (
            <text x={left - 6} y={y(cents)} textAnchor="end">
              {shortMoney(cents, currency)}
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
          x1={left}
          x2={right}
          y1={y(cents)}
          y2={y(cents)}
        />
      ))}
      {series.map((line) => (
        <g key={line.from + line.to} className={line.side}>
          <path className="steps" d={steps(line)} />
          {!deal && <path className="leader" d={`M${x(now)} ${y(latest(line).cents)}H${right}`} />}
          {line.points.map(({ message, at, cents }, index) => (
            <g
              key={index}
              transform={`translate(${x(at)} ${y(cents)})`}
              onPointerEnter={() => onPoint?.(message)}
              onPointerLeave={() => onPoint?.(undefined)}
            >
              <circle className="reach" r={13} />
              <path
                className="mark"
                d={markPath(line.side, message === lit ? 7.5 : rounds > 10 || inline ? 3.5 : 4.5)}
              />
            </g>
          ))}
        </g>
      ))}
      {deal && <circle className="deal-ring" cx={x(deal.at)} cy={y(deal.cents)} r={8} />}
      {spread(labels, inline ? LINE_HEIGHT : LINE_HEIGHT * 2 + 2, bottom).map((label, index) => (
        <g key={index} className={`label ${label.kind}`}>
          <path className="leader" d={`M${right} ${label.y}L${right + 10} ${label.at}`} />
          <text x={right + 13} y={label.at}>
            {label.price} <tspan {...(!inline && { x: right + 13, dy: LINE_HEIGHT })}>{label.tag}</tspan>
          </text>
        </g>
      ))}
    </svg>
  );
}
