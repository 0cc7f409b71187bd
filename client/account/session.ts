import { useLocation, useSearch } from 'wouter';
import { isRefusal } from '../../shared/protocol/refusal.ts';
import { call, withQuery } from '../net/http.ts';

/** Makes a call that changes who this browser is, and then loads `path` afresh, so that nothing cached lingers. */
export async function switchPlayer(route: string, body: object | undefined, path: string) {
  const answer = await call('POST', route, body);
  if (isRefusal(answer)) return answer;
  const url = URL.parse(path, location.origin);
  location.replace(url?.origin === location.origin ? url : '/');
  // The control stays busy until the page goes.
  return new Promise<never>(() => {});
}

/** The page to come back to after signing in or up, and the addresses that do so. */
export function useSignInLinks() {
  const [path] = useLocation();
  const search = useSearch();
  const here = search ? `${path}?${search}` : path;
  const next = path.startsWith('/sign-') ? (new URLSearchParams(search).get('next') ?? '/') : here;
  const query = { next: next === '/' ? null : next };
  return { next, signIn: withQuery('/sign-in', query), signUp: withQuery('/sign-up', query) };
}
