import { useId } from 'react';

interface Props {
  label: string;
  hint?: string;
  /** What is wrong with the figure. It takes the hint's place. */
  fault?: string;
  value: string;
  onChange: (value: string) => void;
}

/** A sum in dollars, as it is typed. `centsOf` reads it. */
export function MoneyField({ label, hint, fault, value, onChange }: Props) {
  const id = useId();
  return (
    <div className="field">
      <label className="field-label" htmlFor={id}>
        {label}
      </label>
      <input
        id={id}
        className="input"
        inputMode="decimal"
        autoComplete="off"
        placeholder="$"
        aria-invalid={fault !== undefined}
        aria-describedby={`${id}-hint`}
        value={value}
        onChange={(event) => onChange(event.target.value)}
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
