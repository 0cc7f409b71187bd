import { useState } from 'react';
import type { ManagedPlayer } from '../../shared/protocol/admin.ts';
import { FormDialog, NameField } from '../account/form.tsx';
import { call } from '../net/http.ts';
import { Segmented } from '../ui/fields.tsx';

const ROLES = {
  player: 'Plays, and can have agents.',
  organiser: 'Can also run classes, studies and tournaments, and write scenarios.',
  admin: 'Can also do everything on this page.',
};

const STANDINGS = {
  shown: 'Their name is public.',
  hidden: 'They can play, but as “Hidden player”, and are off the leaderboards.',
  banned: 'They and their agents are hidden and shut out, and forfeit any match that is under way.',
};
type Standing = keyof typeof STANDINGS;

const standingOf = ({ hidden, banned }: ManagedPlayer): Standing => {
  if (banned) return 'banned';
  return hidden ? 'hidden' : 'shown';
};

interface Props {
  player: ManagedPlayer;
  refresh: () => Promise<unknown>;
  onClose: () => void;
}

export function PlayerDialog({ player, refresh, onClose }: Props) {
  const [role, setRole] = useState(player.role);
  const [standing, setStanding] = useState(standingOf(player));
  const [deleting, setDeleting] = useState(false);
  const path = `/api/admin/players/${player.id}`;

  /** Only what was changed here is sent, so that another admin's change stands. */
  const save = ({ name }: Record<string, string>) =>
    call('PATCH', path, {
      ...(name !== player.name && { name }),
      ...(role !== player.role && { role }),
      ...(standing !== standingOf(player) && { hidden: standing !== 'shown', banned: standing === 'banned' }),
    }).finally(refresh);

  if (deleting) {
    const submit = () => call('POST', `${path}/delete`).finally(refresh);
    return (
      <FormDialog
        key="delete"
        risky
        title={`Delete ${player.name}?`}
        action="Delete for good"
        submit={submit}
        onClose={onClose}
      >
        <p>
          Their account, agents, name and every word that they typed are removed. The offers and results stay.{' '}
          <strong>This cannot be undone.</strong>
        </p>
      </FormDialog>
    );
  }
  return (
    <FormDialog title={`Manage ${player.name}`} action="Save" submit={save} onClose={onClose}>
      <NameField label="Name" defaultValue={player.name} />
      {role !== 'guest' && (
        <Segmented
          hint={ROLES[role]}
          label="Role"
          value={role}
          onChange={setRole}
          options={[
            ['player', 'Player'],
            ['organiser', 'Organiser'],
            ['admin', 'Admin'],
          ]}
        />
      )}
      <Segmented
        label="Standing"
        hint={STANDINGS[standing]}
        value={standing}
        onChange={setStanding}
        options={[
          ['shown', 'Shown'],
          ['hidden', 'Hidden'],
          ['banned', 'Banned'],
        ]}
      />

      <p>
        <button type="button" className="text-button danger small" onClick={() => setDeleting(true)}>
          Delete this player’s data
        </button>
      </p>
    </FormDialog>
  );
}
