import { mutate } from 'swr';
import { useLocation } from 'wouter';
import type { NewMatch } from '../../shared/protocol/api.ts';
import { isRefusal } from '../../shared/protocol/refusal.ts';
import { loadPriceReader } from '../composer/use-reader.ts';
import { call } from '../net/http.ts';
import { becomeGuest, useMe } from '../net/player.ts';
import { useAction } from '../net/use-action.ts';
import { matchPath, type OpenedMatch } from '../table/match-api.ts';
import { isAgent } from './occupants.ts';

/** An instant reply feels like a vending machine, and a spectator needs time to read. */
const PACE_MS = { playing: 900, watching: 2500 };

/** Asks this route for a match, as a new guest if need be, and goes to its table. */
export function useSitDown<Request extends object>(
  route: string,
  paceOf = (_request: Request) => PACE_MS.playing,
) {
  const [, navigate] = useLocation();
  const isKnown = Boolean(useMe().data?.player);
  return useAction(async (request: Request) => {
    // It comes while the match is made. The table asks again, and reports a failure.
    loadPriceReader().catch(() => {});
    const start = () => call<OpenedMatch>('POST', route, { paceMs: paceOf(request), ...request });
    let started = isKnown ? await start() : undefined;
    if (!started || (isRefusal(started) && started.error.code === 'unauthorized')) {
      const player = await becomeGuest();
      started = isRefusal(player) ? player : await start();
    }
    if (isRefusal(started)) return started;
    await mutate(
      matchPath(started.match.id),
      { ...started, invites: started.invites ?? {} },
      { revalidate: false },
    );
    navigate(`/match/${started.match.id}`);
  });
}

export const useStartMatch = () =>
  useSitDown<NewMatch>('/api/matches', ({ seats }) =>
    Object.values(seats).every(isAgent) ? PACE_MS.watching : PACE_MS.playing,
  );
