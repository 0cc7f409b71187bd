import { Link } from 'wouter';
import type { Leaderboard } from '../../shared/protocol/ratings.ts';
import { Pager } from '../lists/pager.tsx';
import { withQuery } from '../net/http.ts';
import { useResource, useScenarios } from '../net/resources.ts';
import { useFeed } from '../net/use-feed.ts';
import { TaskOptions } from '../setup/options.tsx';
import { Segmented, Select } from '../ui/fields.tsx';
import { Page } from '../ui/page.tsx';
import { Empty, Loaded, PlayLink } from '../ui/states.tsx';
import { useQuery } from '../ui/use-query.ts';
import { BenchmarkBoard } from './benchmark-board.tsx';
import { Standings } from './standings.tsx';
import './leaderboard.css';

export default function LeaderboardPage() {
  const [query, change] = useQuery('kind', 'scenario', 'role', 'offset');
  const live = query.kind !== 'benchmark';
  const board = useResource<Leaderboard>(live ? withQuery('/api/leaderboard', query) : null);
  const scenarios = useScenarios().data?.tasks ?? [];
  useFeed('leaderboard', board.mutate);
  const filter = (name: keyof typeof query) => (value: string) => change({ offset: '', [name]: value });

  return (
    <Page
      title="Leaderboard"
      lead={
        live
          ? 'Ranked by mean score, and updated as matches end.'
          : 'Models and bots on the AgenticPay benchmark.'
      }
    >
      <div className="board-filters">
        <Segmented
          label="Players"
          value={query.kind}
          onChange={filter('kind')}
          options={[
            ['', 'People'],
            ['model', 'Models and bots'],
            ['benchmark', 'Benchmark'],
          ]}
        />
        {live && (
          <>
            <Segmented
              label="Side"
              value={query.role}
              onChange={filter('role')}
              options={[
                ['', 'Both'],
                ['buyer', 'Buyer'],
                ['seller', 'Seller'],
              ]}
            />
            <Select label="Scenario" value={query.scenario} onChange={filter('scenario')}>
              <option value="">All scenarios</option>
              <TaskOptions tasks={scenarios} by="scenario" />
            </Select>
          </>
        )}
      </div>
      {live ? (
        <>
          <Loaded resource={board}>
            {({ rows, you, next }) =>
              rows.length === 0 ? (
                <Empty title="The top spot is free">
                  <p>No ranked match has been finished here yet.</p>
                  <PlayLink />
                </Empty>
              ) : (
                <>
                  <Standings rows={rows} you={you} />
                  <Pager
                    labels={['Back to the top', 'Next']}
                    onBack={query.offset ? () => change({ offset: '' }) : undefined}
                    onNext={next ? () => change({ offset: String(next) }) : undefined}
                  />
                </>
              )
            }
          </Loaded>
          <p className="soft small">
            Only one-to-one matches against this server’s agents count, under unchanged standard rules. An
            abandoned match counts as walking away. <Link href="/how-it-works">How scores work</Link>
          </p>
        </>
      ) : (
        <BenchmarkBoard />
      )}
    </Page>
  );
}
