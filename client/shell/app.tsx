import { Suspense, useEffect, useRef, useState } from 'react';
import useSWRImmutable from 'swr/immutable';
import { matchRoute, Route, Switch, useLocation, useRouter } from 'wouter';
import { PlayPage } from '../play/play-page.tsx';
import { MatchPage } from '../table/match-page.tsx';
import { Failed, Loading } from '../ui/states.tsx';
import { Crashed, CrashGuard } from './crash-guard.tsx';
import { Header } from './header.tsx';
import './shell.css';

/** The list names every other script, so the start page and the table do without it. */
const loadRoutes = async () => (await import('./routes.ts')).FEATURE_ROUTES;

export function App() {
  const [path] = useLocation();
  const { parser } = useRouter();
  const isAt = (pattern: string) => matchRoute(parser, pattern, path)[0];
  const isFeature = !isAt('/') && !isAt('/match/:id');
  const { data: routes, error } = useSWRImmutable(isFeature && 'routes', loadRoutes);
  const bare = routes?.some((route) => route.bare && isAt(route.path));
  const [firstPath] = useState(path);
  const main = useRef<HTMLElement>(null);
  const shownPath = useRef(path);

  // A new page starts at its top, for the keyboard too, unless it has placed the focus itself.
  useEffect(() => {
    if (shownPath.current === path) return;
    shownPath.current = path;
    scrollTo(0, 0);
    if (!main.current?.contains(document.activeElement)) main.current?.focus({ preventScroll: true });
  }, [path]);

  // Whether this page has the header is not known yet.
  if (isFeature && path === firstPath && !routes && !error) return null;
  return (
    <>
      {!bare && <Header />}
      <main key={path} id="main" ref={main} tabIndex={-1}>
        <CrashGuard>
          <Suspense fallback={<Loading />}>
            <Switch>
              <Route path="/" component={PlayPage} />
              <Route path="/match/:id">{({ id }) => <MatchPage id={id} />}</Route>
              {routes?.map(({ path, page }) => (
                <Route key={path} path={path} component={page} />
              ))}
              <Route>
                {routes ? (
                  <Failed
                    page
                    failure={{ code: 'not-found', message: 'There is no page at this address.' }}
                  />
                ) : error ? (
                  <Crashed />
                ) : (
                  <Loading />
                )}
              </Route>
            </Switch>
          </Suspense>
        </CrashGuard>
      </main>
    </>
  );
}
