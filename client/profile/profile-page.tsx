import { Link, useParams } from 'wouter';
import type { Profile } from '../../shared/protocol/ratings.ts';
import { useMe } from '../net/player.ts';
import { useResource } from '../net/resources.ts';
import { useFeed } from '../net/use-feed.ts';
import { PlayRanked } from '../ranked/play-ranked.tsx';
import { margin, untilRanked } from '../ranked/words.ts';
import { KindBadge } from '../ui/marks.tsx';
import { Page } from '../ui/page.tsx';
import { Empty, Loaded } from '../ui/states.tsx';
import { counted, percent, points } from '../ui/words.ts';
import { RatingChart } from './rating-chart.tsx';
import { RecentMatches } from './recent-matches.tsx';
import { Strengths } from './strengths.tsx';
import './profile.css';

export default function ProfilePage() {
  // The router leaves reserved characters, such as a model's "@", encoded.
  const { id = '' } = useParams<{ id: string }>();
  const profile = useResource<Profile>(`/api/players/${id}`);
  useFeed('leaderboard', profile.mutate);
  return (
    <Loaded resource={profile} page>
      {(found) => <Shown profile={found} />}
    </Loaded>
  );
}

function Shown({ profile }: { profile: Profile }) {
  const { id, name, kind, anchor, settings, history, recent } = profile;
  const mine = useMe().data?.player?.id === id;
  return (
    <Page
      title={name}
      lead={
        <>
          <KindBadge kind={kind} /> {mine && <span className="badge good">You</span>} {settings}
          {anchor && 'One of the four anchors, whose ratings average 1500.'}
        </>
      }
    >
      <Figures profile={profile} />
      {recent.length === 0 ? (
        <Empty title="No ranked match yet">
          <p>Only a match that the server draws moves a rating.</p>
          {mine && <PlayRanked />}
        </Empty>
      ) : (
        <div className="profile-columns">
          <div className="stack">
            <RatingChart history={history} />
            <Strengths profile={profile} />
          </div>
          <RecentMatches recent={recent}>{mine && <PlayRanked />}</RecentMatches>
        </div>
      )}
    </Page>
  );
}

function Figures({ profile: { kind, rank, rating, means } }: { profile: Profile }) {
  const board = kind === 'human' ? '/leaderboard' : '/leaderboard?kind=model';
  const { buyer, seller, global } = means.scores;
  const scores = Object.entries({ buyer, seller, global }).flatMap(([name, score]) =>
    score === null ? [] : [`${name} ${points(score)}`],
  );
  const figures = [
    [
      'Rating',
      Math.round(rating.value),
      `${margin(rating)}, from ${counted(rating.matches, 'ranked match', 'ranked matches')}${kind === 'bot' && !rating.provisional ? ' and the bots’ round robin' : ''}`,
    ],
    [
      'Rank',
      rank ?? 'Provisional',
      rank ? (
        <Link key="board" href={board}>
          among {kind === 'human' ? 'people' : 'models and bots'}
        </Link>
      ) : (
        untilRanked(rating)
      ),
    ],
    ['Mean score', points(means.meanScore), scores.join(' · ')],
    [
      'Deals',
      percent(means.dealRate),
      `in ${counted(means.matches, 'match', 'matches')}; ${percent(means.breachRate)} beyond the limit`,
    ],
  ] as const;
  return (
    <dl className="profile-figures">
      {figures.map(([label, figure, note]) => (
        <div key={label} className="card">
          <dt className="eyebrow">{label}</dt>
          <dd>
            <strong>{figure}</strong> <span className="soft small">{note}</span>
          </dd>
        </div>
      ))}
    </dl>
  );
}
