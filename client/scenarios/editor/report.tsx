import type { CheckReport } from '../../../shared/protocol/scenarios.ts';
import { percent } from '../../ui/words.ts';
import { goToField } from './draft.ts';

/** `stale`: the draft has changed since. */
export function Report({ report, stale }: { report: CheckReport; stale: boolean }) {
  const { matches, dealRate, meanRounds, buyerShare, jointValueShare, findings } = report;
  const figures = [
    ['Deals', percent(dealRate)],
    ['Mean rounds', meanRounds.toFixed(1)],
    ['Buyer’s share', buyerShare === null ? null : percent(buyerShare)],
    ['Of best joint value', jointValueShare === null ? null : percent(jointValueShare)],
  ].filter(([, value]) => value);
  return (
    <div className="card brief-body">
      <h2>{findings.length > 0 ? 'Worth a look' : 'Nothing is wrong'}</h2>
      <p className="soft small">
        From {matches} matches between bots{stale && ', before your last change'}.
      </p>
      <dl className="check-figures">
        {figures.map(([label, value]) => (
          <div key={label}>
            <dt className="soft small">{label}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
      {findings.map(({ path, message }, index) => (
        <p key={index} className="notice">
          {message}{' '}
          <button className="text-button" onClick={() => goToField(path)}>
            Show me
          </button>
        </p>
      ))}
    </div>
  );
}
