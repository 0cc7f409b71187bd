import { useState } from 'react';
import { Link } from 'wouter';
import type { ManagedPlayer, ManagedPlayers } from '../../shared/protocol/admin.ts';
import { Entry, Sanction, Section } from '../account/section.tsx';
import { usePages } from '../lists/use-pages.tsx';
import { useMe } from '../net/player.ts';
import { Field, Select } from '../ui/fields.tsx';
import { Loaded } from '../ui/states.tsx';
import { capitalised, dayInWords } from '../ui/words.ts';
import { PlayerDialog } from './player-dialog.tsx';

export function Players() {
  const [query, setQuery] = useState({ search: '', only: '' });
  const [managed, setManaged] = useState<ManagedPlayer>();
  const { page, pager } = usePages<ManagedPlayers>('/api/admin/players', query);
  const me = useMe();

  const row = (player: ManagedPlayer) => {
    const { id, name, kind, role, username, ownerId, createdAt } = player;
    return (
      <Entry
        key={id}
        title={
          <>
            <Link href={`/players/${id}`}>{name}</Link>{' '}
            <span className="badge">{kind === 'remote' ? 'Remote agent' : capitalised(role)}</span>{' '}
            <Sanction {...player} />
          </>
        }
        detail={
          <>
            {username && `${username} · `}since {dayInWords(createdAt)}{' '}
            {ownerId && (
              <button className="text-button" onClick={() => setQuery({ search: ownerId, only: '' })}>
                Find its owner
              </button>
            )}
          </>
        }
      >
        <button className="button" aria-label={`Manage ${name}`} onClick={() => setManaged(player)}>
          Manage
        </button>
      </Entry>
    );
  };

  return (
    <Section title="Players">
      <div className="fields">
        <Field
          label="Name, username or id"
          type="search"
          maxLength={100}
          value={query.search}
          onChange={({ target }) => setQuery({ ...query, search: target.value })}
        />
        <Select label="Among" value={query.only} onChange={(only) => setQuery({ ...query, only })}>
          <option value="">Everyone</option>
          <option value="accounts">Accounts</option>
          <option value="staff">Organisers and admins</option>
          <option value="agents">Remote agents</option>
          <option value="hidden">Hidden and banned</option>
        </Select>
      </div>
      <Loaded resource={page}>
        {({ players }) =>
          players.length === 0 ? (
            <p className="soft">Nobody fits that.</p>
          ) : (
            <ul className="entries">{players.map(row)}</ul>
          )
        }
      </Loaded>
      {pager}
      {managed && (
        <PlayerDialog
          player={managed}
          refresh={() => Promise.all([page.mutate(), me.mutate()])}
          onClose={() => setManaged(undefined)}
        />
      )}
    </Section>
  );
}
