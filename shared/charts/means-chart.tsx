import type { ReactNode } from 'react';
import { axisOver } from './figure.ts';
import { Interval, Point, type Estimate, type Shape } from './interval.tsx';
import { along, percentOf } from './scale.ts';

/** The letters of tick labels that fit across a phone. */
const AXIS_LETTERS = 28;

interface Props {
  title: string;
  /** A dot is what the chart is about, and the other shapes are there to compare it with. */
  means: (Estimate & { label: ReactNode; shape?: Shape })[];
  say: (value: number) => string;
  sayTick?: (value: number) => string;
  leastStep?: number;
  legend?: Record<Shape, string>;
  /** For differences and shares: the axis takes in zero, and marks it. */
  zero?: boolean;
}

/** Means with their intervals on one axis, a row each. The server renders it too, so the caller loads its style sheet. */
export function MeansChart({ title, means, say, sayTick = say, leastStep, legend, zero }: Props) {
  const ends = means.flatMap(({ mean, low = mean, high = mean }) => [low, high]);
  const axis = axisOver(title, zero ? [0, ...ends] : ends, sayTick, leastStep);
  const x = (value: number) => percentOf(along(axis, value));
  const every = Math.ceil(axis.ticks.map(([, label]) => label).join('').length / AXIS_LETTERS);
  const shapes = [...new Set(means.map(({ shape = 'dot' }) => shape))];
  return (
    <figure className="means-chart">
      <figcaption>
        {title}
        {legend && shapes.length > 1 && (
          <span className="means-key">
            {shapes.map((shape) => (
              <span key={shape}>
                <svg className={`means-${shape}`} fill="currentColor" aria-hidden="true">
                  <Point shape={shape} x="50%" />
                </svg>
                {legend[shape]}
              </span>
            ))}
          </span>
        )}
      </figcaption>
      {means.map(({ label, shape = 'dot', ...estimate }, row) => (
        <div key={row} className="means-row">
          <div>{label}</div>
          <div className="means-track">
            <Interval estimate={estimate} axis={axis} shape={shape} className={`means-${shape}`}>
              {axis.ticks.map(([tick]) => (
                <line
                  key={tick}
                  className={zero && tick === 0 ? 'means-zero' : 'means-rule'}
                  x1={x(tick)}
                  x2={x(tick)}
                  y2="100%"
                />
              ))}
            </Interval>
          </div>
          <strong>{say(estimate.mean)}</strong>
        </div>
      ))}
      <div className="means-row" aria-hidden="true">
        <div />
        <div className="means-track">
          <svg>
            {axis.ticks.map(
              ([tick, label], index) =>
                index % every === 0 && (
                  <text key={tick} x={x(tick)} y={16}>
                    {label}
                  </text>
                ),
            )}
          </svg>
        </div>
      </div>
    </figure>
  );
}
