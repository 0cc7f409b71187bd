import { useState } from 'react';
import { Link } from 'wouter';
import type { Account } from '../../shared/protocol/accounts.ts';
import type { Player } from '../../shared/protocol/api.ts';
import { call } from '../net/http.ts';
import { useMe } from '../net/player.ts';
import { Page } from '../ui/page.tsx';
import { Empty, Loaded, SignInLink } from '../ui/states.tsx';
import { capitalised } from '../ui/words.ts';
import { Agents } from './agents.tsx';
import { FormDialog, NewPasswordField, PasswordField } from './form.tsx';
import { RenameDialog } from './rename-dialog.tsx';
import { Entry, Sanction, Section } from './section.tsx';
import { useSignInLinks } from './session.ts';
import { useAccount } from './use-account.ts';
import { YourData } from './your-data.tsx';

export default function AccountPage() {
  const me = useMe();
  return (
    <Page narrow title="Account" lead="Your name, your agents and your data.">
      <Loaded resource={me}>
        {({ player }) =>
          player ? (
            <Sections player={player} />
          ) : (
            <Empty title="You are not signed in">
              <SignInLink />
            </Empty>
          )
        }
      </Loaded>
    </Page>
  );
}

function Sections({ player }: { player: Player }) {
  const resource = useAccount(player);
  const { signUp } = useSignInLinks();
  return (
    <Loaded resource={resource}>
      {(account) => (
        <>
          <Details player={player} account={account} />
          {player.role === 'guest' ? (
            <Section
              title="Keep your matches"
              lead="A guest's matches stay with one browser. An account takes them to any device, and can have agents of its own."
            >
              <div className="row">
                <Link href={signUp} className="button primary">
                  Create an account
                </Link>
              </div>
            </Section>
          ) : (
            <Agents />
          )}
          <YourData account={account} />
        </>
      )}
    </Loaded>
  );
}

function Details({ player, account: { name, username, hidden } }: { player: Player; account: Account }) {
  const [open, setOpen] = useState<'name' | 'password' | 'changed'>();
  const account = useAccount(player);
  const close = () => setOpen(undefined);
  return (
    <Section title="You">
      <ul className="entries">
        <Entry
          title={
            <>
              <bdi>{name}</bdi> <span className="badge">{capitalised(player.role)}</span>{' '}
              <Sanction hidden={hidden} />
            </>
          }
          detail={
            hidden
              ? 'An admin has hidden your name, and taken you off the leaderboards. You can still play.'
              : 'Others see this name at the table and in the rankings.'
          }
        >
          <button className="button" onClick={() => setOpen('name')}>
            Change name
          </button>
        </Entry>
        {username && (
          <Entry
            title={username}
            detail={
              <output>
                {open === 'changed'
                  ? 'Your password is changed, and your other devices are signed out.'
                  : 'Your username, for signing in.'}
              </output>
            }
          >
            <button className="button" onClick={() => setOpen('password')}>
              Change password
            </button>
          </Entry>
        )}
      </ul>
      {open === 'name' && (
        <RenameDialog
          name={name}
          onClose={() => {
            close();
            void account.mutate();
          }}
        />
      )}
      {open === 'password' && (
        <FormDialog
          title="Change your password"
          action="Save"
          submit={(fields) => call('POST', '/api/me/password', fields)}
          onDone={() => setOpen('changed')}
          onClose={close}
        >
          <PasswordField label="Current password" name="current" />
          <NewPasswordField label="New password" />
        </FormDialog>
      )}
    </Section>
  );
}
