import { useChange } from '../net/use-change.ts';
import { Refused } from '../ui/states.tsx';
import type { TabProps } from './tab.ts';

const STATES = {
  open: 'Intake is open.',
  paused: 'Intake is paused. Those who have begun can finish.',
  closed: 'Intake is closed. Those who have begun can finish.',
  full: 'Every place is taken. One is given out again whenever someone drops out.',
  budget: 'The budget for models is taken up, so new arrivals are turned away. Raise it in a new version.',
};

export function Intake({ study: { status, turnsAway, pausedBecause }, path, refresh }: TabProps) {
  const change = useChange(refresh);
  if (status === 'draft') return null;
  const button = (to: typeof status, words: string) =>
    status !== to && (
      <button
        className={to === 'open' ? 'button primary' : 'button'}
        aria-disabled={change.busy}
        onClick={() => change.run('POST', `${path}/intake`, { status: to })}
      >
        {words}
      </button>
    );
  return (
    <div className="card padded stack">
      <div className="row">
        <output className="research-grow">
          {STATES[turnsAway === 'full' || turnsAway === 'budget' ? turnsAway : status]}
        </output>
        {button('open', 'Open intake')}
        {status === 'open' && button('paused', 'Pause intake')}
        {button('closed', 'Close intake')}
      </div>
      {pausedBecause && <p className="notice">The server paused it. {pausedBecause}</p>}
      <Refused failure={change.failure} />
    </div>
  );
}
