import { MAX_STUDENT_NAME_LENGTH } from '../../../shared/classes/limits.ts';
import type { Student, StudentChange } from '../../../shared/protocol/classes.ts';
import { useChange } from '../../net/use-change.ts';
import { Dialog } from '../../ui/dialog.tsx';
import { Choice, Field } from '../../ui/fields.tsx';
import { Form } from '../../ui/form.tsx';
import { Refused } from '../../ui/states.tsx';
import { studentApi } from '../words.ts';
import { NewSeatCode } from './seat-code.tsx';

export function StudentDialog({
  student,
  unclaimed,
  onClose,
}: {
  student: Student;
  unclaimed: Student[];
  onClose: () => unknown;
}) {
  const { id, name, joined, onRoster, removed } = student;
  const change = useChange(onClose);
  const send = (body: StudentChange) => change.run('PATCH', studentApi(id), body);
  return (
    <Dialog title={name} onClose={onClose}>
      <div className="stack">
        <Form className="inline-form" onSubmit={(field) => send({ name: field('name') })}>
          <Field label="Name" name="name" defaultValue={name} maxLength={MAX_STUDENT_NAME_LENGTH} required />
          <button className="button">Rename</button>
        </Form>
        {joined && unclaimed.length > 0 && (
          <Form className="inline-form" onSubmit={(field) => send({ rosterEntryId: field('entry') })}>
            <Choice
              label="This is really"
              name="entry"
              options={Object.fromEntries(unclaimed.map((one) => [one.id, `${one.name} ${one.contact}`]))}
            />
            <button className="button">Match to the roster</button>
          </Form>
        )}
        <div className="row">
          {joined && !removed && <NewSeatCode studentId={id} />}
          {joined && onRoster && (
            <button className="button" onClick={() => send({ rosterEntryId: null })}>
              Undo the claim
            </button>
          )}
          <button className="button" onClick={() => send({ removed: !removed })}>
            {removed ? 'Let back in' : 'Remove from the class'}
          </button>
        </div>
        {joined && onRoster && (
          <p className="soft small">
            Undoing a claim frees the name for its owner. Results stay with whoever played.
          </p>
        )}
        <Refused failure={change.failure} />
      </div>
    </Dialog>
  );
}
