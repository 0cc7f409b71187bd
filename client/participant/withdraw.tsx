import { useState } from 'react';
import { useAction } from '../net/use-action.ts';
import { Dialog } from '../ui/dialog.tsx';
import { Refused } from '../ui/states.tsx';
import type { Act } from './use-participation.ts';

export function Withdraw({ act }: { act: Act }) {
  const [asking, setAsking] = useState(false);
  const withdraw = useAction(() => act('withdraw'));
  return (
    <>
      <button className="button quiet" onClick={() => setAsking(true)}>
        Withdraw
      </button>
      {asking && (
        <Dialog title="Withdraw from the study?" onClose={() => setAsking(false)}>
          <div className="stack">
            <p>
              Your messages and answers are erased from this server, and that cannot be undone. A partner
              keeps the prices of your negotiation.
            </p>
            <p>
              You keep any pay that you have earned. What is needed to pay you is held apart from the data
              until then. You cannot take part again.
            </p>
            <div className="study-actions">
              <button className="button risky" aria-disabled={withdraw.busy} onClick={() => withdraw.run()}>
                Withdraw and erase my data
              </button>
              <button className="button" onClick={() => setAsking(false)}>
                Keep my data
              </button>
              <Refused failure={withdraw.failure} />
            </div>
          </div>
        </Dialog>
      )}
    </>
  );
}
