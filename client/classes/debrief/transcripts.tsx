import type { ReactNode } from 'react';
import type { DebriefTable } from '../../../shared/protocol/classes.ts';
import { Select } from '../../ui/fields.tsx';
import { Transcript } from '../transcript.tsx';
import { flagsInWords, resultInWords, tableName, type Tables } from './plot.ts';

interface Props extends Tables {
  label: string;
  matchId: string;
  onChange: (matchId: string) => void;
  children?: ReactNode;
}

export function TranscriptCard({ tables, named, label, matchId, onChange, children }: Props) {
  return (
    <section className="card debrief-transcript" aria-label={label}>
      <div className="debrief-choice">
        <Select label={label} hideLabel value={matchId} onChange={onChange}>
          {tables.map((table) => (
            <option key={table.matchId} value={table.matchId}>
              {[tableName(table, named), resultInWords(table), flagsInWords(table)]
                .filter(Boolean)
                .join(' · ')}
            </option>
          ))}
        </Select>
        {children}
      </div>
      <Transcript key={matchId} matchId={matchId} named={named} />
    </section>
  );
}

/** The last two that were opened, and failing those the lowest price and the highest. */
export function twoToCompare(tables: DebriefTable[], picked: string[]): string[] {
  const deals = tables
    .filter(({ priceCents }) => priceCents)
    .sort((a, b) => (a.priceCents ?? 0) - (b.priceCents ?? 0));
  const ids = [...deals.slice(0, 1), ...deals.slice(-1), ...tables].map(({ matchId }) => matchId);
  return [...new Set([...picked, ...ids])].slice(0, 2);
}
