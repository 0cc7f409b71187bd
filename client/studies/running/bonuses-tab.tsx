import type { Bonuses } from '../../../shared/protocol/study-data.ts';
import { formatPay } from '../../../shared/studies/pay.ts';
import { Section } from '../../account/section.tsx';
import { usePages } from '../../lists/use-pages.tsx';
import { useChange } from '../../net/use-change.ts';
import { Loaded, Refused } from '../../ui/states.tsx';
import { NotLaunched } from '../not-ready.tsx';
import type { TabProps } from '../tab.ts';
import { Batches, payees, type BonusProps } from './batches.tsx';

function Owed({ owed, asOf, path, reload }: BonusProps) {
  const change = useChange(reload);
  const record = async ({ recruiter, currency, totalCents }: Bonuses['owed'][number]) => {
    await change.run('POST', `${path}/bonuses`, { recruiter, currency, totalCents, asOf });
    reload();
  };
  return (
    <Section
      title="Owed"
      lead={
        owed.length > 0
          ? 'Bonuses and pay for waiting that are in no batch yet. The base pay goes through your recruiter.'
          : 'Nothing, beyond what is in a batch already.'
      }
    >
      {owed.map((sum) => (
        <div key={sum.recruiter + sum.currency} className="row">
          <p className="research-grow">
            <strong className="research-sum">{formatPay(sum.currency, sum.totalCents)}</strong> to{' '}
            {payees(sum)}
            {sum.waitingCents > 0 && `, of which ${formatPay(sum.currency, sum.waitingCents)} is for waiting`}
          </p>
          <button className="button primary" aria-disabled={change.busy} onClick={() => record(sum)}>
            Make the bonus file
          </button>
        </div>
      ))}
      <Refused failure={change.failure} />
    </Section>
  );
}

export function BonusesTab({ study, path }: TabProps) {
  const { page, pager } = usePages<Bonuses>(`${path}/bonuses`);
  if (study.version === 0)
    return (
      <NotLaunched study={study}>
        What people have earned shows here, with the file for your recruiter.
      </NotLaunched>
    );
  return (
    <Loaded resource={page}>
      {(bonuses) => (
        <>
          <Owed {...bonuses} path={path} reload={page.mutate} />
          {bonuses.batches.length > 0 && <Batches {...bonuses} path={path} reload={page.mutate} />}
          {pager}
        </>
      )}
    </Loaded>
  );
}
