import { useState } from 'react';
import { Link } from 'wouter';
import type { Role } from '../../shared/protocol/match.ts';
import { isRefusal } from '../../shared/protocol/refusal.ts';
import type { Pilot } from '../../shared/protocol/studies.ts';
import { ordersOf } from '../../shared/studies/conditions.ts';
import type { Design } from '../../shared/studies/design.ts';
import { formatPay } from '../../shared/studies/pay.ts';
import { Section } from '../account/section.tsx';
import { Check, Form } from '../classes/form.tsx';
import { useChange } from '../classes/use-change.ts';
import { call } from '../net/http.ts';
import { useAction } from '../net/use-action.ts';
import { Field, Select } from '../ui/fields.tsx';
import { Dots } from '../ui/marks.tsx';
import { Loaded, Loading, Refused } from '../ui/states.tsx';
import { HasMistakes } from './not-ready.tsx';
import { cellName, DownloadLink, endingName, figure, Figures, Grid } from './parts.tsx';
import { useLive, type TabProps } from './tab.ts';

function Preview({ study, path, design }: TabProps & { design: Design }) {
  const { cells } = study.check;
  const orders = ordersOf(design);
  const [wanted, setWanted] = useState({
    cell: cells[0] ?? '',
    side: 'buyer' as Role,
    opens: true,
    order: 0,
  });
  const choose = (change: Partial<typeof wanted>) => setWanted({ ...wanted, ...change });
  const open = useAction(async () => {
    // A browser allows a new tab only at the click itself.
    const tab = window.open();
    const made = await call<{ path: string }>('POST', `${path}/preview`, wanted);
    if (isRefusal(made)) tab?.close();
    else (tab ?? window).location.assign(new URL(made.path, location.href));
    return made;
  });
  return (
    <Section
      title="Preview"
      lead="Go through the draft as a participant, in any condition. It is in no data. Where people are paired, open a second preview for the other side."
    >
      <Select label="Condition" value={wanted.cell} onChange={(cell) => choose({ cell })}>
        {cells.map((cell) => (
          <option key={cell} value={cell}>
            {cellName(cell)}
          </option>
        ))}
      </Select>
      <div className="fields">
        <Select
          label="Your side, where it is balanced"
          value={wanted.side}
          onChange={(side) => choose({ side: side as Role })}
        >
          <option value="buyer">Buyer</option>
          <option value="seller">Seller</option>
        </Select>
        <Select
          label="First to speak, where it is balanced"
          value={String(wanted.opens)}
          onChange={(opens) => choose({ opens: opens === 'true' })}
        >
          <option value="true">You</option>
          <option value="false">The other side</option>
        </Select>
        {orders.length > 1 && (
          <Select
            label="Order of levels"
            value={String(wanted.order)}
            onChange={(order) => choose({ order: Number(order) })}
          >
            {orders.map((order, index) => (
              <option key={index} value={index}>
                {order.map((levels) => Object.values(levels).join(' and ')).join(', then ')}
              </option>
            ))}
          </Select>
        )}
      </div>
      <div className="row">
        <button className="button primary" aria-disabled={open.busy} onClick={() => open.run()}>
          Open the preview
        </button>
      </div>
      <Refused failure={open.failure} />
    </Section>
  );
}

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

function PilotSection({ study, path, design }: TabProps & { design: Design }) {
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

export function TryTab(props: TabProps) {
  const { design, hash } = props.study.check;
  if (props.draft.unsaved) return !props.draft.failure && <Loading />;
  if (!design || !hash) return <HasMistakes study={props.study} />;
  return (
    <>
      <Preview {...props} design={design} />
      <PilotSection {...props} design={design} />
    </>
  );
}
