import { useState } from 'react';
import type { RosterColumns, RosterPreview } from '../../../shared/protocol/classes.ts';
import { isRefusal } from '../../../shared/protocol/refusal.ts';
import { call, withQuery } from '../../net/http.ts';
import { useAction } from '../../net/use-action.ts';
import { Dialog } from '../../ui/dialog.tsx';
import { Field } from '../../ui/fields.tsx';
import { Form } from '../../ui/form.tsx';
import { Refused } from '../../ui/states.tsx';
import { counted, listed } from '../../ui/words.ts';
import { classApi } from '../words.ts';

const COLUMNS: Record<keyof RosterColumns, string> = {
  name: 'Whole name',
  firstName: 'First name',
  lastName: 'Last name',
  email: 'Email',
  id: 'Student number',
};

function Preview({ students, dropped, problems, notices }: RosterPreview) {
  const added = students.filter(({ change }) => change === 'added').length;
  return (
    <>
      <output>
        <strong>{counted(students.length, 'student')}:</strong> {added} new, {students.length - added} already
        in the class.
      </output>
      {problems.length > 0 && (
        <div className="notice">
          <strong>{counted(problems.length, 'row')} cannot be read, and will be left out:</strong>
          <ul>
            {problems.map((problem) => (
              <li key={problem}>{problem}</li>
            ))}
          </ul>
        </div>
      )}
      {dropped.length > 0 && (
        <p className="notice">
          Not in this file, so removed from the class, with their results kept:{' '}
          {listed(dropped.map((name) => `“${name}”`))}.
        </p>
      )}
      {notices.map((notice) => (
        <p key={notice} className="soft small">
          {notice}
        </p>
      ))}
      {/* oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- it scrolls, so keys must reach it */}
      <ul className="card ruled roster-preview" aria-label="Students in the file" tabIndex={0}>
        {students.map(({ name, contact }) => (
          <li key={name + contact}>
            {name} <span className="soft small">{contact}</span>
          </li>
        ))}
      </ul>
    </>
  );
}

export function RosterDialog({ classId, onClose }: { classId: string; onClose: () => unknown }) {
  const [chosen, setChosen] = useState<{ file: File; columns: RosterColumns; preview?: RosterPreview }>();
  const send = (path: string, file: File, columns: RosterColumns) =>
    call<RosterPreview>('POST', withQuery(`${classApi(classId)}/${path}`, columns), file);
  const look = useAction(async (file: File, columns: RosterColumns) => {
    const answer = await send('roster/preview', file, columns);
    setChosen({ file, columns, preview: isRefusal(answer) ? undefined : answer });
    return answer;
  });
  const apply = useAction(async (file: File, columns: RosterColumns) => {
    const answer = await send('roster', file, columns);
    return isRefusal(answer) ? answer : onClose();
  });
  return (
    <Dialog title="Import a roster" onClose={onClose}>
      <div className="stack">
        <Field
          label="Roster file"
          hint="The gradebook as Canvas or Moodle exports it, or any CSV or xlsx with a column headed Name."
          type="file"
          className="roster-file"
          accept=".csv,.tsv,.txt,.xlsx"
          onChange={({ target: { files } }) => files?.[0] && look.run(files[0], {})}
        />
        <Refused failure={look.failure ?? apply.failure} />
        {chosen?.preview && <Preview {...chosen.preview} />}
        {chosen && (
          <details open={!chosen.preview}>
            <summary>Say which column is which</summary>
            <Form
              className="stack class-more"
              onSubmit={(field) =>
                look.run(
                  chosen.file,
                  Object.fromEntries(Object.keys(COLUMNS).map((name) => [name, field(name)])),
                )
              }
            >
              <div className="fields">
                {Object.entries(COLUMNS).map(([name, label]) => (
                  <Field key={name} label={label} name={name} placeholder="Its heading" />
                ))}
              </div>
              <button className="button">Read it again</button>
            </Form>
          </details>
        )}
        {chosen?.preview && (
          <button
            className="button primary"
            aria-disabled={apply.busy}
            onClick={() => apply.run(chosen.file, chosen.columns)}
          >
            Import {counted(chosen.preview.students.length, 'student')}
          </button>
        )}
      </div>
    </Dialog>
  );
}
