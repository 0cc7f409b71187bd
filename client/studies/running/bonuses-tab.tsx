import { useState } from 'react';
import type { Bonuses } from '../../../shared/protocol/study-data.ts';
import { formatPay } from '../../../shared/studies/pay.ts';
import { Section } from '../../account/section.tsx';
import { useChange } from '../../classes/use-change.ts';
import { usePages } from '../../lists/use-pages.tsx';
import { withQuery } from '../../net/http.ts';
import { AskFirst } from '../../ui/ask-first.tsx';
import { Field } from '../../ui/fields.tsx';
import { Loaded, Refused } from '../../ui/states.tsx';
import { counted } from '../../ui/words.ts';
import { NotLaunched } from '../not-ready.tsx';
import { DownloadLink, moment, RECRUITER_NAMES } from '../parts.tsx';
import type { TabProps } from '../tab.ts';

type Props = Bonuses & { path: string; reload: () => unknown };

const people = (count: number) => counted(count, 'person', 'people');

function Owed({ owed, unreachable, asOf, path, reload }: Props) {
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
            {people(sum.people)} on {RECRUITER_NAMES[sum.recruiter]}
            {sum.waitingCents > 0 && `, of which ${formatPay(sum.currency, sum.waitingCents)} is for waiting`}
          </p>
          <button className="button primary" aria-disabled={change.busy} onClick={() => record(sum)}>
            Make the bonus file
          </button>
        </div>
      ))}
      {unreachable > 0 && (
        <p className="research-warning">
          {people(unreachable)} earned something, but came with no ID to be paid by. The amounts are in
          participants.csv.
        </p>
      )}
      <Refused failure={change.failure} />
    </Section>
  );
}

function Batches({ batches, path, reload }: Props) {
  const change = useChange(reload);
  const [headings, setHeadings] = useState({ idHeading: 'participantId', amountHeading: 'amount' });
  const heading = (name: keyof typeof headings, label: string) => (
    <Field
      label={label}
      value={headings[name]}
      maxLength={60}
      onChange={({ target }) => setHeadings({ ...headings, [name]: target.value })}
    />
  );
  return (
    <Section
      title="Batches"
      lead="Nobody is ever in two batches. Your recruiter pays a file as often as you give it one, so mark each batch as paid at once."
    >
      {batches.some(({ recruiter, paidAt }) => recruiter !== 'prolific' && !paidAt) && (
        <div className="fields">
          {heading('idHeading', "The ID column, as in your recruiter's template")}
          {heading('amountHeading', 'The amount column')}
        </div>
      )}
      <ul className="ruled research-batches">
        {batches.map(({ id, recruiter, currency, totalCents, people: count, createdAt, paidAt }) => (
          <li key={id} className="row research-asks">
            <p className="research-grow">
              <strong>{formatPay(currency, totalCents)}</strong> to {people(count)} on{' '}
              {RECRUITER_NAMES[recruiter]}
              <br />
              <span className="soft small">
                Batch {id.slice(-6)}, made {moment(createdAt)}
              </span>
            </p>
            {paidAt ? (
              <span className="badge good">Paid {moment(paidAt)}</span>
            ) : (
              <>
                <DownloadLink href={withQuery(`${path}/bonuses/file`, { batch: id, ...headings })}>
                  Download
                </DownloadLink>
                <AskFirst
                  action="Mark as paid"
                  onConfirm={() => change.run('POST', `${path}/bonuses/paid`, { batch: id })}
                >
                  Has your recruiter taken this file? It cannot be downloaded again.
                </AskFirst>
              </>
            )}
          </li>
        ))}
      </ul>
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
