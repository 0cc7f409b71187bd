import { useState } from 'react';
import { isRefusal } from '../../../shared/protocol/refusal.ts';
import { call } from '../../net/http.ts';
import { useAction } from '../../net/use-action.ts';
import { Refused } from '../../ui/states.tsx';
import { spacedCode, studentApi } from '../words.ts';

/** For a student whose device is dead or lost. */
export function NewSeatCode({ studentId }: { studentId: string }) {
  const [code, setCode] = useState<string>();
  const issue = useAction(async () => {
    const answer = await call<{ seatCode: string }>('POST', `${studentApi(studentId)}/seat-code`);
    return isRefusal(answer) ? answer : setCode(answer.seatCode);
  });
  return code ? (
    <output className="new-seat-code">
      <span className="class-code">{spacedCode(code)}</span>
      <span className="soft small">
        Show it to this student alone. They open the class and choose “I joined on another device”.
      </span>
    </output>
  ) : (
    <>
      <button className="button" aria-disabled={issue.busy} onClick={() => issue.run()}>
        New seat code
      </button>
      <Refused failure={issue.failure} />
    </>
  );
}
