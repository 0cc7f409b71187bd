import { serverNow, withQuery } from '../net/http.ts';
import { useQuery } from '../ui/use-query.ts';

const WEEK_MS = 7 * 24 * 60 * 60 * 1000;

const SORTS = [
  { sort: '', title: 'Rating' },
  { sort: 'score', title: 'Mean score' },
  { sort: 'buyer', title: 'As buyer' },
  { sort: 'seller', title: 'As seller' },
  { sort: 'global', title: 'Global' },
] as const;

export type Sort = (typeof SORTS)[number]['sort'];

/** On one side's board, that side's score is the mean score, and the other's does not exist. */
export const sortsFor = (role: string) =>
  SORTS.filter(({ sort }) => !role || (sort !== 'buyer' && sort !== 'seller'));

/** The board that the address asks for. */
export function useBoardQuery() {
  const [asked, change] = useQuery('kind', 'period', 'scenario', 'role', 'sort', 'offset');
  const known = sortsFor(asked.role).find(({ sort }) => sort === asked.sort);
  const sort: Sort = known?.sort ?? (asked.sort === asked.role ? 'score' : '');
  const query = { ...asked, sort };
  const period =
    query.period === 'last-week' ? new Date(serverNow() - WEEK_MS).toISOString().slice(0, 10) : query.period;
  return {
    query,
    path: withQuery('/api/leaderboard', { ...query, period }),
    filter: (name: keyof typeof query) => (value: string) => change({ offset: '', [name]: value }),
  };
}

export type BoardQuery = ReturnType<typeof useBoardQuery>;
