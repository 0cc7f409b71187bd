import { mutate } from 'swr';
import { isRefusal } from '../../shared/protocol/refusal.ts';
import type { OneTournament } from '../../shared/protocol/tournaments.ts';
import { call } from '../net/http.ts';
import { ensurePlayer } from '../net/player.ts';
import { useAction } from '../net/use-action.ts';

export const apiPath = (id: string): string => `/api/tournaments/${encodeURIComponent(id)}`;

type Step = 'join' | 'withdraw' | 'start' | 'pause' | 'resume' | 'stop' | 'adjust';

/** Asks for one change to a tournament, and shows the answer at once. */
export const useCommand = (id: string) =>
  useAction(async (step: Step, body: object = {}, name?: string) => {
    const player = step === 'join' && (await ensurePlayer(name));
    if (isRefusal(player)) return player;
    const path = apiPath(id);
    const answer = await (step === 'adjust'
      ? call<OneTournament>('PATCH', path, body)
      : call<OneTournament>('POST', `${path}/${step}`, body));
    if (!isRefusal(answer)) await mutate(path, answer, { revalidate: false });
    return answer;
  });
