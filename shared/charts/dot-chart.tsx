import type { Ref } from 'react';
import type { Axis, Dot, Figure, Place } from './figure.ts';
import { markPath } from './frame.ts';
import { along } from './scale.ts';
import './price-chart.css';
import './dot-chart.css';

const LETTER_WIDTH = 7.5;
const KEY_LINE = 18;

interface Props {
  figure: Figure;
  title: string;
  width: number;
  height: number;
  picked?: string[];
  onPick?: (id: string) => void;
  ref?: Ref<SVGSVGElement>;
}

const widest = ({ ticks }: Axis) => Math.max(0, ...ticks.map(([, label]) => label.length)) * LETTER_WIDTH;

const Shape = ({ tone, hollow, size }: Pick<Dot, 'tone' | 'hollow'> & { size: number }) => (
  <path className={`dot ${tone}${hollow ? ' hollow' : ''}`} d={markPath(tone, size)} />
);

/** The key's entries in lines that fit. It is drawn inside the chart, so that a saved image has it. */
function layOut(key: Figure['key'], width: number) {
  const placed = [];
  let [x, line] = [0, 0];
  for (const entry of key) {
    const room = entry.text.length * 6.6 + 30;
    if (x > 0 && x + room > width) [x, line] = [0, line + 1];
    placed.push({ ...entry, x, line });
    x += room;
  }
  return placed;
}

export function DotChart({ figure, title, width, height, picked = [], onPick, ref }: Props) {
  const { band, outline, dots, lines = [], words = [] } = figure;
  const key = layOut(figure.key, width);
  const [left, right] = [widest(figure.y) + (figure.y.title ? 32 : 12), width - 24];
  const [top, bottom] = [((key.at(-1)?.line ?? -1) + 1) * KEY_LINE + 26, height - 44];
  const x = (value: number) => left + along(figure.x, value) * (right - left);
  const y = (value: number) => bottom - along(figure.y, value) * (bottom - top);
  const point = ([across, up]: Place) => `${x(across).toFixed(1)},${y(up).toFixed(1)}`;
  const every = Math.ceil(((widest(figure.x) + 10) * figure.x.ticks.length) / (right - left));
  const size = dots.length > 120 || width < 480 ? 4.5 : 7;
  const [bandX, bandY] =
    band?.along === 'x'
      ? [
          [x(band.from), x(band.to)],
          [top, bottom],
        ]
      : [
          [left, right],
          [y(band?.to ?? 0), y(band?.from ?? 0)],
        ];
  const [[x1 = 0, x2 = 0], [y1 = 0, y2 = 0]] = [bandX, bandY];

  return (
    <svg ref={ref} className="price-chart dot-chart" viewBox={`0 0 ${width} ${height}`} aria-label={title}>
      {band && x2 > x1 && y2 > y1 && <rect className="zone" x={x1} y={y1} width={x2 - x1} height={y2 - y1} />}
      {outline && <polygon className="zone" points={outline.map(point).join(' ')} />}
      <g className="axis">
        {figure.x.ticks.map(([value, label], index) => (
          <g key={value}>
            <line x1={x(value)} x2={x(value)} y1={top} y2={bottom} />
            <text x={x(value)} y={bottom + 14} textAnchor="middle">
              {index % every === 0 && label}
            </text>
          </g>
        ))}
        {figure.y.ticks.map(([value, label]) => (
          <g key={value}>
            <line x1={left} x2={right} y1={y(value)} y2={y(value)} />
            <text x={left - 8} y={y(value)} textAnchor="end">
              {label}
            </text>
          </g>
        ))}
        <text x={(left + right) / 2} y={height - 9} textAnchor="middle">
          {figure.x.title}
        </text>
        <text transform={`translate(8 ${(top + bottom) / 2}) rotate(-90)`} textAnchor="middle">
          {figure.y.title}
        </text>
        {key.map(({ text, x: start, line, ...shape }) => (
          <g key={text} transform={`translate(${start + 7} ${line * KEY_LINE + 8})`}>
            <Shape {...shape} size={5} />
            <text x={11}>{text}</text>
          </g>
        ))}
      </g>
      {lines.map(({ points, tone, kind, id }, index) => (
        <polyline
          key={index}
          className={`stroke ${kind} ${tone}${id && picked.includes(id) ? ' picked' : ''}`}
          points={points.map(point).join(' ')}
          onClick={id ? () => onPick?.(id) : undefined}
        />
      ))}
      {words.map(({ at, text, tone, anchor }, index) => (
        <text key={index} className={`word ${tone}`} x={x(at[0])} y={y(at[1]) - 9} textAnchor={anchor}>
          {text}
        </text>
      ))}
      {dots.map(({ id, at, label, ...shape }, index) => (
        <g
          key={index}
          className="pickable"
          transform={`translate(${point(at)})`}
          onClick={() => onPick?.(id)}
        >
          <title>{label}</title>
          <circle className={picked.includes(id) ? 'deal-ring' : 'reach'} r={size + 4} />
          <Shape {...shape} size={size} />
        </g>
      ))}
    </svg>
  );
}
