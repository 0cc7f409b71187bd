import { useState } from 'react';
import { isRefusal } from '../../../shared/protocol/refusal.ts';
import type { BatchFile, Bonuses } from '../../../shared/protocol/study-data.ts';
import { formatPay } from '../../../shared/studies/pay.ts';
import { Section } from '../../account/section.tsx';
import { call } from '../../net/http.ts';
import { useAction } from '../../net/use-action.ts';
import { AskFirst } from '../../ui/ask-first.tsx';
import { Field } from '../../ui/fields.tsx';
import { saveFile } from '../../ui/save-file.ts';
import { Refused } from '../../ui/states.tsx';
import { counted } from '../../ui/words.ts';
import { moment, RECRUITER_NAMES } from '../parts.tsx';

export type BonusProps = Bonuses & { path: string; reload: () => unknown };
type Batch = Bonuses['batches'][number];
type Step = 'file' | 'lost' | 'paid';

export const payees = ({ people, recruiter }: Pick<Batch, 'people' | 'recruiter'>): string =>
  `${counted(people, 'person', 'people')} ${recruiter === 'link' ? 'from the plain link' : `on ${RECRUITER_NAMES[recruiter]}`}`;

function NextStep({ batch, take }: { batch: Batch; take: (step: Step) => unknown }) {
  const { givenAt, paidAt, currency, totalCents } = batch;
  if (paidAt) return <span className="badge good">Paid {moment(paidAt)}</span>;
  if (!givenAt)
    return (
      <button className="button primary" onClick={() => take('file')}>
        Download
      </button>
    );
  const total = formatPay(currency, totalCents);
  return (
    <>
      <AskFirst action="Mark as paid" onConfirm={() => take('paid')}>
        Has the {total} been paid? After this, the file cannot be had again.
      </AskFirst>
      <AskFirst action="The file is lost" onConfirm={() => take('lost')}>
        Look through your payments since {moment(givenAt)} first. If one of {total} is among them, a second
        file pays everyone twice.
      </AskFirst>
    </>
  );
}

export function Batches({ batches, path, reload }: BonusProps) {
  const [headings, setHeadings] = useState({ idHeading: 'participantId', amountHeading: 'amount' });
  const take = useAction(async (step: Step, batch: string) => {
    const body = { batch, ...(step === 'file' && headings) };
    const answer = await call<BatchFile>('POST', `${path}/bonuses/${step}`, body);
    if (step === 'file' && !isRefusal(answer)) saveFile(answer.name, new Blob([answer.text]));
    await reload();
    return answer;
  });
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
      lead="Nobody is in two batches, and each file is given out once. Download it, pay it, and mark it as paid."
    >
      {batches.some(({ recruiter, givenAt }) => recruiter !== 'prolific' && !givenAt) && (
        <div className="fields">
          {heading('idHeading', 'Heading of the ID column')}
          {heading('amountHeading', 'Heading of the amount column')}
        </div>
      )}
      <ul className="ruled research-batches">
        {batches.map((batch) => (
          <li key={batch.id} className="row asks">
            <p className="research-grow">
              <strong>{formatPay(batch.currency, batch.totalCents)}</strong> to {payees(batch)}
              <br />
              <span className="soft small">
                Batch {batch.id.slice(-6)}, {batch.givenAt ? 'downloaded' : 'made'}{' '}
                {moment(batch.givenAt ?? batch.createdAt)}
              </span>
            </p>
            <NextStep batch={batch} take={(step) => take.run(step, batch.id)} />
          </li>
        ))}
      </ul>
      <Refused failure={take.failure} />
    </Section>
  );
}
