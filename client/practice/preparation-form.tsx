import { useState } from 'react';
import { formatMoney } from '../../shared/price/money.ts';
import type { Role } from '../../shared/protocol/match.ts';
import type { Preparation } from '../../shared/protocol/practice.ts';
import { MoneyField } from '../composer/money-field.tsx';
import { useAction } from '../net/use-action.ts';
import { Form } from '../ui/form.tsx';
import { Refused } from '../ui/states.tsx';
import { readSheet, type Typed } from './read-sheet.ts';

interface Props {
  side: Role;
  currency?: string;
  /** With it, a walk-away price that misreads the brief is corrected before the sheet is saved. */
  limitCents?: number;
  saved?: Partial<Preparation> | null;
  submitLabel?: string;
  /** A refusal that it resolves to is shown in the form. */
  onSave: (sheet: Preparation) => Promise<unknown>;
}

export function PreparationForm({
  side,
  currency,
  limitCents,
  saved,
  submitLabel = 'Save my plan',
  onSave,
}: Props) {
  const shown = (cents: number | undefined) => (cents ? formatMoney(cents, currency) : '');
  const [typed, setTyped] = useState<Typed>({
    walkAwayCents: shown(saved?.walkAwayCents),
    targetCents: shown(saved?.targetCents),
    openingCents: shown(saved?.openingCents),
    guessCents: shown(saved?.guessCents),
  });
  const [faults, setFaults] = useState<Partial<Typed>>({});
  const save = useAction(async () => {
    const read = readSheet(side, limitCents, typed, currency);
    return 'faults' in read ? setFaults(read.faults) : onSave(read);
  });
  const field = (name: keyof Typed) => ({
    value: typed[name],
    fault: faults[name],
    placeholder: formatMoney(0, currency).replace('0', '').trim(),
    onChange(value: string) {
      setTyped({ ...typed, [name]: value });
      setFaults({ ...faults, [name]: undefined });
    },
  });
  const [mine, theirs] =
    side === 'buyer'
      ? ['most that you may pay', 'least that they would take']
      : ['least that you may take', 'most that they would pay'];

  return (
    <Form onSubmit={() => save.run()}>
      <div className="fields">
        <MoneyField label="Walk-away price" hint={`The ${mine}.`} {...field('walkAwayCents')} />
        <MoneyField
          label="Their limit (optional)"
          hint={`Your guess at the ${theirs}.`}
          {...field('guessCents')}
        />
      </div>
      <div className="fields">
        <MoneyField label="Target" hint="A price that you would be proud of." {...field('targetCents')} />
        <MoneyField
          label="Opening"
          hint="Your first price: bolder than your target."
          {...field('openingCents')}
        />
      </div>
      <Refused failure={save.failure} />
      <button className="button primary" aria-disabled={save.busy}>
        {submitLabel}
      </button>
    </Form>
  );
}
