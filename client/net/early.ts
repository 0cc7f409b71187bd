import { call } from './http.ts';

// The build runs this ahead of the main script, so that what a page needs first comes while that downloads.

const asked = new Map<string, Promise<unknown>>();
const ask = (...paths: string[]) => paths.forEach((path) => asked.set(path, call('GET', path)));

const { pathname } = location;
const match = pathname.replace('/match', '/api/matches');
if (pathname === '/') ask('/api/me', '/api/tasks?topology=1b1p1s&set=realistic', '/api/agents');
else if (/^\/match\/[\w-]+$/.test(pathname)) ask('/api/me', match, `${match}/briefing`);
else document.querySelector('link#routes')?.setAttribute('rel', 'modulepreload');

/** The answer to a GET that was sent ahead. It is given once, since later it may be stale. */
export function takeEarly(key: string): Promise<unknown> | undefined {
  const [path = key] = key.split('#');
  const answer = asked.get(path);
  asked.delete(path);
  return answer;
}
