import { lazy, Suspense, useId, useRef, useState } from 'react';
import { Link } from 'wouter';
import type { Player } from '../../shared/protocol/api.ts';
import { useMe } from '../net/player.ts';
import { useAction } from '../net/use-action.ts';
import { toolsFor } from '../shell/places.ts';
import { Icon } from '../ui/icon.tsx';
import { Refused } from '../ui/states.tsx';
import { switchPlayer, useSignInLinks } from './session.ts';
import './account-menu.css';

const RenameDialog = lazy(async () => ({ default: (await import('./rename-dialog.tsx')).RenameDialog }));

/** The header's corner: who this browser is, and the ways to change that. */
export function AccountMenu() {
  const { data, error } = useMe();
  const { signIn } = useSignInLinks();
  if (error?.code === 'forbidden')
    return <SignOut className="button player-button">Banned: sign out</SignOut>;
  if (!data) return null;
  if (data.player) return <Menu player={data.player} />;
  return (
    <Link href={signIn} className="button quiet player-button">
      <Icon name="person" />
      Sign in
    </Link>
  );
}

function Menu({ player: { id, name, role } }: { player: Player }) {
  const menuId = useId();
  const menu = useRef<HTMLDivElement>(null);
  const [renaming, setRenaming] = useState(false);
  const links = useSignInLinks();
  const tools = toolsFor(role);
  const close = () => menu.current?.hidePopover();
  const link = (href: string, words: string) => (
    <Link key={href} href={href} onClick={close}>
      {words}
    </Link>
  );
  return (
    <>
      <button className="button quiet player-button" aria-label={`${name}: your menu`} popoverTarget={menuId}>
        <Icon name="person" />
        <span className="clip">{name}</span>
      </button>
      <div id={menuId} ref={menu} popover="auto" className="account-menu card">
        {role === 'guest' && (
          <>
            <p className="soft small">You are a guest, so your matches stay with this browser.</p>
            {link(links.signUp, 'Create an account')}
            {link(links.signIn, 'Sign in')}
            <hr />
          </>
        )}
        <button
          onClick={() => {
            close();
            setRenaming(true);
          }}
        >
          Change your name
        </button>
        {link('/matches', 'My matches')}
        {link(`/players/${id}`, 'My profile')}
        {link('/account', role === 'guest' ? 'My data' : 'Account and agents')}
        {link('/markets', 'Markets')}
        {link('/how-it-works', 'How it works')}
        {tools.length > 0 && <hr />}
        {tools.map((tool) => link(tool.href, tool.name))}
        {role !== 'guest' && (
          <>
            <hr />
            <SignOut>Sign out</SignOut>
          </>
        )}
      </div>
      {renaming && (
        <Suspense>
          <RenameDialog name={name} onClose={() => setRenaming(false)} />
        </Suspense>
      )}
    </>
  );
}

function SignOut({ className, children }: { className?: string; children: string }) {
  const { run, busy, failure } = useAction(() => switchPlayer('/api/sign-out', undefined, '/'));
  return (
    <>
      <button className={className} aria-disabled={busy} onClick={() => void run()}>
        {children}
      </button>
      <Refused failure={failure} />
    </>
  );
}
