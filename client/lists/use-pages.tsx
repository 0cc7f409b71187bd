import { useState } from 'react';
import { withQuery } from '../net/http.ts';
import { useResource } from '../net/resources.ts';
import { Pager } from './pager.tsx';

/** A list that comes a page at a time, and its pager. Another query starts at the first page again. */
export function usePages<Page extends { next: string | null }>(
  path: string,
  query: Record<string, string | undefined> = {},
) {
  const list = withQuery(path, query);
  const [place, setPlace] = useState({ list, cursors: [] as string[] });
  const cursors = place.list === list ? place.cursors : [];
  const before = cursors.at(-1);
  const page = useResource<Page>(withQuery(path, { ...query, before }), { keepPreviousData: true });
  const next = page.data?.next;
  const pager = (
    <Pager
      labels={['Newer', 'Older']}
      onBack={before ? () => setPlace({ list, cursors: cursors.slice(0, -1) }) : undefined}
      onNext={next && next !== before ? () => setPlace({ list, cursors: [...cursors, next] }) : undefined}
    />
  );
  return { page, pager };
}
