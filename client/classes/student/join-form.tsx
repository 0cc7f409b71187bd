import { useState } from 'react';
import { MAX_STUDENT_NAME_LENGTH } from '../../../shared/classes/limits.ts';
import type { Door } from '../../../shared/protocol/classes.ts';
import { isRefusal } from '../../../shared/protocol/refusal.ts';
import { call } from '../../net/http.ts';
import { ensurePlayer, useMe } from '../../net/player.ts';
import { useAction } from '../../net/use-action.ts';
import { Field } from '../../ui/fields.tsx';
import { Form } from '../../ui/form.tsx';
import { Page } from '../../ui/page.tsx';
import { Refused } from '../../ui/states.tsx';

interface Props {
  door: Door;
  path: string;
  onJoined: () => unknown;
}

/** The player keeps a made-up name. The student's own goes only to the class. */
function useEntry(path: string, onJoined: () => unknown) {
  const me = useMe();
  return useAction(async (body: object) => {
    const player = await ensurePlayer();
    const answer = isRefusal(player) ? player : await call('POST', path, body);
    if (!isRefusal(answer)) await Promise.all([me.mutate(), onJoined()]);
    return answer;
  });
}

function ByName({ door: { hasRoster, locked }, path, onJoined }: Props) {
  const [name, setName] = useState('');
  const join = useEntry(`${path}/join`, onJoined);
  if (locked) return <p className="notice">This class is locked. Ask your instructor to unlock it.</p>;
  return (
    <Form onSubmit={() => join.run({ name })}>
      <Field
        label={hasRoster ? 'Your full name, email or student number' : 'Your full name'}
        hint="Only your instructors see it. At the table you have a made-up name."
        value={name}
        onChange={(event) => setName(event.target.value)}
        maxLength={MAX_STUDENT_NAME_LENGTH}
        autoComplete="name"
        required
      />
      <Refused failure={join.failure} />
      <button className="button primary" aria-disabled={join.busy}>
        Join the class
      </button>
      {hasRoster && join.failure?.code === 'not-found' && (
        <button type="button" className="button" onClick={() => join.run({ name, offRoster: true })}>
          I am not on the roster: join anyway
        </button>
      )}
    </Form>
  );
}

function ByCode({ path, onJoined }: Props) {
  const recover = useEntry(`${path}/recover`, onJoined);
  return (
    <Form onSubmit={(field) => recover.run({ seatCode: field('seatCode') })}>
      <Field
        label="Seat code"
        name="seatCode"
        hint="It is on your other device, under “Seat code”. If that is dead or lost, your instructor can give you a new one."
        autoComplete="off"
        autoCapitalize="characters"
        spellCheck={false}
        required
      />
      <Refused failure={recover.failure} />
      <button className="button primary" aria-disabled={recover.busy}>
        Move my seat here
      </button>
    </Form>
  );
}

export function JoinForm(props: Props) {
  const [returning, setReturning] = useState(false);
  return (
    <Page
      narrow
      title={props.door.name}
      lead={returning ? 'Get your seat back on this device.' : 'Join the class. You need no account.'}
    >
      <div className="card padded">{returning ? <ByCode {...props} /> : <ByName {...props} />}</div>
      <p>
        <button className="text-button" onClick={() => setReturning(!returning)}>
          {returning ? 'I have not joined yet' : 'I joined on another device'}
        </button>
      </p>
    </Page>
  );
}
