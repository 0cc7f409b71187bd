import { useState } from 'react';
import { Link, useParams, useSearchParams } from 'wouter';
import type { Door, Participation } from '../../shared/protocol/participation.ts';
import { isRefusal } from '../../shared/protocol/refusal.ts';
import { call, withQuery } from '../net/http.ts';
import { useResource } from '../net/resources.ts';
import { Field } from '../ui/fields.tsx';
import { Loading } from '../ui/states.tsx';
import { store, useStored } from '../ui/use-stored.ts';
import { OnwardForm, Sheet, Trouble } from './sheet.tsx';
import { Study } from './study.tsx';

export default function DoorPage() {
  const { id = '', recruiter = '' } = useParams();
  const path = `/api/study-doors/${encodeURIComponent(id)}`;
  const { data, error, mutate } = useResource<Door>(withQuery(path, { recruiter }), {
    revalidateOnFocus: false,
  });
  if (data) return <Entrance door={data} path={path} recruiter={recruiter} />;
  return error ? <Trouble message={error.message} retry={mutate} /> : <Loading />;
}

function Entrance({
  door: { title, contact, id },
  path,
  recruiter,
}: {
  door: Door;
  path: string;
  recruiter: string;
}) {
  const [params, setParams] = useSearchParams();
  const linked = (id && params.get(id.parameter)) ?? '';
  // Kept by id, since a lab's computer serves one person after another.
  const [receipt] = useStored<string>(`${path}/${recruiter}/${linked}`);
  const [typed, setTyped] = useState(/^[\w-]+$/.test(linked) ? undefined : '');
  const [entered, setEntered] = useState<Participation>();

  async function enter() {
    const query = { ...Object.fromEntries(params), ...(id && { [id.parameter]: typed?.trim() ?? linked }) };
    const answer = await call<Participation>('POST', path, { recruiter, query });
    if (isRefusal(answer)) {
      if (answer.error.code === 'invalid') setTyped(typed ?? linked);
      return answer;
    }
    if (answer.receipt) store(`${path}/${recruiter}/${(id && query[id.parameter]) ?? ''}`, answer.receipt);
    setParams(query, { replace: true });
    return setEntered(answer);
  }

  if (entered ?? receipt)
    return <Study receipt={entered ? entered.receipt : (receipt ?? null)} first={entered} />;
  return (
    <Sheet title={title}>
      <p>Welcome. The next page says what this study involves, and you decide there whether to take part.</p>
      <OnwardForm run={enter} label="Begin">
        {id && typed !== undefined && (
          <Field
            label={`Your ${id.name}`}
            value={typed}
            required
            autoComplete="off"
            autoCapitalize="none"
            onChange={(event) => setTyped(event.target.value)}
          />
        )}
      </OnwardForm>
      <p className="soft small">
        {id && recruiter !== 'sona'
          ? 'If you began earlier, that button takes you back to where you were. You can also '
          : 'If you began earlier on another device, '}
        <Link href="/receipt">use your receipt code</Link>.
      </p>
      <p className="soft small">Contact: {contact}</p>
    </Sheet>
  );
}
