import type { Results } from '../../../shared/protocol/study-data.ts';
import { MeansChart } from '../../../shared/charts/means-chart.tsx';
import { useResource } from '../../net/resources.ts';
import { Loaded } from '../../ui/states.tsx';
import { counted, percent } from '../../ui/words.ts';
import { cellName, figure } from '../parts.tsx';
import '../../../shared/charts/means-chart.css';

const MeasureChart = ({ title, unit, conditions }: Results['measures'][number]) => {
  const say = unit === 'fraction' ? percent : figure;
  return (
    <MeansChart
      title={title}
      say={say}
      zero={unit === 'fraction'}
      means={conditions.map(({ condition, mean, interval, observations, clusters }) => ({
        mean,
        low: interval?.[0],
        high: interval?.[1],
        label: (
          <>
            {cellName(condition)}
            <br />
            <span className="soft">
              [{interval ? interval.map((end) => say(end)).join(', ') : 'no interval'}] · n = {observations}
              {clusters < observations && ` in ${counted(clusters, 'cluster')}`}
            </span>
          </>
        ),
      }))}
    />
  );
};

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
