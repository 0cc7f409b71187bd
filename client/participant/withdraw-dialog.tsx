import { useAction } from '../net/use-action.ts';
import { Dialog } from '../ui/dialog.tsx';
import { Refused } from '../ui/states.tsx';
import type { Act } from './use-participation.ts';

export function WithdrawDialog({ act, onClose }: { act: Act; onClose: () => void }) {
  const withdraw = useAction(() => act('withdraw'));
  return (
    <Dialog title="Withdraw from the study?" onClose={onClose}>
      <div className="stack">
        <p>
          Your messages and answers are erased from this server, and that cannot be undone. A partner keeps
          the prices of your negotiation.
        </p>
        <p>
          You keep any pay that you have earned. What is needed to pay you is held apart from the data until
          then. You cannot take part again.
        </p>
        <div className="study-actions">
          <button className="button risky" aria-disabled={withdraw.busy} onClick={() => withdraw.run()}>
            Withdraw and erase my data
          </button>
          <button className="button" onClick={onClose}>
            Keep my data
          </button>
          <Refused failure={withdraw.failure} />
        </div>
      </div>
    </Dialog>
  );
}
