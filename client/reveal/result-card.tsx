import type { ReactNode, Ref } from 'react';
import type { Outcome } from '../../shared/protocol/match.ts';
import { headline } from '../../shared/review/words.ts';
import { PackageList } from '../contracts/package-list.tsx';
import { useTable } from '../table/table-context.ts';
import { points } from '../ui/words.ts';
import { endingOf, verdict } from './verdict.ts';
import { ZoneBar } from './zone-bar.tsx';
import './reveal.css';

interface Props {
  outcome: Outcome;
  heading?: Ref<HTMLHeadingElement>;
  children?: ReactNode;
}

export const partName = (legs: string[], index: number): string => `Part ${index + 1}, ${legs[index]}`;

/** How a match ended, and what that meant for the viewer. */
export function ResultCard({ outcome, heading, children }: Props) {
  const { view, briefing } = useTable();
  const score = view.you ? outcome.seatScores?.[view.you.seat] : outcome.scores?.global;
  // A drill is judged by its goals, and in some the right ending is no deal.
  const stamped = score !== undefined && (score > 0 || view.contest?.kind !== 'practice');
  return (
    <div className="card brief-body">
      <div className="reveal-head">
        <h2 ref={heading} tabIndex={-1}>
          {outcome.legs && !outcome.priceCents ? 'Not all agreed' : headline(outcome, view.currency)}
        </h2>
        {stamped && (
          <p className={score > 0 ? 'score-stamp' : 'score-stamp failed'}>
            <strong>{points(score)}</strong> {view.you ? 'Your score' : 'Global score'}
          </p>
        )}
      </div>
      {(outcome.legs ?? [outcome]).map((result, index) => (
        <div key={index} className="stack">
          {outcome.legs && <h3 className="eyebrow">{partName(briefing.legs, index)}</h3>}
          <PackageList terms={view.terms} offered={result.terms} />
          <p className="verdict">{verdict(view, result)}</p>
          <ZoneBar view={view} result={result} />
          {(result.closedBy !== 'agent' || view.mode !== 'single') && (
            <p className="soft small">
              {endingOf(result) && <span className="badge">{endingOf(result)}</span>} {result.reason}
            </p>
          )}
        </div>
      ))}
      {children}
    </div>
  );
}
