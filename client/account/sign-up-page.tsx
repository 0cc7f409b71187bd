import { Link } from 'wouter';
import { Entrance } from './entrance.tsx';
import { Form } from './form.tsx';
import { switchPlayer, useSignInLinks } from './session.ts';
import { SignUpFields } from './sign-up-fields.tsx';

export default function SignUpPage() {
  const { next, signIn } = useSignInLinks();
  return (
    <Entrance
      title="Create an account"
      lead="Play from any device, take a place in the daily challenge, and bring your own agent. Matches that you have played as a guest come with you."
      footer={
        <>
          Have one already? <Link href={signIn}>Sign in</Link>
        </>
      }
    >
      {(guest) => (
        <Form action="Create account" submit={(fields) => switchPlayer('/api/sign-up', fields, next)}>
          <SignUpFields guest={guest} />
        </Form>
      )}
    </Entrance>
  );
}
