import { Link, useLocation } from 'wouter';
import { AccountMenu } from '../account/account-menu.tsx';
import { Logo } from '../ui/marks.tsx';

/** A narrow screen leaves out the extra ones, which the start page or the player's menu also links to. */
const PLACES: [href: string, name: string, extra?: 'extra'][] = [
  ['/', 'Play'],
  ['/markets', 'Markets'],
  ['/shop', 'Shop', 'extra'],
  ['/watch', 'Watch'],
  ['/tournaments', 'Tournaments'],
  ['/leaderboard', 'Leaderboard'],
  ['/matches', 'My matches', 'extra'],
];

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
        {PLACES.map(([href, name, extra]) => (
          <Link
            key={href}
            href={href}
            className={extra}
            aria-current={`/${path.split('/')[1]}` === href ? 'page' : undefined}
          >
            {name}
          </Link>
        ))}
      </nav>
      <AccountMenu />
    </header>
  );
}
