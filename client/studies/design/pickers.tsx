import { useState, type ComponentType } from 'react';
import { useRoster } from '../../net/resources.ts';
import { ScenarioPicker } from '../../scenarios/scenario-picker.tsx';
import { Field } from '../../ui/fields.tsx';
import { CheckControl, LinesControl, NumberControl, SelectControl, TextControl } from './controls.tsx';
import { asList, asRecord, valueAt, type Path } from './edit-yaml.ts';
import { useField, useForm, type Place } from './form-context.ts';
import { inWords } from './labels.ts';

// Fields whose choices come from the server, or from elsewhere in the design.

const SUMS = ['buyerLimitCents', 'sellerLimitCents', 'askingCents'];

const beside = (path: Path, name: string): Path => [...path.slice(0, -1), name];
const same = (value: unknown): [string, string] => [String(value), String(value)];

function Task(place: Place) {
  const { form, value, fault } = useField(place);
  // One scenario's prices make no sense in another.
  const choose = (id: string) =>
    form.set([place.path, id], ...SUMS.map((name): [Path, unknown] => [beside(place.path, name), undefined]));
  return (
    <div className="field wide">
      <ScenarioPicker
        value={typeof value === 'string' ? value : ''}
        onChange={choose}
        only={({ topology }) => topology === '1b1p1s'}
      />
      {fault && <p className="danger hint">{fault}</p>}
    </div>
  );
}

function Agent(place: Place) {
  const name = place.path.at(-1);
  const onlyModels = name === 'voice' || name === 'delegateModel';
  const agents = (useRoster().data?.agents ?? []).filter(({ kind }) => !onlyModels || kind === 'model');
  const options = agents.map(({ id, name: shown, kind }): [string, string] => [id, `${shown} (${kind})`]);
  return name === 'counterpart' ? (
    <SelectControl {...place} schema={{}} options={[['participant', 'Another participant'], ...options]} />
  ) : (
    <SelectControl {...place} none="None" options={options} />
  );
}

function Persona(place: Place) {
  const personas = useRoster().data?.personas ?? [];
  return <SelectControl {...place} none="None" options={personas.map(({ id, name }) => [id, name])} />;
}

function Guards(place: Place) {
  const { form, value, change } = useField(place);
  const each = Boolean(value) && typeof value === 'object';
  const settings: Record<string, unknown> = { true: true, false: false, each: {} };
  return (
    <>
      <SelectControl
        {...place}
        none="As configured"
        chosen={each ? 'each' : undefined}
        onChoose={(choice) => change(settings[choice])}
        options={[
          ['true', 'All on'],
          ['false', 'All off'],
          ['each', 'Choose each'],
        ]}
      />
      {each && (
        <div className="row wide">
          {form.guards.map((guard) => (
            <CheckControl
              key={guard}
              label={inWords(guard)}
              schema={{ default: true }}
              path={[...place.path, guard]}
            />
          ))}
        </div>
      )}
    </>
  );
}

function Delay(place: Place) {
  const { value, change } = useField(place);
  const { min, max } = value && typeof value === 'object' ? asRecord(value) : { min: value, max: undefined };
  const write = (least: unknown, most: unknown) =>
    change(most === undefined ? least : { min: least ?? 0, max: most });
  return (
    <>
      <NumberControl {...place} shown={min} onNumber={(least) => write(least, max)} />
      <NumberControl
        {...place}
        schema={{ description: 'Leave it empty for a fixed delay.' }}
        label="Up to, in seconds"
        shown={max}
        onNumber={(most) => write(min, most)}
      />
    </>
  );
}

/** A factor that has since been renamed keeps its control, so that it can be cleared. */
function When({ path }: Place) {
  const { form, value } = useField({ path });
  const factors = asList(form.values.factors)
    .map(asRecord)
    .filter(({ kind }) => kind !== 'within');
  const names = new Set([...factors.map(({ id }) => String(id)), ...Object.keys(asRecord(value))]);
  return [...names].map((name) => (
    <SelectControl
      key={name}
      schema={{}}
      path={[...path, name]}
      label={`Shown when ${name} is`}
      none="Any level"
      options={asList(factors.find(({ id }) => id === name)?.levels).map((level) => same(asRecord(level).id))}
    />
  ));
}

function Correct(place: Place) {
  const options = valueAt(useForm().values, beside(place.path, 'options'));
  return options ? (
    <SelectControl {...place} none="None" options={asList(options).map(same)} />
  ) : (
    <NumberControl {...place} />
  );
}

function Texts(place: Place) {
  const { form, value } = useField(place);
  const [name, setName] = useState('');
  const texts = asRecord(value);
  function add() {
    if (name && !Object.hasOwn(texts, name)) form.set([[...place.path, name], null]);
    setName('');
  }
  return (
    <>
      {Object.keys(texts).map((blank) => (
        <div key={blank} className="wide design-setting">
          <TextControl
            label={`{{${blank}}}`}
            schema={{ maxLength: 5000 }}
            path={[...place.path, blank]}
            blank={null}
          />
          <button
            className="button quiet"
            aria-label={`Remove ${blank}`}
            onClick={() => form.set([[...place.path, blank], undefined])}
          >
            Remove
          </button>
        </div>
      ))}
      <div className="wide design-setting">
        <Field
          label="Words that differ by level"
          placeholder="who"
          hint="Name them here, and write {{who}} in a step's text."
          value={name}
          onChange={({ target }) => setName(target.value.trim())}
        />
        <button className="button" aria-disabled={!name} onClick={add}>
          Add
        </button>
      </div>
    </>
  );
}

export const PICKERS = new Map<unknown, ComponentType<Place>>(
  Object.entries({
    task: Task,
    counterpart: Agent,
    voice: Agent,
    standIn: Agent,
    delegateModel: Agent,
    persona: Persona,
    guards: Guards,
    replyDelaySeconds: Delay,
    when: When,
    correct: Correct,
    options: LinesControl,
    texts: Texts,
  }),
);
