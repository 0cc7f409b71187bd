import { Link } from 'wouter';
import type { Leaderboard } from '../../shared/protocol/ratings.ts';
import { CENTRE, POINTS } from '../../shared/ratings/scale.ts';
import { ESTABLISHED } from '../../shared/ratings/season.ts';
import { Pager } from '../lists/pager.tsx';
import { useResource } from '../net/resources.ts';
import { useFeed } from '../net/use-feed.ts';
import { Empty, Loaded } from '../ui/states.tsx';
import { Standings } from './standings.tsx';
import type { BoardQuery } from './use-board-query.ts';

const Notes = () => (
  <details className="small board-notes">
    <summary>How to read this table</summary>
    <div className="stack soft">
      <p>
        <strong>A rating</strong> is the share of the bargaining zone that someone keeps, allowing for
        scenario, side and counterpart. The four anchor bots average {CENTRE}, and {POINTS / 100} points are
        1% of the zone. It is provisional for the first {ESTABLISHED.matches} ranked matches, and the filters
        do not change it.
      </p>
      <p>
        <strong>The figure beside it</strong> is its 95% interval, and ≈ marks one that overlaps the leader’s.
      </p>
      <p>
        <strong>The scores</strong> are the benchmark’s, over ranked and casual one-to-one matches against
        this server’s agents under unchanged standard rules. A breach is a deal past one’s own limit.
      </p>
      <Link href="/how-it-works">What counts where</Link>
    </div>
  </details>
);

export function LiveBoard({ board }: { board: BoardQuery }) {
  const { query, path, filter } = board;
  // The table stays while another order loads, and so does the focus on its heading.
  const page = useResource<Leaderboard>(path, { keepPreviousData: true });
  useFeed('leaderboard', page.mutate);
  const goTo = (offset: string) => {
    filter('offset')(offset);
    scrollTo(0, 0);
  };
  return (
    <>
      <Loaded resource={page.error ? { error: page.error, data: undefined, mutate: page.mutate } : page}>
        {({ rows, you, next }) =>
          rows.length === 0 ? (
            <Empty title="The top spot is free">
              <p>No match that counts here has been finished.</p>
            </Empty>
          ) : (
            <>
              <Standings rows={rows} you={you} board={board} />
              <Pager
                labels={['Back to the top', 'Next']}
                onBack={query.offset ? () => goTo('') : undefined}
                onNext={next ? () => goTo(String(next)) : undefined}
              />
            </>
          )
        }
      </Loaded>
      <Notes />
    </>
  );
}
