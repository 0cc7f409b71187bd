import { Link } from 'wouter';
import type { Player } from '../../shared/protocol/api.ts';
import { Check } from '../ui/fields.tsx';
import { counted } from '../ui/words.ts';
import { Entrance } from './entrance.tsx';
import { Form, PasswordField, UsernameField } from './form.tsx';
import { switchPlayer, useSignInLinks } from './session.ts';
import { useAccount } from './use-account.ts';

export default function SignInPage() {
  const { next, signUp } = useSignInLinks();
  const signIn = (fields: Record<string, string>) =>
    switchPlayer('/api/sign-in', { ...fields, leaveGuest: 'leaveGuest' in fields }, next);
  return (
    <Entrance
      title="Sign in"
      lead="You can also play with no account."
      footer={
        <>
          New here? <Link href={signUp}>Create an account</Link>. If you have forgotten your password, ask
          whoever runs this server to reset it.
        </>
      }
    >
      {(guest) => (
        <Form action="Sign in" submit={signIn}>
          <UsernameField />
          <PasswordField />
          <GuestWarning guest={guest} signUp={signUp} />
        </Form>
      )}
    </Entrance>
  );
}

function GuestWarning({ guest, signUp }: { guest: Player | null; signUp: string }) {
  const account = useAccount(guest).data;
  if (!account?.matches) return null;
  return (
    <div className="account-note small">
      <p>
        This browser has {counted(account.matches, 'match', 'matches')} as the guest <bdi>{account.name}</bdi>
        . If you sign in, that history is out of your reach for good. To keep it,{' '}
        <Link href={signUp}>create an account</Link> instead, or <Link href="/account">download it</Link>{' '}
        first.
      </p>
      <Check name="leaveGuest" required>
        Leave this guest behind
      </Check>
    </div>
  );
}
