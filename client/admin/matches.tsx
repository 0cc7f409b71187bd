import { useState } from 'react';
import { Link } from 'wouter';
import type { ManagedMatch, ManagedMatches } from '../../shared/protocol/admin.ts';
import { refuse } from '../../shared/protocol/refusal.ts';
import { FormDialog } from '../account/form.tsx';
import { Entry, Sanction, Section } from '../account/section.tsx';
import { usePages } from '../lists/use-pages.tsx';
import { call } from '../net/http.ts';
import { useAction } from '../net/use-action.ts';
import { useFeed } from '../net/use-feed.ts';
import { Field } from '../ui/fields.tsx';
import { Loaded, Refused } from '../ui/states.tsx';
import { counted } from '../ui/words.ts';

const MATCHES = '/api/admin/matches';

type Hide = (id: string, hidden: boolean) => Promise<unknown>;
type List = ReturnType<typeof usePages<ManagedMatches>>;

export function Matches() {
  const live = usePages<ManagedMatches>(MATCHES, { only: 'live' });
  const hidden = usePages<ManagedMatches>(MATCHES, { only: 'hidden' });
  const [asking, setAsking] = useState(false);
  const refresh = () => Promise.all([live.page.mutate(), hidden.page.mutate()]);
  useFeed('live-matches', live.page.mutate);

  const hide: Hide = (id, to) => call('PATCH', `${MATCHES}/${id}`, { hidden: to }).finally(refresh);
  async function hideLink({ link = '' }) {
    const id = /\b[a-z\d]{20}\b/.exec(link)?.[0];
    return id ? hide(id, true) : refuse('invalid', 'That is not the link of a match.');
  }

  return (
    <>
      <Section title="Live matches">
        <Rows list={live} hide={hide} state="under way" />
      </Section>
      <Section
        title="Hidden matches"
        lead="Only its players and admins can open a hidden match. Its result still counts."
      >
        <Rows list={hidden} hide={hide} state="hidden" />
        <div className="row">
          <button className="button" onClick={() => setAsking(true)}>
            Hide a match by its link
          </button>
        </div>
      </Section>
      {asking && (
        <FormDialog title="Hide a match" action="Hide" submit={hideLink} onClose={() => setAsking(false)}>
          <Field required label="Its link or id" name="link" autoComplete="off" />
        </FormDialog>
      )}
    </>
  );
}

const Rows = ({ list: { page, pager }, hide, state }: { list: List; hide: Hide; state: string }) => (
  <Loaded resource={page}>
    {({ matches, total }) => (
      <>
        <p className="soft">
          {total === 0 ? 'No match' : counted(total, 'match', 'matches')} {total > 1 ? 'are' : 'is'} {state}.
        </p>
        {matches.length > 0 && (
          <ul className="entries">
            {matches.map((match) => (
              <Row key={match.id} match={match} hide={hide} />
            ))}
          </ul>
        )}
        {pager}
      </>
    )}
  </Loaded>
);

function Row({ match, hide }: { match: ManagedMatch; hide: Hide }) {
  const { id, title, seats, status, round, maxRounds, hidden } = match;
  const { run, busy, failure } = useAction(() => hide(id, !hidden));
  return (
    <Entry
      title={
        <>
          <Link href={`/match/${id}`}>{title}</Link> <Sanction hidden={hidden} />{' '}
          {status === 'paused' && <span className="badge bad">Paused</span>}
        </>
      }
      detail={
        <>
          {seats.map(({ seat, name }) => (
            <span key={seat}>
              <bdi>{name}</bdi> ·{' '}
            </span>
          ))}
          {status === 'ended' ? 'ended' : `round ${round} of ${maxRounds}`}
          <Refused failure={failure} />
        </>
      }
    >
      <button className="button" aria-disabled={busy} onClick={() => void run()}>
        {hidden ? 'Show' : 'Hide'}
      </button>
    </Entry>
  );
}
