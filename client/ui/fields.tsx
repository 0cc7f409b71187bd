import { useId, type ReactNode } from 'react';

interface FieldProps<Value> {
  label: ReactNode;
  hideLabel?: boolean;
  value: Value;
  onChange: (value: Value) => void;
}

const labelClass = (hidden?: boolean) => (hidden ? 'sr-only' : 'field-label');

export function Select({
  label,
  hideLabel,
  value,
  onChange,
  children,
}: FieldProps<string> & { children: ReactNode }) {
  const id = useId();
  return (
    <div className="field">
      <label className={labelClass(hideLabel)} htmlFor={id}>
        {label}
      </label>
      <select id={id} className="input" value={value} onChange={(event) => onChange(event.target.value)}>
        {children}
      </select>
    </div>
  );
}

/** One choice among a few, all in sight. */
export function Segmented<Value extends string | number>({
  label,
  hideLabel,
  value,
  onChange,
  options,
}: FieldProps<Value> & { options: [Value, ReactNode][] }) {
  const name = useId();
  return (
    <fieldset className="field">
      <legend className={labelClass(hideLabel)}>{label}</legend>
      <div className="segments">
        {options.map(([option, words]) => (
          <label key={option}>
            <input type="radio" name={name} checked={option === value} onChange={() => onChange(option)} />
            {words}
          </label>
        ))}
      </div>
    </fieldset>
  );
}
