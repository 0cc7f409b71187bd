import { currencySign } from '../../shared/price/money.ts';
import { Field, type InputProps } from '../ui/fields.tsx';

type Props = Omit<InputProps, 'onChange'> & { currency?: string; onChange: (value: string) => void };

/** A sum as it is typed. `readPriceBox` reads it. */
export const MoneyField = ({ currency, onChange, ...field }: Props) => (
  <Field
    inputMode="decimal"
    autoComplete="off"
    placeholder={currencySign(currency)}
    onChange={(event) => onChange(event.target.value)}
    {...field}
  />
);
