import { isRefusal } from '../../shared/protocol/refusal.ts';
import { call } from './http.ts';
import { useAction } from './use-action.ts';

/** Sends a change, and then has the page fetch what it shows again. */
export const useChange = (after: () => unknown) =>
  useAction(async (method: 'POST' | 'PATCH' | 'DELETE', path: string, body?: object) => {
    const answer = await call(method, path, body);
    if (!isRefusal(answer)) await after();
    return answer;
  });
