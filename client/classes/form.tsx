import { useId, type ReactNode } from 'react';

/** Gives the text of one of a form's fields, by its name. */
export type Fields = (name: string) => string;

export function Form({
  onSubmit,
  className = 'stack',
  children,
}: {
  onSubmit: (fields: Fields) => unknown;
  className?: string;
  children: ReactNode;
}) {
  return (
    <form
      className={className}
      onSubmit={(event) => {
        event.preventDefault();
        const data = new FormData(event.currentTarget);
        void onSubmit((name) => String(data.get(name) ?? ''));
      }}
    >
      {children}
    </form>
  );
}

export const Check = ({
  checked,
  onChange,
  children,
}: {
  checked: boolean;
  onChange: (checked: boolean) => unknown;
  children: ReactNode;
}) => (
  <label className="check">
    <input type="checkbox" checked={checked} onChange={(event) => onChange(event.target.checked)} />
    {children}
  </label>
);

/** A choice that a form reads by its name. The first option is the default. */
export function Choice({
  label,
  name,
  options,
}: {
  label: string;
  name: string;
  options: Record<string, string>;
}) {
  const id = useId();
  return (
    <div className="field">
      <label className="field-label" htmlFor={id}>
        {label}
      </label>
      <select id={id} name={name} className="input">
        {Object.entries(options).map(([value, words]) => (
          <option key={value} value={value}>
            {words}
          </option>
        ))}
      </select>
    </div>
  );
}
