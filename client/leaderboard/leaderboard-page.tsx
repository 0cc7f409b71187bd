import { useScenarios } from '../net/resources.ts';
import { PeopleAgainstModels } from '../ranked/people-against-models.tsx';
import { Placements } from '../ranked/placements.tsx';
import { PlayRanked } from '../ranked/play-ranked.tsx';
import { TaskOptions } from '../setup/options.tsx';
import { Segmented, Select } from '../ui/fields.tsx';
import { Page } from '../ui/page.tsx';
import { BenchmarkBoard } from './benchmark-board.tsx';
import { LiveBoard } from './live-board.tsx';
import { sortsFor, useBoardQuery } from './use-board-query.ts';
import './leaderboard.css';

export default function LeaderboardPage() {
  const board = useBoardQuery();
  const { query, filter } = board;
  const live = query.kind !== 'benchmark';
  const scenarios = useScenarios().data?.tasks ?? [];

  return (
    <Page
      title="Rankings"
      lead={
        live
          ? 'One rating for people and models, from matches that the server draws.'
          : 'Models and bots on the AgenticPay benchmark.'
      }
    >
      <div className="row spread board-head">
        <Segmented
          label="Players"
          hideLabel
          value={query.kind}
          onChange={filter('kind')}
          options={[
            ['', 'People'],
            ['model', 'Models and bots'],
            ['benchmark', 'Benchmark'],
          ]}
        />
        {live && <PlayRanked />}
      </div>
      {live ? (
        <>
          <div className="board-filters">
            <Select label="Period" value={query.period} onChange={filter('period')}>
              <option value="">All time</option>
              <option value="week">This week</option>
              <option value="last-week">Last week</option>
            </Select>
            <Select label="Side" value={query.role} onChange={filter('role')}>
              <option value="">Both sides</option>
              <option value="buyer">Buyer</option>
              <option value="seller">Seller</option>
            </Select>
            <Select label="Scenario" value={query.scenario} onChange={filter('scenario')}>
              <option value="">All scenarios</option>
              <TaskOptions tasks={scenarios} by="scenario" />
            </Select>
            <Select label="Order" value={query.sort} onChange={filter('sort')}>
              {sortsFor(query.role).map(({ sort, title }) => (
                <option key={sort} value={sort}>
                  {title}
                </option>
              ))}
            </Select>
          </div>
          <LiveBoard board={board} />
          <PeopleAgainstModels />
          {query.kind === 'model' && <Placements />}
        </>
      ) : (
        <BenchmarkBoard />
      )}
    </Page>
  );
}
