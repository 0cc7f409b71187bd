import { useEffect, useState } from 'react';
import type { Participation } from '../../shared/protocol/participation.ts';
import { isRefusal, type Refusal } from '../../shared/protocol/refusal.ts';
import { call, type Failure } from '../net/http.ts';

export type Answer = Participation | Refusal;

/** Does something at the present step, and shows where that leads. */
export type Act = (action: 'next' | 'confirm' | 'withdraw', body?: object) => Promise<Answer>;

/** How long the server holds each call, on the screens that change by themselves. */
const PULSE_SECONDS: Partial<Record<Participation['screen']['kind'], number>> = {
  waiting: 1,
  starting: 1,
  table: 3,
};
const RETRY_MS = 2000;

export const ask = <Reply = Participation>(action: string, body: object, signal?: AbortSignal) =>
  call<Reply>('POST', `/api/participation/${action}`, body, signal);

/** Where someone is in their study. While they wait or play it keeps calling, which tells the server that they are there. */
export function useParticipation(receipt: string | null, first?: Participation) {
  const [shown, setShown] = useState(first);
  const [failure, setFailure] = useState<Failure>();
  const [acting, setActing] = useState(0);
  const kind = shown?.screen.kind;

  useEffect(() => {
    // An answer that set out before an action could arrive after it, and undo what it showed.
    if (!receipt || kind === 'ended' || acting > 0) return undefined;
    const stop = new AbortController();
    const refresh = async (wait = 0) => {
      const answer = await ask('state', { receipt, wait }, stop.signal);
      if (stop.signal.aborted) return false;
      setFailure(isRefusal(answer) ? answer.error : undefined);
      if (!isRefusal(answer)) setShown(answer);
      else await new Promise((resume) => setTimeout(resume, RETRY_MS));
      return !isRefusal(answer) || answer.error.code !== 'not-found';
    };
    const follow = async (wait: number) => {
      if (await refresh(wait)) void follow(wait);
    };
    const wait = kind ? PULSE_SECONDS[kind] : 0;
    // They may have gone on in another tab, or on another device.
    if (wait === undefined) addEventListener('focus', () => void refresh(), { signal: stop.signal });
    else void follow(wait);
    return () => stop.abort();
  }, [receipt, kind, acting]);

  const act: Act = async (action, body) => {
    setActing((count) => count + 1);
    const answer = await ask(action, { receipt, at: shown?.at, ...body });
    if (!isRefusal(answer)) setShown(answer);
    setActing((count) => count - 1);
    return answer;
  };
  return { shown, failure, act };
}
