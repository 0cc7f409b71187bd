import { Link, useLocation } from 'wouter';
import './tabs.css';

interface Props {
  label: string;
  /** The name under which the address keeps the choice, for `useQuery` to read. */
  param?: string;
  current: string;
  tabs: readonly { id: string; name: string }[];
}

/** The parts of one page, as links, so that each can be shared, reloaded and gone back to. */
export function Tabs({ label, param = 'tab', current, tabs }: Props) {
  const [path] = useLocation();
  return (
    <nav className="tabs" aria-label={label}>
      {tabs.map(({ id, name }) => (
        <Link
          key={id}
          href={`${path}?${new URLSearchParams({ [param]: id })}`}
          aria-current={id === current ? 'page' : undefined}
        >
          {name}
        </Link>
      ))}
    </nav>
  );
}
