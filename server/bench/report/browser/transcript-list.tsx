import { useState } from 'react';
import { ENDINGS, type ReportData, type Transcript } from './data.ts';
import { TranscriptRow } from './transcript-row.tsx';

const PAGE = 15;
const ORDERS = { 'As played': 0, 'Lowest score first': 1, 'Highest score first': -1 };
const FIELDS = { ending: 'Ending', shape: 'Shape', buyer: 'Buyer', seller: 'Seller' } as const;

type Field = keyof typeof FIELDS;
type Filters = Partial<Record<Field | 'words' | 'order', string>>;

const mentions = ({ id, task, title, messages }: Transcript, words: string) =>
  [
    id,
    task,
    title,
    ...messages.flatMap(({ text, note = '', interventions = [] }) => [
      text,
      note,
      ...interventions.map(({ kind, detail }) => `${kind}: ${detail}`),
    ]),
  ].some((text) => text.toLowerCase().includes(words));

function filtered(matches: Transcript[], { words = '', order = '0', ...fields }: Filters): Transcript[] {
  const scoreOf = ({ outcome }: Transcript) => outcome.scores?.global ?? -99;
  return matches
    .filter((match) =>
      Object.entries(fields).every(([field, value]) => !value || match[field as Field] === value),
    )
    .filter((match) => mentions(match, words.trim().toLowerCase()))
    .sort((one, other) => Number(order) * (scoreOf(one) - scoreOf(other)));
}

export function TranscriptList({ names, matches }: ReportData) {
  const [{ found, count }, setList] = useState({ found: matches, count: PAGE });
  const shown = found.slice(0, count);
  const labels: Record<Field, Record<string, string>> = {
    ending: ENDINGS,
    shape: {},
    buyer: names,
    seller: names,
  };

  function select(field: Field) {
    const values = [...new Set(matches.map((match) => match[field]))];
    return (
      values.length > 1 && (
        <label key={field}>
          {FIELDS[field]}
          <select name={field}>
            <option value="">Any</option>
            {values.map((value) => (
              <option key={value} value={value}>
                {labels[field][value] ?? value}
              </option>
            ))}
          </select>
        </label>
      )
    );
  }

  return (
    <>
      <form
        id="filters"
        aria-label="Transcripts"
        onSubmit={(event) => event.preventDefault()}
        onChange={({ currentTarget }) =>
          setList({ found: filtered(matches, Object.fromEntries(new FormData(currentTarget))), count: PAGE })
        }
      >
        <label className="wide">
          Task or words
          <input name="words" type="search" placeholder="used-car, final offer…" />
        </label>
        {(Object.keys(FIELDS) as Field[]).map(select)}
        <label>
          Order
          <select name="order">
            {Object.entries(ORDERS).map(([label, value]) => (
              <option key={value} value={value}>
                {label}
              </option>
            ))}
          </select>
        </label>
      </form>
      <output id="count" className="note">
        {found.length > 0
          ? `Showing ${shown.length} of ${found.length}, with their GlobalScores.`
          : 'No transcript fits these filters.'}
      </output>
      <div id="matches">
        {shown.map((match) => (
          <TranscriptRow key={match.id} match={match} names={names} />
        ))}
      </div>
      {shown.length < found.length && (
        <button id="more" type="button" onClick={() => setList({ found, count: count + PAGE })}>
          Show more
        </button>
      )}
    </>
  );
}
