import { useId, useState } from 'react';
import type { SeatedView } from '../../shared/engine/table.ts';
import { formatMoney } from '../../shared/price/money.ts';
import type { AgentSummary } from '../../shared/protocol/api.ts';
import { MAX_INSTRUCTIONS_LENGTH } from '../../shared/protocol/limits.ts';
import { isRefusal } from '../../shared/protocol/refusal.ts';
import { MoneyField } from '../composer/money-field.tsx';
import { call } from '../net/http.ts';
import { useRoster } from '../net/resources.ts';
import { useAction } from '../net/use-action.ts';
import { botsOf } from '../setup/occupants.ts';
import { AgentOptions } from '../setup/options.tsx';
import { matchPath } from '../table/match-api.ts';
import { useTable } from '../table/table-context.ts';
import { Dialog } from '../ui/dialog.tsx';
import { Segmented, Select } from '../ui/fields.tsx';
import { Form } from '../ui/form.tsx';
import { Loaded, Refused } from '../ui/states.tsx';
import { readFigures, type Figures } from './read-mandate.ts';
import './delegate.css';

interface Props {
  view: SeatedView;
  onClose: () => void;
}

/** A study offers the scripted bots, and no model but its own. */
const offeredIn = ({ contest, delegateModel }: SeatedView, agents: AgentSummary[]) =>
  contest?.kind === 'study'
    ? agents.filter(({ id }) => id.startsWith('bot:') || id === delegateModel)
    : agents;

export default function HandOverDialog(props: Props) {
  return (
    <Dialog title="Hand your seat to an agent" onClose={props.onClose}>
      <Loaded resource={useRoster()}>
        {({ agents }) => <MandateForm {...props} agents={offeredIn(props.view, agents)} />}
      </Loaded>
    </Dialog>
  );
}

function MandateForm({ view, agents, onClose }: Props & { agents: AgentSummary[] }) {
  const { covered } = useTable();
  const instructionsId = useId();
  const [agent, setAgent] = useState(
    (agents.find(({ id }) => id === view.delegateModel) ?? botsOf(agents).at(-1))?.id ?? '',
  );
  const [figures, setFigures] = useState({
    target: '',
    limit: covered ? '' : formatMoney(view.you.limitCents, view.currency),
  });
  const [faults, setFaults] = useState<Partial<Figures>>({});
  const [instructions, setInstructions] = useState('');
  const [closing, setClosing] = useState<'ask' | 'close'>('ask');
  const chosen = agents.find(({ id }) => id === agent);
  const reads = chosen?.kind === 'model';

  const handOver = useAction(async () => {
    const read = readFigures(view.you, figures, view.currency);
    if ('faults' in read) return setFaults(read.faults);
    const mandate = {
      agent,
      ...read,
      instructions: reads ? instructions : '',
      mayClose: closing === 'close',
    };
    const answer = await call('POST', `${matchPath(view.id)}/delegate`, mandate);
    return isRefusal(answer) ? answer : onClose();
  });
  const field = (name: keyof Figures) => ({
    currency: view.currency,
    value: figures[name],
    fault: faults[name],
    onChange(value: string) {
      setFigures({ ...figures, [name]: value });
      setFaults({});
    },
  });

  return (
    <Form className="stack mandate-form" onSubmit={() => handOver.run()}>
      <Select label="Agent" hint={chosen?.description} value={agent} onChange={setAgent}>
        <AgentOptions agents={agents} />
      </Select>
      <div className="fields">
        <MoneyField label="Target" hint="The price that it aims for." {...field('target')} />
        <MoneyField
          label="Limit"
          hint={`The ${view.you.role === 'buyer' ? 'most that it may pay' : 'least that it may take'}.`}
          {...field('limit')}
        />
      </div>
      {view.terms && (
        <p className="soft small">
          Both are prices on the listed terms. The agent knows what each term is worth to you, and moves the
          price to match when it trades one.
        </p>
      )}
      <div className="field">
        <label className="field-label" htmlFor={instructionsId}>
          Instructions
        </label>
        <textarea
          id={instructionsId}
          className="input"
          rows={2}
          dir="auto"
          maxLength={MAX_INSTRUCTIONS_LENGTH}
          disabled={!reads}
          placeholder={
            reads
              ? 'Stay friendly, and concede slowly.'
              : 'A bot follows the target and the limit. Only a model reads instructions.'
          }
          value={reads ? instructions : ''}
          onChange={(event) => setInstructions(event.target.value)}
        />
      </div>
      <Segmented
        label="Before anything that could bind you"
        value={closing}
        onChange={setClosing}
        options={[
          ['ask', 'Ask me first'],
          ['close', 'Let it close'],
        ]}
        hint={
          closing === 'ask'
            ? 'You approve or change each offer and answer before it is sent.'
            : `It bargains alone, and may make ${view.terms ? 'any deal that is as good to you as' : 'a deal at any price within'} the limit.`
        }
      />
      <Refused failure={handOver.failure} />
      <button className="button primary" aria-disabled={handOver.busy}>
        Hand over
      </button>
      <p className="soft small">
        You can take the seat back. Others see that an agent has it
        {view.contest ? '.' : ', and the match then does not count in the rankings.'}
      </p>
    </Form>
  );
}
