import { useRef } from 'react';
import { call } from '../net/http.ts';
import { useAction } from '../net/use-action.ts';
import { matchPath } from '../table/match-api.ts';
import { isRefusal } from '../../shared/protocol/refusal.ts';

// randomUUID is missing on plain HTTP.
export const newKey = (): string => crypto.getRandomValues(new Uint32Array(3)).join('-');

/** Sends talk that takes no turn. The same words keep their key until they are saved, so a retry counts once. */
export function useRemark(matchId: string) {
  const unsaved = useRef<{ key: string; text: string }>(undefined);
  return useAction(async ({ text, onSaved }: { text: string; onSaved: (key: string) => void }) => {
    const remark = unsaved.current?.text === text ? unsaved.current : { key: newKey(), text };
    unsaved.current = remark;
    const answer = await call('POST', `${matchPath(matchId)}/moves`, {
      key: remark.key,
      moves: [{ action: 'talk', text }],
    });
    if (isRefusal(answer)) return answer;
    unsaved.current = undefined;
    onSaved(remark.key);
    return answer;
  });
}
