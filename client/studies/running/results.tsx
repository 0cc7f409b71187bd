import type { Results } from '../../../shared/protocol/study-data.ts';
import { axisOver } from '../../chart/figure.ts';
import { useResource } from '../../net/resources.ts';
import { Loaded } from '../../ui/states.tsx';
import { counted, percent } from '../../ui/words.ts';
import { cellName, figure } from '../parts.tsx';

function MeasureChart({ title, unit, conditions }: Results['measures'][number]) {
  const say = unit === 'fraction' ? percent : figure;
  const axis = axisOver(
    title,
    conditions.flatMap(({ mean, interval }) => interval ?? mean),
    say,
  );
  const x = (value: number) => `${(100 * (value - axis.low)) / (axis.high - axis.low)}%`;
  return (
    <figure className="research-measure">
      <figcaption>{title}</figcaption>
      <dl>
        {conditions.map(({ condition, mean, interval, observations, clusters }) => (
          <div key={condition}>
            <dt>{cellName(condition)}</dt>
            <dd>
              <strong>{say(mean)}</strong>{' '}
              <span className="soft">
                {interval ? `[${say(interval[0])}, ${say(interval[1])}]` : '[no interval]'} · n ={' '}
                {observations}
                {clusters < observations && ` in ${counted(clusters, 'cluster')}`}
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

export function ResultCharts({ address }: { address: string }) {
  const results = useResource<Results>(address, { revalidateOnFocus: false });
  return (
    <Loaded resource={results}>
      {({ completers, measures }) =>
        completers === 0 ? (
          <p>Nobody has completed yet.</p>
        ) : (
          <>
            <p className="soft small">
              Means of {counted(completers, 'completer')} over all versions, with 95% intervals. A pair, or
              one person's several matches, counts as one cluster. Your exclusion rules are not applied, and
              these are not tests.
            </p>
            <div className="research-measures">
              {measures.map((measure) => (
                <MeasureChart key={measure.id} {...measure} />
              ))}
            </div>
          </>
        )
      }
    </Loaded>
  );
}
