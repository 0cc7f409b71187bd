import { useEffect, useState } from 'react';
import { useLocation } from 'wouter';
import type { View } from '../../shared/protocol/match.ts';
import { isRefusal, type Refusal } from '../../shared/protocol/refusal.ts';
import { call, type Failure } from '../net/http.ts';
import { ensurePlayer } from '../net/player.ts';
import { Dialog } from '../ui/dialog.tsx';
import { Dots } from '../ui/marks.tsx';
import { Refused } from '../ui/states.tsx';

const OFFER_AGENT_AFTER_MS = 8000;

async function waitForPartner(signal: AbortSignal): Promise<View | Refusal> {
  const player = await ensurePlayer();
  if (isRefusal(player)) return player;
  for (;;) {
    const answer = await call<{ match: View | null }>('POST', '/api/quick-match', {}, signal);
    if (isRefusal(answer)) return answer;
    if (answer.match) return answer.match;
  }
}

interface Props {
  agentName: string;
  onAgent: () => void;
  onClose: () => void;
}

/** Waits for another person for as long as it is open. */
export default function QuickMatchDialog({ agentName, onAgent, onClose }: Props) {
  const [, navigate] = useLocation();
  const [failure, setFailure] = useState<Failure>();
  const [slow, setSlow] = useState(false);

  useEffect(() => {
    const closed = new AbortController();
    const timer = setTimeout(() => setSlow(true), OFFER_AGENT_AFTER_MS);
    void waitForPartner(closed.signal).then((match) => {
      if (closed.signal.aborted) return;
      if (isRefusal(match)) setFailure(match.error);
      else navigate(`/match/${match.id}`);
    });
    return () => {
      clearTimeout(timer);
      closed.abort();
    };
  }, [navigate]);

  return (
    <Dialog title="Quick match" onClose={onClose}>
      <div className="stack">
        <Refused failure={failure} />
        {!failure && (
          <output>
            {slow ? 'Nobody else is here yet. Still looking' : 'Looking for another person'} <Dots />
          </output>
        )}
        <p className="soft small">
          The scenario and the sides are drawn, and you have three minutes a turn. A match between people does
          not count in the rankings.
        </p>
        {(slow || failure) && (
          <button className="button primary" onClick={onAgent}>
            Play {agentName} instead
          </button>
        )}
      </div>
    </Dialog>
  );
}
