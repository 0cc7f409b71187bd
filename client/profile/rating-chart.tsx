import type { Profile } from '../../shared/protocol/ratings.ts';
import { CENTRE } from '../../shared/ratings/scale.ts';
import { whole } from '../ranked/words.ts';
import { dayInWords } from '../ui/words.ts';

type Point = Profile['history'][number];

const TICK_STEPS = [50, 100, 200, 500];
const MOST_TICKS = 6;

function ticksFor(history: Point[]): number[] {
  const low = Math.min(CENTRE, ...history.map((point) => point.low));
  const high = Math.max(CENTRE, ...history.map((point) => point.high));
  const step = TICK_STEPS.find((size) => (high - low) / size < MOST_TICKS) ?? 1000;
  const first = Math.floor(low / step);
  return Array.from({ length: Math.ceil(high / step) - first + 1 }, (_, index) => (first + index) * step);
}

/** Matches across, since people play in bursts. It is drawn in per cent, so it needs no measuring. */
export function RatingChart({ history }: { history: Point[] }) {
  const [first, last] = [history[0], history.at(-1)];
  if (!first || !last) return null;
  const ticks = ticksFor(history);
  const [bottom = 0, top = 1] = [ticks[0], ticks.at(-1)];
  const shown = history.length > 1 ? history : [first, { ...first, match: first.match + 1 }];
  const x = ({ match }: Point) => (100 * (match - first.match)) / Math.max(1, last.match - first.match);
  const y = (rating: number) => (100 * (top - rating)) / (top - bottom);
  const line = (field: 'value' | 'low' | 'high') => shown.map((point) => `${x(point)},${y(point[field])}`);
  const values = history.map(({ value }) => whole(value));

  return (
    <section className="card padded stack" aria-labelledby="over-time">
      <h2 id="over-time">Rating over time</h2>
      <div className="rating-chart" aria-hidden="true">
        {ticks.map((tick) => (
          <span key={tick} className={tick === CENTRE ? 'centre' : undefined} style={{ top: `${y(tick)}%` }}>
            <small>{tick}</small>
          </span>
        ))}
        <svg viewBox="0 0 100 100" preserveAspectRatio="none">
          <polygon points={[...line('high'), ...line('low').reverse()].join(' ')} />
          <polyline points={line('value').join(' ')} />
        </svg>
      </div>
      <p className="rating-chart-ends soft small">
        {[...new Set([first, last])].map(({ match, at }) => (
          <span key={match}>
            Match {match}
            <br />
            {dayInWords(at)}
          </span>
        ))}
      </p>
      <p className="soft small">
        {history.length > 1
          ? `From ${values[0]} to ${values.at(-1)}, with a peak of ${Math.max(...values)}.`
          : `${values[0]} after one match.`}{' '}
        The band is the 95% interval.
      </p>
    </section>
  );
}
