import { call } from './http.ts';

// The build runs this ahead of the main script, so that what a page needs first comes while that downloads.

const asked = new Map<string, Promise<unknown>>();
const ask = (...paths: string[]) => paths.forEach((path) => asked.set(path, call('GET', path)));

/** Starts the links in one of the page's templates. Started with the page, they would slow the main script. */
function preload(name: 'font' | 'reader' | 'routes'): void {
  document.head.append(document.querySelector<HTMLTemplateElement>(`#early-${name}`)?.content ?? '');
}

// Plain HTTP has six connections, so what the first frame can do without comes last.
preload('font');
const { pathname } = location;
if (pathname === '/') {
  ask('/api/tasks?topology=1b1p1s&set=realistic', '/api/agents', '/api/me');
} else if (/^\/match\/[\w-]+$/.test(pathname)) {
  const match = pathname.replace('/match', '/api/matches');
  preload('reader');
  ask(match, `${match}/briefing`, '/api/me');
} else {
  preload('routes');
}

/** The answer to a GET that was sent ahead. It is given once, since later it may be stale. */
export function takeEarly(key: string): Promise<unknown> | undefined {
  const [path = key] = key.split('#');
  const answer = asked.get(path);
  asked.delete(path);
  return answer;
}
