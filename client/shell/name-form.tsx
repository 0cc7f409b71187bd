import { useState } from 'react';
import { MAX_NAME_LENGTH } from '../../shared/protocol/limits.ts';
import { isRefusal } from '../../shared/protocol/refusal.ts';
import { useAction } from '../net/use-action.ts';
import { Refused } from '../ui/states.tsx';

interface Props {
  initial: string;
  action: string;
  submit: (name: string) => Promise<unknown>;
  onDone: () => void;
}

export function NameForm({ initial, action, submit, onDone }: Props) {
  const [name, setName] = useState(initial);
  const { run, busy, failure } = useAction(async () => {
    const answer = await submit(name);
    return isRefusal(answer) ? answer : onDone();
  });
  return (
    <form
      className="stack"
      onSubmit={(event) => {
        event.preventDefault();
        void run();
      }}
    >
      <label className="field">
        <span className="field-label">Your name</span>
        <input
          className="input"
          value={name}
          required
          maxLength={MAX_NAME_LENGTH}
          autoComplete="off"
          onChange={(event) => setName(event.target.value)}
        />
      </label>
      <p className="soft small">
        Others see it at the table and on the leaderboard. Your matches stay with this browser.
      </p>
      <Refused failure={failure} />
      <button className="button primary" aria-disabled={busy}>
        {action}
      </button>
    </form>
  );
}
