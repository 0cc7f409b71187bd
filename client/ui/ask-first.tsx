import { useState, type ReactNode } from 'react';
import { Confirm } from './confirm.tsx';

interface Props {
  action: string;
  onConfirm: () => unknown;
  /** What it will cost. */
  children: ReactNode;
}

/** A button for what cannot be undone. Its question covers the nearest positioned row. */
export function AskFirst({ action, onConfirm, children }: Props) {
  const [asking, setAsking] = useState(false);
  const confirm = () => {
    setAsking(false);
    onConfirm();
  };
  return (
    <>
      <button className="button quiet" onClick={() => setAsking(true)}>
        {action}
      </button>
      {asking && (
        <Confirm action={action} cancel="Cancel" onConfirm={confirm} onCancel={() => setAsking(false)}>
          {children}
        </Confirm>
      )}
    </>
  );
}
