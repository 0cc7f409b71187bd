import { useState } from 'react';
import { Link, useLocation } from 'wouter';
import { ensurePlayer, useMe } from '../net/player.ts';
import { Dialog } from '../ui/dialog.tsx';
import { Icon } from '../ui/icon.tsx';
import { Logo } from '../ui/marks.tsx';
import { NameForm } from './name-form.tsx';

const PLACES = [
  ['/', 'Play'],
  ['/markets', 'Markets'],
  ['/shop', 'Shop'],
  ['/watch', 'Watch'],
  ['/leaderboard', 'Leaderboard'],
  ['/matches', 'My matches'],
  ['/how-it-works', 'How it works'],
] as const;

export function Header() {
  const [path] = useLocation();
  return (
    <header className="site-header">
      <a className="skip-link button" href="#main">
        Skip to the content
      </a>
      <Link href="/" className="wordmark">
        <Logo size={30} />
        Counteroffer
      </Link>
      <nav aria-label="Main">
        {PLACES.map(([href, name]) => (
          <Link key={href} href={href} aria-current={path === href ? 'page' : undefined}>
            {name}
          </Link>
        ))}
      </nav>
      <PlayerButton />
    </header>
  );
}

function PlayerButton() {
  const player = useMe().data?.player;
  const [renaming, setRenaming] = useState(false);
  if (!player) return null;
  return (
    <>
      <button
        className="button quiet player-button"
        aria-label={`${player.name}: change your name`}
        onClick={() => setRenaming(true)}
      >
        <Icon name="person" />
        <span className="clip">{player.name}</span>
      </button>
      {renaming && (
        <Dialog title="Change your name" onClose={() => setRenaming(false)}>
          <NameForm
            initial={player.name}
            action="Save"
            submit={ensurePlayer}
            onDone={() => setRenaming(false)}
          />
        </Dialog>
      )}
    </>
  );
}
