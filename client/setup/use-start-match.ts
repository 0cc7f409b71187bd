import { mutate } from 'swr';
import { useLocation } from 'wouter';
import type { NewMatch } from '../../shared/protocol/api.ts';
import { isRefusal } from '../../shared/protocol/refusal.ts';
import { call } from '../net/http.ts';
import { ensurePlayer } from '../net/player.ts';
import { useAction } from '../net/use-action.ts';
import { matchPath, type OpenedMatch } from '../table/match-api.ts';
import { isAgent } from './occupants.ts';

/** An instant reply feels like a vending machine, and a spectator needs time to read. */
const PACE_MS = { playing: 900, watching: 2500 };

/** Starts a match, as a new guest if need be, and goes to its table. */
export function useStartMatch() {
  const [, navigate] = useLocation();
  return useAction(async (request: NewMatch) => {
    const player = await ensurePlayer();
    if (isRefusal(player)) return player;
    const hasPeople = Object.values(request.seats).some((occupant) => !isAgent(occupant));
    const paceMs = hasPeople ? PACE_MS.playing : PACE_MS.watching;
    const started = await call<OpenedMatch>('POST', '/api/matches', { paceMs, ...request });
    if (isRefusal(started)) return started;
    await mutate(matchPath(started.match.id), started, { revalidate: false });
    navigate(`/match/${started.match.id}`);
  });
}
