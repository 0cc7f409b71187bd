import { formatMoney } from '../../../shared/price/money.ts';
import { Select } from '../../ui/fields.tsx';
import { useDraft } from './draft.ts';
import { Entry, Part } from './entry.tsx';
import { FACTS } from './formats.ts';

const CURRENCY_NAMES = new Intl.DisplayNames('en', { type: 'currency' });
const CURRENCIES = Intl.supportedValuesOf('currency');

function localeInWords(locale = 'en-US', currency?: string): string | undefined {
  try {
    const name = new Intl.DisplayNames('en', { type: 'language' }).of(locale);
    return `${name}: write ${(1234.5).toLocaleString(locale, { minimumFractionDigits: 2 })}. Players see ${formatMoney(123_450, currency)}.`;
  } catch {
    return undefined;
  }
}

export function Basics() {
  const { draft, edit } = useDraft();
  return (
    <Part title="Known to all">
      <Entry at={['title']} label="Title" />
      <Entry at={['teaser']} label="One line for lists" />
      <Entry at={['summary']} label="Public brief" rows={4} hint="Markdown works: **bold**, lists, tables." />
      <div className="fields">
        <Entry at={['item']} label="What the price buys" hint="As in a sentence: “the car”." />
        <Entry
          at={['locale']}
          label="Language"
          placeholder="en-US"
          hint={localeInWords(draft.locale, draft.currency)}
        />
        <Select
          label="Currency"
          value={draft.currency ?? 'USD'}
          onChange={(currency) => edit((copy) => (copy.currency = currency))}
        >
          {CURRENCIES.map((code) => (
            <option key={code} value={code}>
              {code} · {CURRENCY_NAMES.of(code)}
            </option>
          ))}
        </Select>
      </div>
      <Entry
        at={['market']}
        label="Facts about the market"
        rows={2}
        format={FACTS}
        placeholder="Season: Spring"
        hint="One a line, as “Label: value”."
      />
      <div>
        <label className="check">
          <input
            type="checkbox"
            checked={draft.scaled ?? false}
            onChange={({ target }) => edit((copy) => (copy.scaled = target.checked || undefined))}
          />
          Scale every sum in each match
        </label>
        <p className="soft small">
          {draft.scaled
            ? 'Limits are drawn around those you give. Write a sum in a text as {$1200}, so that it scales too.'
            : 'Off: your figures are played as you give them.'}
        </p>
      </div>
    </Part>
  );
}
