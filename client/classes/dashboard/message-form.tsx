import { MAX_NOTICE_LENGTH } from '../../../shared/classes/limits.ts';
import { useChange } from '../../net/use-change.ts';
import { Form } from '../../ui/form.tsx';
import { Refused } from '../../ui/states.tsx';
import { classApi } from '../words.ts';

export function MessageForm({
  classId,
  notice,
  refresh,
}: {
  classId: string;
  notice: string;
  refresh: () => unknown;
}) {
  const change = useChange(refresh);
  const show = (text: string) => change.run('PATCH', classApi(classId), { notice: text });
  return (
    <div className="stack">
      <Form key={notice} className="class-message" onSubmit={(field) => show(field('notice'))}>
        <input
          className="input"
          aria-label="Message to everyone"
          placeholder="Message to everyone"
          name="notice"
          maxLength={MAX_NOTICE_LENGTH}
          autoComplete="off"
          required
        />
        <button className="button">Send</button>
      </Form>
      {notice && (
        <p className="row small">
          <span className="soft">On every screen:</span> {notice}
          <button className="text-button" onClick={() => show('')}>
            Take it down
          </button>
        </p>
      )}
      <Refused failure={change.failure} />
    </div>
  );
}
