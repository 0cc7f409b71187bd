import { Link } from 'wouter';
import type { MatchSummary } from '../../shared/protocol/api.ts';
import type { Role } from '../../shared/protocol/match.ts';
import { headline } from '../../shared/review/words.ts';
import { endingOf } from '../reveal/verdict.ts';
import { sideOf } from '../../shared/views/seats.ts';
import { CONTESTS } from '../table/sentences.ts';
import { Art } from '../ui/art.tsx';
import { SideMark } from '../ui/marks.tsx';
import { points } from '../ui/words.ts';
import './lists.css';

const WHEN = new Intl.DateTimeFormat('en-US', {
  month: 'short',
  day: 'numeric',
  hour: 'numeric',
  minute: '2-digit',
});

export const MatchRows = ({ matches }: { matches: MatchSummary[] }) => (
  <ul className="match-rows card ruled">
    {matches.map((match) => (
      <li key={match.id}>
        <MatchRow match={match} />
      </li>
    ))}
  </ul>
);

function MatchRow({ match }: { match: MatchSummary }) {
  const score = match.you ? match.outcome?.seatScores?.[match.you] : undefined;
  const side = (role: Role) => (
    <span className="clip">
      <SideMark side={role} /> <span className="sr-only">{role}: </span>
      {sideOf(match, role)
        .map(({ seat, name, kind }) =>
          seat === match.you ? 'You' : kind === 'remote' ? `${name} (own agent)` : name,
        )
        .join(', ')}
    </span>
  );
  return (
    <Link href={`/match/${match.id}`} className="match-row">
      <Art name={match.scenario} thumb />
      <strong className="clip" dir="auto">
        {match.title}
      </strong>
      <span className="match-sides soft small">
        {side('buyer')} {side('seller')}
      </span>
      <span className="match-state">
        <State match={match} />
      </span>
      <span className="match-when soft small">
        {score !== undefined && <strong>Score {points(score)} · </strong>}
        {match.contest && `${CONTESTS[match.contest.kind]} · `}
        {WHEN.format(match.createdAt)}
      </span>
    </Link>
  );
}

function State({
  match: { status, outcome, yourTurn, round, maxRounds, you, currency },
}: {
  match: MatchSummary;
}) {
  if (outcome) {
    const beaten = you && outcome.priceCents && you !== outcome.buyer && you !== outcome.seller;
    const words = [
      beaten ? 'A rival closed' : headline(outcome, currency) + (outcome.terms ? ' + terms' : ''),
      endingOf(outcome),
    ];
    return <span className="badge">{words.filter(Boolean).join(' · ')}</span>;
  }
  if (status === 'paused') return <span className="badge bad">Paused</span>;
  if (status === 'waiting') return <span className="badge">Waiting for a player</span>;
  return <span className="badge good">{yourTurn ? 'Your turn' : `Round ${round} of ${maxRounds}`}</span>;
}
