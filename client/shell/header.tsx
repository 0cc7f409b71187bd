import { Link, useLocation } from 'wouter';
import { AccountMenu } from '../account/account-menu.tsx';
import { useMe } from '../net/player.ts';
import { Logo } from '../ui/marks.tsx';
import { PLACES, toolsFor, type Place } from './places.ts';

export function Header() {
  const [path] = useLocation();
  const tools = toolsFor(useMe().data?.player?.role);
  const section = `/${path.split('/')[1]}`;
  const link = ({ href, name, also }: Place, className?: string) => (
    <Link
      key={href}
      href={href}
      className={className}
      aria-current={section === href || also?.includes(section) ? 'page' : undefined}
    >
      {name}
    </Link>
  );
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
        {PLACES.map((place) => link(place))}
        {/* A narrow screen has these in the player's menu alone. */}
        {tools.map((place) => link(place, 'tool'))}
      </nav>
      <AccountMenu />
    </header>
  );
}
