import { useState } from 'react';
import { isRefusal } from '../../shared/protocol/refusal.ts';
import type { Failure } from './http.ts';

/** Runs one request at a time for a control, and keeps its refusal to show beside it. */
export function useAction<Args extends unknown[]>(act: (...args: Args) => Promise<unknown>) {
  const [busy, setBusy] = useState(false);
  const [failure, setFailure] = useState<Failure>();

  async function run(...args: Args): Promise<void> {
    if (busy) return;
    setBusy(true);
    setFailure(undefined);
    const answer = await act(...args);
    if (isRefusal(answer)) setFailure(answer.error);
    setBusy(false);
  }
  return { run, busy, failure };
}
