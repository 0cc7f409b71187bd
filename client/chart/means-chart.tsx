import { axisOver } from './figure.ts';
import './means-chart.css';

interface Mean {
  name: string;
  mean: number;
  interval?: readonly [low: number, high: number] | null;
  /** Follows the figures: the count behind them, say. */
  note: string;
}

interface Props {
  title: string;
  means: Mean[];
  say: (value: number) => string;
}

/** Means with their intervals on one axis, a row each. The figures are text too, so it needs no table. */
export function MeansChart({ title, means, say }: Props) {
  const axis = axisOver(
    title,
    means.flatMap(({ mean, interval }) => [mean, ...(interval ?? [])]),
    say,
  );
  const x = (value: number) => `${(100 * (value - axis.low)) / (axis.high - axis.low)}%`;
  return (
    <figure className="means-chart">
      <figcaption>{title}</figcaption>
      <dl>
        {means.map(({ name, mean, interval, note }) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd>
              <strong>{say(mean)}</strong>{' '}
              <span className="soft">
                [{interval ? interval.map((end) => say(end)).join(', ') : 'no interval'}] · {note}
              </span>
            </dd>
            <dd aria-hidden>
              <svg>
                {axis.ticks.map(([value]) => (
                  <line key={value} x1={x(value)} x2={x(value)} y2="100%" />
                ))}
                {interval && (
                  <line className="interval" x1={x(interval[0])} x2={x(interval[1])} y1="50%" y2="50%" />
                )}
                <circle cx={x(mean)} cy="50%" r={5.5} />
              </svg>
            </dd>
          </div>
        ))}
      </dl>
      <p className="soft" aria-hidden>
        <span>{say(axis.low)}</span>
        <span>{say(axis.high)}</span>
      </p>
    </figure>
  );
}
