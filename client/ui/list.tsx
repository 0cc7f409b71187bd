import type { ReactNode } from 'react';
import { Link } from 'wouter';
import type { Resource } from '../net/resources.ts';
import { Loaded } from './states.tsx';
import './list.css';

interface ListProps<Page> {
  /** What `usePages` returns. */
  pages: { page: Resource<Page>; pager: ReactNode };
  /** Shown in place of a list that has no rows. */
  empty?: ReactNode;
  children: (page: Page) => ReactNode[];
}

/** A card of rows that come a page at a time, with its pager and its loading, empty and failed states. */
export const PagedList = <Page,>({ pages, empty, children }: ListProps<Page>) => (
  <Loaded resource={pages.page}>
    {(page) => {
      const rows = children(page);
      return (
        <>
          {rows.length > 0 ? <ul className="card ruled">{rows}</ul> : empty}
          {pages.pager}
        </>
      );
    }}
  </Loaded>
);

interface RowProps {
  href: string;
  title: string;
  badge?: ReactNode;
  children?: ReactNode;
}

/** A row that leads somewhere: a title, a badge and a line of detail. A button can wear `.list-row` too. */
export const LinkRow = ({ href, title, badge, children }: RowProps) => (
  <li>
    <Link href={href} className="list-row">
      <strong>
        <bdi>{title}</bdi>
      </strong>
      {badge}
      {children && <span className="soft small">{children}</span>}
    </Link>
  </li>
);
