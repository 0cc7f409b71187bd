import { useLocation } from 'wouter';
import { Field } from '../../ui/fields.tsx';
import { Form } from '../../ui/form.tsx';
import { Page } from '../../ui/page.tsx';
import '../classes.css';

export function CodeForm() {
  const [, navigate] = useLocation();
  return (
    <Form
      className="inline-form"
      onSubmit={(field) => navigate(`/join/${field('code').replace(/\W/g, '').toUpperCase()}`)}
    >
      <Field
        label="Class code"
        name="code"
        required
        autoComplete="off"
        autoCapitalize="characters"
        spellCheck={false}
      />
      <button className="button primary">Join</button>
    </Form>
  );
}

export default function CodePage() {
  return (
    <Page
      narrow
      title="Join a class"
      lead="Type the six characters on your instructor's screen. You need no account."
    >
      <div className="card padded">
        <CodeForm />
      </div>
    </Page>
  );
}
