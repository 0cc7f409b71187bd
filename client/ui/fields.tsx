import { useId, type ComponentProps, type ReactNode } from 'react';

interface FieldProps<Value> {
  label: ReactNode;
  hideLabel?: boolean;
  /** A line below it, about what is chosen. */
  hint?: string;
  value: Value;
  onChange: (value: Value) => void;
}

const labelClass = (hidden?: boolean) => (hidden ? 'sr-only' : 'field-label');

export interface InputProps extends ComponentProps<'input'> {
  label: string;
  hint?: string;
  /** What is wrong with the value. It takes the hint's place. */
  fault?: string;
}

export function Field({ label, hint, fault, ...input }: InputProps) {
  const id = useId();
  return (
    <div className="field">
      <label className="field-label" htmlFor={id}>
        {label}
      </label>
      <input
        id={id}
        className="input"
        aria-invalid={fault ? true : undefined}
        aria-describedby={`${id}-hint`}
        {...input}
      />
      <p
        id={`${id}-hint`}
        className={fault ? 'danger small' : 'soft small'}
        aria-live="polite"
        hidden={!fault && !hint}
      >
        {fault ?? hint}
      </p>
    </div>
  );
}

function SelectField({
  label,
  hideLabel,
  hint,
  ...select
}: ComponentProps<'select'> & Pick<FieldProps<string>, 'label' | 'hideLabel' | 'hint'>) {
  const id = useId();
  return (
    <div className="field">
      <label className={labelClass(hideLabel)} htmlFor={id}>
        {label}
      </label>
      <select id={id} className="input" {...select} />
      {hint && <p className="soft small">{hint}</p>}
    </div>
  );
}

export const Select = ({ onChange, ...select }: FieldProps<string> & { children: ReactNode }) => (
  <SelectField {...select} onChange={(event) => onChange(event.target.value)} />
);

/** A choice that a form reads by its name. The first option is the default. */
export const Choice = ({
  options,
  ...select
}: {
  label: string;
  name: string;
  options: Record<string, string>;
}) => (
  <SelectField {...select}>
    {Object.entries(options).map(([value, words]) => (
      <option key={value} value={value}>
        {words}
      </option>
    ))}
  </SelectField>
);

/** A tick box, with its words as children. */
export const Check = ({
  onChange,
  children,
  ...input
}: Omit<ComponentProps<'input'>, 'onChange'> & { onChange?: (checked: boolean) => unknown }) => (
  <label className="check">
    <input type="checkbox" {...input} onChange={(event) => onChange?.(event.target.checked)} />
    {children}
  </label>
);

/** One choice among a few, all in sight. */
export function Segmented<Value extends string | number>({
  label,
  hideLabel,
  hint,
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
      {hint && <p className="soft small">{hint}</p>}
    </fieldset>
  );
}
