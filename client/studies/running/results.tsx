import type { Results } from '../../../shared/protocol/study-data.ts';
import { MeansChart } from '../../chart/means-chart.tsx';
import { useResource } from '../../net/resources.ts';
import { Loaded } from '../../ui/states.tsx';
import { counted, percent } from '../../ui/words.ts';
import { cellName, figure } from '../parts.tsx';

const MeasureChart = ({ title, unit, conditions }: Results['measures'][number]) => (
  <MeansChart
    title={title}
    say={unit === 'fraction' ? percent : figure}
    means={conditions.map(({ condition, mean, interval, observations, clusters }) => ({
      name: cellName(condition),
      mean,
      interval,
      note: `n = ${observations}${clusters < observations ? ` in ${counted(clusters, 'cluster')}` : ''}`,
    }))}
  />
);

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
