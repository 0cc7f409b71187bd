import { useId, useState } from 'react';
import { limitOn, sameTerms, standingTerms, termWorth } from '../../shared/engine/offer.ts';
import { tableOf, type SeatedView } from '../../shared/engine/table.ts';
import { standingOffer } from '../../shared/engine/thread.ts';
import { formatMoney } from '../../shared/price/money.ts';
import { describeTerm, describeValue } from '../../shared/price/terms/describe.ts';
import { readTerms } from '../../shared/price/terms/read-terms.ts';
import type { Package, Term, TermValue } from '../../shared/protocol/terms.ts';
import { focusMessageBox } from '../composer/message-box.ts';
import { isMove, type readDraft } from '../composer/read-draft.ts';
import type { TurnControls } from '../composer/use-turn.ts';
import { useTable } from '../table/table-context.ts';
import { Icon } from '../ui/icon.tsx';
import { useMedia } from '../ui/use-media.ts';
import { capitalised } from '../ui/words.ts';
import { draftedTerms } from './contract-reader.ts';
import { signed, valuesOf } from './worth.ts';
import './term-controls.css';

interface Props {
  view: SeatedView;
  to: string;
  turn: TurnControls;
  reading: ReturnType<typeof readDraft>;
}

/** The terms that the draft would offer, whether they were written, set here or left alone. */
export function TermControls({ view, to, turn, reading }: Props) {
  const { covered } = useTable();
  const gridId = useId();
  const [chosen, setOpen] = useState<boolean>();
  // A market's tabs, or a delegate's panel, take the room that the controls would have on a phone.
  const leastHeight = view.mode === 'single' && !view.delegation ? '44rem' : '52rem';
  const isRoomy = useMedia(`(height >= ${leastHeight}), (width >= 48rem) and (height >= 36rem)`);
  if (view.turn?.final) return null;

  const open = chosen ?? isRoomy;
  const table = tableOf(view, to);
  const { terms = [], messages, seat, valuation } = table;
  const draft = turn.drafts[to] ?? {};
  const standing = standingTerms(terms, messages);
  const drafted = draftedTerms(table, draft);
  const isUnclear = typeof drafted === 'string';
  const shown = isMove(reading)
    ? (reading.terms ?? standing)
    : isUnclear
      ? { ...standing, ...draft.terms }
      : drafted;
  const set = (next: Package | undefined) => turn.edit(to, { terms: next, action: undefined });

  /** The one correction that fits the draft best. */
  function correction(): [label: string, terms: Package | undefined] | undefined {
    if (isUnclear && !isMove(reading)) return ['Use these terms', shown];
    for (const term of terms) {
      const { [term.id]: value, ...others } = draft.terms ?? {};
      const written = value === undefined ? '' : draftedTerms(table, { ...draft, terms: others });
      const said = typeof written === 'string' ? undefined : written[term.id];
      if (said !== undefined && said !== value && said !== standing[term.id])
        return [`Use ${describeTerm(term, said)}, as written`, others];
    }
    if (draft.terms) return ['Reset', undefined];
    const mine = standingOffer(messages, seat)?.terms;
    return sameTerms(shown, standing) && !sameTerms(mine, shown) ? ['My last terms', mine] : undefined;
  }
  const fix = correction();
  const rider = isMove(reading) && reading.terms && readTerms(draft.text ?? '', terms, standing).rider;

  return (
    <fieldset className={`term-controls ${view.you.role}`}>
      <legend className="sr-only">Terms of your offer</legend>
      <div className="term-head">
        <button
          className="term-toggle"
          aria-expanded={open}
          aria-controls={gridId}
          onClick={() => setOpen(!open)}
        >
          <Icon name="down" size={14} /> {open ? 'Terms' : 'Set terms'}
        </button>
        {rider ? (
          <span className="clip rider">Not read as a term: “{rider}”</span>
        ) : (
          <output className="soft">
            {!covered && `Your limit on these: ${formatMoney(limitOn(table, shown), view.currency)}`}
          </output>
        )}
        {fix && (
          <button
            className="text-button"
            onClick={({ detail }) => {
              set(fix[1]);
              // The button may go. After a tap, the focus would only raise a phone's keyboard.
              if (detail === 0) focusMessageBox(to);
            }}
          >
            {fix[0]}
          </button>
        )}
      </div>
      <div id={gridId} className="term-grid" hidden={!open}>
        {terms.map((term) => (
          <TermControl
            key={term.id}
            term={term}
            value={shown[term.id] ?? term.opening}
            changed={shown[term.id] !== standing[term.id]}
            worth={covered ? 0 : termWorth(valuation, term, shown[term.id])}
            onChange={(value) => set({ ...draft.terms, [term.id]: value })}
          />
        ))}
      </div>
    </fieldset>
  );
}

/** Under the label "Paperwork", "paperwork by the seller" needs only its end, and a phone has no room for more. */
function inBrief(term: Term, value: TermValue): string {
  const [said, name] = [describeValue(term, value), `${term.label.toLowerCase()} `];
  return capitalised(said.toLowerCase().startsWith(name) ? said.slice(name.length) : said);
}

interface ControlProps {
  term: Term;
  value: TermValue;
  changed: boolean;
  worth: number;
  onChange: (value: TermValue) => void;
}

function TermControl({ term, value, changed, worth, onChange }: ControlProps) {
  const id = useId();
  const { view } = useTable();
  return (
    <div className={changed ? 'term-control changed' : 'term-control'}>
      <p>
        <label htmlFor={id} className="clip" dir="auto">
          {term.label}
        </label>
        <span id={`${id}-worth`} className={worth < 0 ? 'danger' : 'gain'}>
          {worth !== 0 && (
            <>
              {signed(worth, view.currency)}
              <span className="sr-only"> to you, against the listing</span>
            </>
          )}
        </span>
      </p>
      <select
        id={id}
        className="input"
        aria-describedby={`${id}-worth`}
        value={value}
        onChange={({ target }) => onChange(term.kind === 'numeric' ? Number(target.value) : target.value)}
      >
        {valuesOf(term).map((option) => (
          <option key={option} value={option}>
            {inBrief(term, option)}
          </option>
        ))}
      </select>
    </div>
  );
}
