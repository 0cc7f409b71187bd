import { useState } from 'react';
import type { Account } from '../../shared/protocol/accounts.ts';
import { FormDialog, PasswordField } from './form.tsx';
import { Entry, Section } from './section.tsx';
import { switchPlayer } from './session.ts';

export function YourData({ account: { username } }: { account: Account }) {
  const [deleting, setDeleting] = useState(false);
  return (
    <Section title="Your data">
      <ul className="entries">
        <Entry title="Take a copy" detail="All that this server holds about you, with every match, as JSON.">
          <a className="button" href="/api/me/data" download>
            Download my data
          </a>
        </Entry>
        <Entry title="Leave for good" detail="Removes your name and everything that you typed.">
          <button className="button danger" onClick={() => setDeleting(true)}>
            Delete my data
          </button>
        </Entry>
      </ul>
      {deleting && (
        <FormDialog
          risky
          title="Delete your data?"
          action="Delete for good"
          submit={(fields) => switchPlayer('/api/me/delete', fields, '/')}
          onClose={() => setDeleting(false)}
        >
          <p>
            {username ? 'Your account, your agents, your' : 'Your'} name and every word that you typed are
            removed, and you leave any match that is under way. The offers and results stay, under “Deleted
            player”, since they are your counterparts’ history too.
          </p>
          <p>
            <strong>This cannot be undone.</strong>
          </p>
          {username && <PasswordField />}
        </FormDialog>
      )}
    </Section>
  );
}
