import { Suspense, useEffect, useRef } from 'react';
import { Route, Switch, useLocation } from 'wouter';
import { PlayPage } from '../play/play-page.tsx';
import { MatchPage } from '../table/match-page.tsx';
import { Failed, Loading } from '../ui/states.tsx';
import { CrashGuard } from './crash-guard.tsx';
import { FEATURE_ROUTES } from './routes.ts';
import { Header } from './header.tsx';
import './shell.css';

export function App() {
  const [path] = useLocation();
  const main = useRef<HTMLElement>(null);
  const shownPath = useRef(path);

  // A new page starts at its top, for the keyboard too, unless it has placed the focus itself.
  useEffect(() => {
    if (shownPath.current === path) return;
    shownPath.current = path;
    scrollTo(0, 0);
    if (!main.current?.contains(document.activeElement)) main.current?.focus({ preventScroll: true });
  }, [path]);

  return (
    <>
      <Header />
      <main id="main" ref={main} tabIndex={-1}>
        <CrashGuard key={path}>
          <Suspense fallback={<Loading />}>
            <Switch>
              <Route path="/" component={PlayPage} />
              <Route path="/match/:id">{({ id }) => <MatchPage id={id} />}</Route>
              {FEATURE_ROUTES.map(({ path, page }) => (
                <Route key={path} path={path} component={page} />
              ))}
              <Route>
                <Failed page failure={{ code: 'not-found', message: 'There is no page at this address.' }} />
              </Route>
            </Switch>
          </Suspense>
        </CrashGuard>
      </main>
    </>
  );
}
