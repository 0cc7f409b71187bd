import { Link, useLocation } from 'wouter';
import { MAX_TITLE_LENGTH } from '../../../shared/classes/limits.ts';
import type { ClassList, Classroom } from '../../../shared/protocol/classes.ts';
import { isRefusal } from '../../../shared/protocol/refusal.ts';
import { mayOrganise } from '../../account/roles.ts';
import { usePages } from '../../lists/use-pages.tsx';
import { call } from '../../net/http.ts';
import { useMe } from '../../net/player.ts';
import { useAction } from '../../net/use-action.ts';
import { Field } from '../../ui/fields.tsx';
import { Page } from '../../ui/page.tsx';
import { Loaded, Refused } from '../../ui/states.tsx';
import { Form } from '../form.tsx';
import { CodeForm } from '../student/code-page.tsx';
import '../classes.css';

function NewClass() {
  const [, navigate] = useLocation();
  const create = useAction(async (name: string) => {
    const made = await call<Classroom>('POST', '/api/classes', { name });
    return isRefusal(made) ? made : navigate(`/classes/${made.id}`);
  });
  return (
    <>
      <Form className="inline-form" onSubmit={(field) => create.run(field('name'))}>
        <Field
          label="Name of the class"
          name="name"
          placeholder="Negotiation, spring"
          maxLength={MAX_TITLE_LENGTH}
          required
        />
        <button className="button primary" aria-disabled={create.busy}>
          Make the class
        </button>
      </Form>
      <Refused failure={create.failure} />
    </>
  );
}

function MyClasses() {
  const { page, pager } = usePages<ClassList>('/api/classes');
  return (
    <Loaded resource={page}>
      {({ classes }) =>
        classes.length > 0 && (
          <>
            <ul className="card ruled">
              {classes.map(({ id, name, code, teaching }) => (
                <li key={id}>
                  <Link href={teaching ? `/classes/${id}` : `/join/${code}`} className="class-row">
                    <strong>{name}</strong>
                    <span className="badge">{teaching ? 'Teaching' : 'Student'}</span>
                  </Link>
                </li>
              ))}
            </ul>
            {pager}
          </>
        )
      }
    </Loaded>
  );
}

export default function ListPage() {
  const me = useMe();
  return (
    <Page
      narrow
      title="Classes"
      lead="Students join from their phones, negotiate in pairs or against an agent, and see the whole room's results."
    >
      <Loaded resource={me}>
        {({ player }) => (
          <>
            {player && <MyClasses />}
            <section className="card padded stack">
              <h2>Join a class</h2>
              <CodeForm />
            </section>
            <section className="card padded stack">
              <h2>Teach a class</h2>
              {mayOrganise(player) ? (
                <NewClass />
              ) : (
                <p className="soft">
                  That takes an account with the organiser role, which this server's admin can give. A
                  teaching assistant needs only an account.
                </p>
              )}
            </section>
          </>
        )}
      </Loaded>
    </Page>
  );
}
