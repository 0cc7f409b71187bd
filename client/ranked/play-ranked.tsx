import type { ReactNode } from 'react';
import { useSitDown } from '../setup/use-start-match.ts';
import { Refused } from '../ui/states.tsx';

/** One click: the server draws a match, or gives back the one that is still open. */
export function PlayRanked({
  className = 'button primary',
  children = 'Play ranked',
}: {
  className?: string;
  children?: ReactNode;
}) {
  const start = useSitDown('/api/matches');
  return (
    <>
      <button
        className={className}
        aria-disabled={start.busy}
        onClick={() => void start.run({ ranked: true })}
      >
        {children}
      </button>
      <Refused failure={start.failure} />
    </>
  );
}
