import type { Profile } from '../../shared/protocol/ratings.ts';
import { CENTRE } from '../../shared/ratings/scale.ts';
import { DotChart } from '../../shared/charts/dot-chart.tsx';
import { axisOver, type Figure, type Place } from '../../shared/charts/figure.ts';
import { useRoom } from '../../shared/charts/use-room.ts';
import { dayInWords } from '../ui/words.ts';

type History = Profile['history'];

/** Matches across, since people play in bursts. */
function ratingFigure(history: History): Figure {
  const matches = history.map(({ match }) => match);
  const x = axisOver('Match', matches, String, 1);
  // One match alone is drawn across the chart, so that its band shows.
  const shown = history.length > 1 ? history : history.flatMap((only) => [only, { ...only, match: x.high }]);
  const line = (field: 'value' | 'low' | 'high') => shown.map((point): Place => [point.match, point[field]]);
  return {
    x,
    y: axisOver('', [CENTRE, ...history.flatMap(({ low, high }) => [low, high])], String, 50),
    outline: [...line('high'), ...line('low').reverse()],
    lines: [
      { points: [x.low, x.high].map((match) => [match, CENTRE]), tone: 'plain', kind: 'guide' },
      { points: line('value'), tone: 'deal', kind: 'mean' },
    ],
    dots: [],
    key: [],
  };
}

export function RatingChart({ history }: { history: History }) {
  const [size, measure] = useRoom();
  const last = history.at(-1);
  if (!last) return null;
  const values = history.map(({ value }) => Math.round(value));

  return (
    <section className="card padded stack" aria-labelledby="over-time">
      <h2 id="over-time">Rating over time</h2>
      <div ref={measure} className="chart-box rating-chart" aria-hidden="true">
        {size && size.width > 0 && <DotChart figure={ratingFigure(history)} title="Rating" {...size} />}
      </div>
      <p className="soft small">
        {history.length > 1
          ? `From ${values[0]} to ${values.at(-1)}, with a peak of ${Math.max(...values)}.`
          : `${values[0]} after one match.`}{' '}
        The band is the 95% interval. Last played: {dayInWords(last.at)}.
      </p>
    </section>
  );
}
