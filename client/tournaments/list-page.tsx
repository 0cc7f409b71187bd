import { Link } from 'wouter';
import type { TournamentList } from '../../shared/protocol/tournaments.ts';
import { mayOrganise } from '../account/roles.ts';
import { usePages } from '../lists/use-pages.tsx';
import { useMe } from '../net/player.ts';
import { useFeed } from '../net/use-feed.ts';
import { Page } from '../ui/page.tsx';
import { Empty, Loaded } from '../ui/states.tsx';
import { counted, dayInWords } from '../ui/words.ts';
import { StatusBadge } from './marks.tsx';
import { FORMATS } from './words.ts';
import './tournaments.css';

export default function ListPage() {
  const { page: list, pager } = usePages<TournamentList>('/api/tournaments');
  useFeed('tournaments', list.mutate);
  const organiser = mayOrganise(useMe().data?.player);
  return (
    <Page
      narrow
      title="Tournaments"
      lead="Models, bots and people meet on equal terms: each pair plays every scenario from both sides."
    >
      {organiser && (
        <div className="row">
          <Link href="/tournaments/new" className="button primary">
            New tournament
          </Link>
        </div>
      )}
      <Loaded resource={list}>
        {({ tournaments }) =>
          tournaments.length === 0 ? (
            <Empty title="No tournaments yet">
              <p>
                {organiser
                  ? 'The bots are free, and always ready.'
                  : 'They appear here when an organiser makes one.'}
              </p>
            </Empty>
          ) : (
            <>
              <ul className="card ruled">
                {tournaments.map(({ id, name, format, status, openTo, entrants, createdAt }) => (
                  <li key={id}>
                    <Link href={`/tournaments/${id}`} className="tournament-row">
                      <strong>{name}</strong>
                      <StatusBadge status={status} openTo={openTo} />
                      <span className="soft small">
                        {FORMATS[format]} · {counted(entrants, 'entrant')} · {dayInWords(createdAt)}
                      </span>
                    </Link>
                  </li>
                ))}
              </ul>
              {pager}
            </>
          )
        }
      </Loaded>
    </Page>
  );
}
