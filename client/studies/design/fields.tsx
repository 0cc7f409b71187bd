import { createElement } from 'react';
import { Icon } from '../../ui/icon.tsx';
import { CheckControl, NumberControl, SelectControl, TextControl } from './controls.tsx';
import { asRecord, valueAt } from './edit-yaml.ts';
import { Adder, Entries } from './entries.tsx';
import { useField, useForm, type Place, type Schema } from './form-context.ts';
import { choiceName, labelOf } from './labels.ts';
import { PICKERS } from './pickers.tsx';
import { newGroup } from './starters.ts';

// The form is drawn from the study file's schema, so it has every field that a file can have.

const SELDOM = new Set([
  'voice',
  'persona',
  'prompt',
  'guards',
  'temperature',
  'sameCounterpart',
  'replyDelaySeconds',
  'told',
  'counterpartName',
  'pastLimit',
  'allowsDelegation',
  'delegateModel',
  'reveal',
  'when',
  'explanation',
  'maxLength',
]);

const inside = ({ schema, path }: Place, name: string): Place => ({
  schema: schema.properties?.[name] ?? {},
  path: [...path, name],
});

/** The fields of an object: all of them, or those named. */
export function Fields({ names, ...place }: Place & { names?: string[] }) {
  const { values } = useForm();
  const all =
    names ??
    Object.keys(place.schema.properties ?? {}).filter((name) => !place.schema.properties?.[name]?.const);
  const seldom = all.filter((name) => SELDOM.has(name));
  const used = seldom.filter((name) => valueAt(values, [...place.path, name]) !== undefined);
  const grid = (some: string[]) => (
    <div className="design-fields">
      {some.map((name) => (
        <AnyField key={name} {...inside(place, name)} />
      ))}
    </div>
  );
  return (
    <>
      {grid(all.filter((name) => !SELDOM.has(name)))}
      {seldom.length > 0 && (
        <details className="design-more">
          <summary>
            More settings{' '}
            <span className="soft small">{used.map((name) => labelOf([name])).join(' · ')}</span>
          </summary>
          {grid(seldom)}
        </details>
      )}
    </>
  );
}

/** Only the settings that a step or a level changes. */
function Changes(place: Place) {
  const { form, value } = useField(place);
  const names = Object.keys(place.schema.properties ?? {});
  const changed = Object.keys(asRecord(value)).filter((name) => names.includes(name));
  function add(name: string) {
    const { schema, path } = inside(place, name);
    form.set([path, schema.type === 'boolean' || (schema.enum?.[0] ?? null)]);
  }
  return (
    <>
      {changed.map((name) => (
        <div key={name} className="wide design-setting">
          <div className="design-fields">
            <AnyField {...inside(place, name)} blank={null} />
          </div>
          <button
            className="button quiet square"
            aria-label={`Stop changing: ${labelOf([name])}`}
            onClick={() => form.set([[...place.path, name], undefined])}
          >
            <Icon name="close" />
          </button>
        </div>
      ))}
      <Adder
        label="Change a match setting"
        options={names.filter((name) => !changed.includes(name)).map((name) => [name, labelOf([name])])}
        onAdd={add}
      />
    </>
  );
}

/** An object that a design may do without, such as a recruiter or the bonus. */
function OptionalGroup(place: Place) {
  const { value, change } = useField(place);
  const on = value !== undefined;
  return (
    <div className="wide design-group">
      <CheckControl
        {...place}
        checked={on}
        onCheck={(wanted) => change(wanted ? newGroup(place.path.at(-1)) : undefined)}
      />
      {on && <Fields {...place} />}
    </div>
  );
}

const Group = (place: Place) => (
  <div className="wide stack design-part">
    <h3>{labelOf(place.path)}</h3>
    {place.schema.description && <p className="soft small">{place.schema.description}</p>}
    <Fields {...place} />
  </div>
);

/** Null is written by emptying the control, and a record with known keys is an object. */
function simplified(schema: Schema): Schema {
  const keys = schema.propertyNames?.enum;
  return {
    ...schema.anyOf?.[0],
    ...schema,
    ...(keys && { properties: Object.fromEntries(keys.map((key) => [key, {}])) }),
  };
}

function AnyField(given: Place) {
  const place = { ...given, schema: simplified(given.schema) };
  const { schema, path } = place;
  const picker = PICKERS.get(path.at(-1));
  if (picker) return createElement(picker, place);
  if (path.at(-1) === 'set') return <Changes {...place} />;
  if (schema.enum)
    return <SelectControl {...place} options={schema.enum.map((choice) => [choice, choiceName(choice)])} />;
  switch (schema.type) {
    case 'array':
      return <Entries {...place}>{(entry) => <Fields {...entry} />}</Entries>;
    case 'object':
      return schema.default ? <Group {...place} /> : <OptionalGroup {...place} />;
    case 'boolean':
      return <CheckControl {...place} />;
    case 'integer':
    case 'number':
      return <NumberControl {...place} />;
    default:
      return <TextControl {...place} />;
  }
}
