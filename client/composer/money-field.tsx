import { Field, type InputProps } from '../ui/fields.tsx';

type Props = Omit<InputProps, 'onChange'> & { onChange: (value: string) => void };

/** A sum in dollars, as it is typed. `centsOf` reads it. */
export const MoneyField = ({ onChange, ...field }: Props) => (
  <Field
    inputMode="decimal"
    autoComplete="off"
    placeholder="$"
    onChange={(event) => onChange(event.target.value)}
    {...field}
  />
);
