import { useId, useState, type ReactNode } from 'react';
import { toCents } from '../../../shared/price/money.ts';
import { asList } from './edit-yaml.ts';
import { useField, type Place } from './form-context.ts';
import { hintOf, labelOf } from './labels.ts';

export type ControlProps = Place & { label?: string };

/** Text that can be this long gets a box of several lines. */
const LONG_TEXT = 1000;

function Labelled({
  label,
  wide,
  children,
  ...place
}: ControlProps & { wide?: boolean; children: (wiring: { id: string; className: string }) => ReactNode }) {
  const id = useId();
  const { fault } = useField(place);
  const wiring = {
    id,
    className: 'input',
    'aria-invalid': fault ? true : undefined,
    'aria-describedby': `${id}-hint`,
  };
  return (
    <div className={wide ? 'field wide' : 'field'}>
      <label className="field-label" htmlFor={id}>
        {label ?? labelOf(place.path)}
      </label>
      {children(wiring)}
      <p id={`${id}-hint`} className={fault ? 'danger hint' : 'soft hint'}>
        {fault ?? hintOf(place.schema)}
      </p>
    </div>
  );
}

/** Keeps "1." or an empty last line as it was typed, until the control is left. */
function useTyped(stored: string, commit: (text: string) => void) {
  const [typed, setTyped] = useState<string>();
  return {
    value: typed ?? stored,
    onBlur: () => setTyped(undefined),
    onChange({ target }: { target: { value: string } }) {
      setTyped(target.value);
      commit(target.value);
    },
  };
}

const textOf = (value: unknown) =>
  value === undefined || value === null || typeof value === 'object' ? '' : String(value);

export function TextControl(props: ControlProps) {
  const { value, change } = useField(props);
  const { maxLength = 0, format, default: preset } = props.schema;
  const typed = {
    ...useTyped(textOf(value), (text) => change(text || undefined)),
    placeholder: textOf(preset),
  };
  return (
    <Labelled {...props} wide={maxLength >= 120 || format === 'uri'}>
      {(wiring) =>
        maxLength >= LONG_TEXT ? <textarea {...wiring} {...typed} /> : <input {...wiring} {...typed} />
      }
    </Labelled>
  );
}

/** Sums that the file holds in cents are typed as people write them. What is no number is kept, for the check to name. */
export function NumberControl({
  onNumber,
  shown,
  ...props
}: ControlProps & { shown?: unknown; onNumber?: (value: unknown) => void }) {
  const field = useField(props);
  const value = onNumber ? shown : field.value;
  const isMoney = String(props.path.at(-1)).endsWith('Cents');
  const show = (number: unknown) =>
    isMoney && typeof number === 'number' ? (number / 100).toFixed(2) : textOf(number);
  const read = (text: string) =>
    !Number.isFinite(Number(text)) ? text : isMoney ? toCents(Number(text)) : Number(text);
  const typed = useTyped(show(value), (text) =>
    (onNumber ?? field.change)(text.trim() ? read(text) : undefined),
  );
  return (
    <Labelled {...props}>
      {(wiring) => (
        <input {...wiring} {...typed} inputMode="decimal" placeholder={show(props.schema.default)} />
      )}
    </Labelled>
  );
}

export function LinesControl(props: ControlProps) {
  const { value, change } = useField(props);
  const typed = useTyped(asList(value).map(textOf).join('\n'), (text) =>
    change(text.split('\n').filter((line) => line.trim())),
  );
  return (
    <Labelled {...props} wide>
      {(wiring) => <textarea {...wiring} {...typed} />}
    </Labelled>
  );
}

export function SelectControl({
  options,
  none = 'Not set',
  chosen,
  onChoose,
  ...props
}: ControlProps & {
  options: [value: string, words: string][];
  none?: string;
  chosen?: string;
  onChoose?: (value: string) => void;
}) {
  const { value, change } = useField(props);
  const current = chosen ?? textOf(value ?? props.schema.default);
  return (
    <Labelled {...props}>
      {(wiring) => (
        <select
          {...wiring}
          value={current}
          onChange={({ target }) => (onChoose ? onChoose(target.value) : change(target.value || undefined))}
        >
          {props.schema.default === undefined && <option value="">{none}</option>}
          {current && !options.some(([option]) => option === current) && <option>{current}</option>}
          {options.map(([option, words], index) => (
            <option key={index} value={option}>
              {words}
            </option>
          ))}
        </select>
      )}
    </Labelled>
  );
}

export function CheckControl({
  label,
  checked,
  onCheck,
  ...place
}: ControlProps & { checked?: boolean; onCheck?: (on: boolean) => void }) {
  const { value, change, ownFault } = useField(place);
  const id = useId();
  return (
    <div className="field">
      <label className="check">
        <input
          type="checkbox"
          aria-describedby={id}
          checked={checked ?? (value ?? place.schema.default) === true}
          onChange={({ target }) => (onCheck ?? change)(target.checked)}
        />
        {label ?? labelOf(place.path)}
      </label>
      <p id={id} className={ownFault ? 'danger hint' : 'soft hint'}>
        {ownFault ?? hintOf(place.schema)}
      </p>
    </div>
  );
}
