import { useEffect, useRef } from 'react';
import { Link } from 'wouter';
import type { Leaderboard } from '../../shared/protocol/ratings.ts';
import type { Outcome } from '../../shared/protocol/match.ts';
import { useResource } from '../net/resources.ts';
import { EveryBrief } from '../table/brief.tsx';
import { useTable } from '../table/table-context.ts';
import { points } from '../ui/words.ts';
import { NextMatch } from './next-match.tsx';
import { ScoreTable } from './score-table.tsx';
import { headline, verdict } from './verdict.ts';
import { ZoneBar } from './zone-bar.tsx';
import './reveal.css';

export function Reveal({ outcome }: { outcome: Outcome }) {
  const { view, briefing } = useTable();
  const heading = useRef<HTMLHeadingElement>(null);
  // The composer has just gone, and the focus with it.
  useEffect(() => {
    if (document.activeElement === document.body) heading.current?.focus();
  }, []);

  const score = view.you ? outcome.seatScores?.[view.you.seat] : outcome.scores?.global;
  const results = outcome.legs ?? [outcome];
  const partName = (index: number) => outcome.legs && `Part ${index + 1}, ${briefing.legs[index]}`;
  return (
    <div className="reveal stack">
      <div className="card brief-body">
        <div className="reveal-head">
          <h2 ref={heading} tabIndex={-1}>
            {outcome.legs && !outcome.priceCents ? 'Not all agreed' : headline(outcome)}
          </h2>
          {score !== undefined && (
            <p className={score > 0 ? 'score-stamp' : 'score-stamp failed'}>
              <strong>{points(score)}</strong> {view.you ? 'Your score' : 'Global score'}
            </p>
          )}
        </div>
        {results.map((result, index) => (
          <div key={index} className="stack">
            {outcome.legs && <h3 className="eyebrow">{partName(index)}</h3>}
            <p className="verdict">{verdict(view, result)}</p>
            <ZoneBar view={view} result={result} />
            {(result.closedBy !== 'agent' || view.mode !== 'single') && (
              <p className="soft small">
                {result.closedBy === 'fallback' && <span className="badge">Closed by fallback</span>}{' '}
                {result.reason}
              </p>
            )}
          </div>
        ))}
        <NextMatch view={view} />
        {view.ranked && view.you && score !== undefined && <Standing />}
      </div>
      {outcome.scores && (
        <div className="card brief-body">
          <h2 className="eyebrow">The scores, taken apart</h2>
          {results.map((result, index) => (
            <ScoreTable key={index} view={view} result={result} caption={partName(index)} />
          ))}
          {outcome.legs && <p className="soft small">The match scores the mean of its parts.</p>}
        </div>
      )}
      <EveryBrief title="What each side was told" />
    </div>
  );
}

function Standing() {
  const you = useResource<Leaderboard>('/api/leaderboard?sort=score').data?.you;
  return (
    <p className="soft small">
      {you ? `You are number ${you.rank} on the ` : 'This match counts on the '}
      <Link href="/leaderboard?sort=score">leaderboard</Link>
      {you && `, averaging ${points(you.meanScore)}`}.
    </p>
  );
}
