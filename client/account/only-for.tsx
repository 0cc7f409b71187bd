import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { useMe } from '../net/player.ts';
import { Empty, Loaded } from '../ui/states.tsx';
import { mayOrganise } from './roles.ts';
import { useSignInLinks } from './session.ts';

const HOW_TO_BECOME = {
  organisers: 'An admin of this server can give your account the organiser role.',
  admins: 'While a server has none, it prints a link that makes one each time it starts.',
};

export function SignInPrompt({ title, children }: { title: string; children?: ReactNode }) {
  const role = useMe().data?.player?.role ?? 'guest';
  const { signIn } = useSignInLinks();
  return (
    <Empty title={title}>
      {children}
      {role === 'guest' && (
        <Link href={signIn} className="button primary">
          Sign in
        </Link>
      )}
    </Empty>
  );
}

/** Shows its children to those with the role, and tells anyone else how to get it. */
export const OnlyFor = ({ who, children }: { who: keyof typeof HOW_TO_BECOME; children: ReactNode }) => (
  <Loaded resource={useMe()}>
    {({ player }) =>
      (who === 'admins' ? player?.role === 'admin' : mayOrganise(player)) ? (
        children
      ) : (
        <SignInPrompt title={`This page is for ${who}`}>
          <p>{HOW_TO_BECOME[who]}</p>
        </SignInPrompt>
      )
    }
  </Loaded>
);
