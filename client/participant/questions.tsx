import { useRef, useState, type FormEvent } from 'react';
import type { Participation, ScreenOf, Value } from '../../shared/protocol/participation.ts';
import { faultIn } from '../../shared/studies/answers.ts';
import { useAction } from '../net/use-action.ts';
import { Refused } from '../ui/states.tsx';
import { counted } from '../ui/words.ts';
import { QuestionField } from './question-field.tsx';
import { Prose, Sheet } from './sheet.tsx';
import { ask, type Act } from './use-participation.ts';

export function Questions({
  shown: { receipt, at },
  screen,
  act,
}: {
  shown: Participation;
  screen: ScreenOf<'questions'>;
  act: Act;
}) {
  const { title, text, questions, attempt, check } = screen;
  const [values, setValues] = useState(screen.values);
  const [tried, setTried] = useState(false);
  const form = useRef<HTMLFormElement>(null);
  const handIn = useAction(() => act('next', { attempt, values }));
  const faults = questions.map((question, index) => faultIn(question, values[index] ?? null));

  function submit(event: FormEvent) {
    event.preventDefault();
    setTried(true);
    const first = faults.findIndex(Boolean);
    if (first < 0) void handIn.run();
    else form.current?.children[first]?.querySelector<HTMLElement>('input, textarea')?.focus();
  }

  // One that is lost on the way does no harm, since all of them go with the page.
  const save = (item: number, value: Value) => void ask('answer', { receipt, at, attempt, item, value });

  return (
    <Sheet title={title}>
      <Prose text={text} />
      {check && (
        <p className={attempt > 1 ? 'notice' : undefined} role={attempt > 1 ? 'alert' : undefined}>
          {attempt > 1
            ? `Not every answer was right. You have ${counted(check.triesLeft, 'more try', 'more tries')}.`
            : `To go on you need to answer these correctly. You have ${counted(check.triesLeft, 'try', 'tries')}.`}
        </p>
      )}
      {check && check.instructions.length > 0 && (
        <details className="study-callout" open>
          <summary>The instructions again</summary>
          <Prose text={check.instructions.join('\n\n')} />
        </details>
      )}
      <form ref={form} className="study-questions" noValidate onSubmit={submit}>
        {questions.map((question, index) => (
          <QuestionField
            // oxlint-disable-next-line react/no-array-index-key -- a question's place is its name
            key={index}
            question={question}
            value={values[index] ?? null}
            fault={(tried && faults[index]) || check?.hints[index]}
            onChange={(value) => setValues((old) => old.with(index, value))}
            onSettle={(value) => (value === null || !faultIn(question, value)) && save(index, value)}
          />
        ))}
        <div className="study-actions">
          <button className="button primary" aria-disabled={handIn.busy}>
            Continue
          </button>
          <Refused failure={handIn.failure} />
        </div>
      </form>
    </Sheet>
  );
}
