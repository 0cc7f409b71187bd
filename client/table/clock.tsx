import { useEffect, useState } from 'react';
import { serverNow } from '../net/http.ts';
import { Icon } from '../ui/icon.tsx';
import { counted } from '../ui/words.ts';

const URGENT_SECONDS = 10;

export function Clock({ deadline, mine }: { deadline: number; mine: boolean }) {
  const [now, setNow] = useState(serverNow);
  useEffect(() => {
    const ticking = setInterval(() => setNow(serverNow()), 200);
    return () => clearInterval(ticking);
  }, []);

  const seconds = Math.max(0, Math.round((deadline - now) / 1000));
  const urgent = mine && seconds <= URGENT_SECONDS;
  return (
    <>
      <span
        className={urgent ? 'clock badge bad' : 'clock badge'}
        role="timer"
        aria-label={`${counted(seconds, 'second')} left`}
      >
        <Icon name="clock" size={16} />
        {Math.floor(seconds / 60)}:{String(seconds % 60).padStart(2, '0')}
      </span>
      <span className="sr-only" aria-live="assertive">
        {urgent && 'Your time is nearly up.'}
      </span>
    </>
  );
}
