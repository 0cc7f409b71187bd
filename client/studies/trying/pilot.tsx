import { useState } from 'react';
import { Link } from 'wouter';
import type { Pilot } from '../../../shared/protocol/studies.ts';
import type { Design } from '../../../shared/studies/design.ts';
import { formatPay } from '../../../shared/studies/pay.ts';
import { Section } from '../../account/section.tsx';
import { useChange } from '../../net/use-change.ts';
import { Check, Field } from '../../ui/fields.tsx';
import { Form } from '../../ui/form.tsx';
import { Dots } from '../../ui/marks.tsx';
import { Loaded, Refused } from '../../ui/states.tsx';
import { cellName, DownloadLink, endingName, figure, Figures, Grid } from '../parts.tsx';
import { useLive, type TabProps } from '../tab.ts';

function Estimate({
  estimate,
  models,
  currency,
}: {
  estimate: NonNullable<Pilot['estimate']>;
  models: boolean;
  currency: string;
}) {
  const { minutes, completers, baseCents, bonusCents, modelUsd, modelTokens, reservedUsd } = estimate;
  const usd = (dollars: number) => formatPay('USD', Math.ceil(dollars * 100));
  const basis = `${figure(modelTokens)} tokens, ${models ? 'as measured' : 'from a typical move'}`;
  return (
    <Figures
      figures={[
        [
          'Time for one person',
          `${figure(minutes)} min`,
          'From the words, items and moves. Without waiting.',
        ],
        [`Base pay for ${completers}`, formatPay(currency, baseCents), "Before the recruiter's fee."],
        ['Bonuses', formatPay(currency, bonusCents), 'If people bargain as the simulated ones did.'],
        modelTokens > 0
          ? [
              'Models',
              modelUsd === null ? 'Unknown price' : usd(modelUsd),
              `${basis}. Up to ${usd(reservedUsd)} is set aside for each person.`,
            ]
          : ['Models', 'None'],
      ]}
    />
  );
}

export function PilotSection({ study, path, design }: TabProps & { design: Design }) {
  const last = useLive<{ pilot: Pilot | null }>(study, `${path}/pilot`);
  const start = useChange(last.mutate);
  const [models, setModels] = useState(false);
  const busy = start.busy || last.data?.pilot?.running;
  return (
    <Section
      title="Pilot"
      lead="Simulated participants go through the draft. Some are slow, fail the check or drop out. Their data is kept apart, and replaces that of the last pilot."
    >
      <Form
        className="row research-inline"
        onSubmit={(field) =>
          busy || start.run('POST', `${path}/pilot`, { participants: Number(field('participants')), models })
        }
      >
        <Field
          label="Simulated participants"
          name="participants"
          type="number"
          min={1}
          max={1000}
          defaultValue={40}
          required
        />
        <button className="button primary" aria-disabled={busy}>
          Run the pilot
        </button>
        <Check checked={models} onChange={setModels}>
          Call the real models, which is billed
        </Check>
      </Form>
      <Refused failure={start.failure} />
      <Loaded resource={last}>
        {({ pilot }) =>
          pilot && (
            <>
              <output className="row">
                {pilot.running && <Dots />}
                {pilot.running
                  ? `Running: ${pilot.arrived} of ${pilot.participants} have arrived.`
                  : `The last pilot sent ${pilot.participants}, and ${pilot.arrived} got in.`}
              </output>
              {!pilot.running && pilot.estimate && (
                <Estimate estimate={pilot.estimate} models={pilot.models} currency={design.pay.currency} />
              )}
              <div className="research-pair">
                <Grid
                  label="Endings"
                  headings={['Ending', 'People']}
                  rows={Object.entries(pilot.endings).map(([ending, count]) => [endingName(ending), count])}
                />
                <Grid
                  label="Completers"
                  headings={['Condition', 'Completers']}
                  rows={pilot.cells.map(({ cell, completers }) => [cellName(cell), completers])}
                />
              </div>
              {!pilot.running && (
                <div className="row">
                  <DownloadLink href={`${path}/export?mode=pilot`}>Download the pilot's data</DownloadLink>
                  <Link href={`/studies/${study.id}?tab=data&mode=pilot`} className="button quiet">
                    See its results
                  </Link>
                </div>
              )}
            </>
          )
        }
      </Loaded>
    </Section>
  );
}
