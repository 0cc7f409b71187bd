import { lazy, Suspense, useEffect, useRef } from 'react';
import { Link } from 'wouter';
import type { Leaderboard } from '../../shared/protocol/ratings.ts';
import type { Outcome } from '../../shared/protocol/match.ts';
import { useResource } from '../net/resources.ts';
import { PlayRanked } from '../ranked/play-ranked.tsx';
import { Brief, EveryBrief } from '../table/brief.tsx';
import { useTable } from '../table/table-context.ts';
import { useHost } from '../table/table-host.ts';
import { points } from '../ui/words.ts';
import { NextMatch } from './next-match.tsx';
import { partName, ResultCard } from './result-card.tsx';
import { ScoreTable } from './score-table.tsx';

const Afterword = lazy(() => import('../watch/afterword.tsx'));
const ContractReveal = lazy(() => import('../contracts/contract-reveal.tsx'));
const AfterMatch = lazy(() => import('../practice/after-match.tsx'));
const RatingChange = lazy(async () => ({
  default: (await import('../ranked/rating-change.tsx')).RatingChange,
}));

export default function Reveal({ outcome }: { outcome: Outcome }) {
  const { view, briefing } = useTable();
  const host = useHost();
  const heading = useRef<HTMLHeadingElement>(null);
  // The composer has just gone, and the focus with it.
  useEffect(() => {
    if (document.activeElement === document.body) heading.current?.focus();
  }, []);

  // A player wants the scores first, and a spectator the predictions.
  const afterword = !host && (
    <Suspense>
      <Afterword />
    </Suspense>
  );
  return (
    <div className="reveal stack">
      <ResultCard outcome={outcome} heading={heading}>
        {view.held && view.contest?.kind !== 'study' && (
          <p className="soft small">This page updates when the reveal is released.</p>
        )}
        {host ? (
          host.ending?.(view)
        ) : view.you && view.contest?.kind === 'ranked' ? (
          <Suspense>
            <RatingChange view={view} />
          </Suspense>
        ) : (
          <NextMatch view={view} />
        )}
        {view.counts && !view.contest && view.you && outcome.scores && <Standing />}
      </ResultCard>
      {view.terms && (
        <Suspense>
          <ContractReveal terms={view.terms} outcome={outcome} />
        </Suspense>
      )}
      {!view.you && afterword}
      {view.you && !view.held && !host?.uncoached && (
        <Suspense>
          <AfterMatch view={view} />
        </Suspense>
      )}
      {outcome.scores && (
        <div className="card brief-body">
          <h2 className="eyebrow">The scores, taken apart</h2>
          {(outcome.legs ?? [outcome]).map((result, index) => (
            <ScoreTable
              key={index}
              view={view}
              result={result}
              caption={outcome.legs && partName(briefing.legs, index)}
            />
          ))}
          {outcome.legs && <p className="soft small">The match scores the mean of its parts.</p>}
        </div>
      )}
      {view.you && afterword}
      {view.held ? <Brief /> : <EveryBrief title="What each side was told" />}
    </div>
  );
}

function Standing() {
  const you = useResource<Leaderboard>('/api/leaderboard?sort=score').data?.you;
  return (
    <div className="soft small">
      A casual match counts towards your <Link href="/leaderboard?sort=score">mean score</Link>
      {you && `, now ${points(you.meanScore)}`}, but not your rating. <PlayRanked className="text-button" />
    </div>
  );
}
