import { Link } from 'wouter';
import type { TournamentList } from '../../shared/protocol/tournaments.ts';
import { mayOrganise } from '../account/roles.ts';
import { usePages } from '../lists/use-pages.tsx';
import { useMe } from '../net/player.ts';
import { useFeed } from '../net/use-feed.ts';
import { LinkRow, PagedList } from '../ui/list.tsx';
import { Page } from '../ui/page.tsx';
import { Empty } from '../ui/states.tsx';
import { counted, dayInWords } from '../ui/words.ts';
import { StatusBadge } from './marks.tsx';
import { FORMATS } from './words.ts';
import './tournaments.css';

export default function ListPage() {
  const pages = usePages<TournamentList>('/api/tournaments');
  useFeed('tournaments', pages.page.mutate);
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
      <PagedList
        pages={pages}
        empty={
          <Empty title="No tournaments yet">
            <p>
              {organiser
                ? 'The bots are free, and always ready.'
                : 'They appear here when an organiser makes one.'}
            </p>
          </Empty>
        }
      >
        {({ tournaments }) =>
          tournaments.map(({ id, name, format, status, openTo, entrants, createdAt }) => (
            <LinkRow
              key={id}
              href={`/tournaments/${id}`}
              title={name}
              badge={<StatusBadge status={status} openTo={openTo} />}
            >
              {FORMATS[format]} · {counted(entrants, 'entrant')} · {dayInWords(createdAt)}
            </LinkRow>
          ))
        }
      </PagedList>
    </Page>
  );
}
