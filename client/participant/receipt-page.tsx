import { useEffect, useState } from 'react';
import { isRefusal } from '../../shared/protocol/refusal.ts';
import { Field } from '../ui/fields.tsx';
import { OnwardForm, Sheet } from './sheet.tsx';
import { Study } from './study.tsx';
import { ask } from './use-participation.ts';

/** The receipt is kept after the #, which a browser sends to no server. */
export default function ReceiptPage() {
  const [receipt, setReceipt] = useState(location.hash.slice(1));
  const [typed, setTyped] = useState('');
  useEffect(() => {
    const follow = () => setReceipt(location.hash.slice(1));
    addEventListener('hashchange', follow);
    return () => removeEventListener('hashchange', follow);
  }, []);
  async function open() {
    const answer = await ask('state', { receipt: typed });
    if (!isRefusal(answer)) location.hash = answer.receipt ?? '';
    return answer;
  }

  if (receipt) return <Study key={receipt} receipt={receipt} />;
  return (
    <Sheet title="Your receipt code">
      <p>
        With it you can go on with a study, see your completion code again, or withdraw and have your data
        erased.
      </p>
      <OnwardForm run={open} label="Continue">
        <Field
          label="Receipt code"
          hint="Sixteen letters and digits, shown at the foot of each page of the study."
          value={typed}
          required
          autoComplete="off"
          autoCapitalize="characters"
          onChange={(event) => setTyped(event.target.value)}
        />
      </OnwardForm>
    </Sheet>
  );
}
