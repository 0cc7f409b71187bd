import { useLocation } from 'wouter';
import { MAX_TITLE_LENGTH } from '../../../shared/classes/limits.ts';
import type { ClassList, Classroom } from '../../../shared/protocol/classes.ts';
import { isRefusal } from '../../../shared/protocol/refusal.ts';
import { mayOrganise } from '../../account/roles.ts';
import { usePages } from '../../lists/use-pages.tsx';
import { call } from '../../net/http.ts';
import { useMe } from '../../net/player.ts';
import { useAction } from '../../net/use-action.ts';
import { Field } from '../../ui/fields.tsx';
import { Form } from '../../ui/form.tsx';
import { LinkRow, PagedList } from '../../ui/list.tsx';
import { Page } from '../../ui/page.tsx';
import { Loaded, Refused } from '../../ui/states.tsx';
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

const MyClasses = () => (
  <PagedList pages={usePages<ClassList>('/api/classes')}>
    {({ classes }) =>
      classes.map(({ id, name, code, teaching }) => (
        <LinkRow
          key={id}
          href={teaching ? `/classes/${id}` : `/join/${code}`}
          title={name}
          badge={<span className="badge">{teaching ? 'Teaching' : 'Student'}</span>}
        />
      ))
    }
  </PagedList>
);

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
            {mayOrganise(player) && (
              <section className="card padded stack">
                <h2>Teach a class</h2>
                <NewClass />
              </section>
            )}
            <section className="card padded stack">
              <h2>Join a class</h2>
              <CodeForm />
            </section>
            {!mayOrganise(player) && (
              <p className="soft small">
                To teach a class, ask this server’s admin for the organiser role. A teaching assistant needs
                only an account.
              </p>
            )}
          </>
        )}
      </Loaded>
    </Page>
  );
}
