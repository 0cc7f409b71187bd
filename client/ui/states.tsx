import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { useSignInLinks } from '../account/session.ts';
import type { Failure } from '../net/http.ts';
import type { Resource } from '../net/resources.ts';
import { Icon } from './icon.tsx';
import { Dots, Logo } from './marks.tsx';

export const Loading = () => (
  <output className="state loading">
    <Dots />
    Loading
  </output>
);

export const Empty = ({ title, children }: { title: string; children?: ReactNode }) => (
  <div className="state empty">
    <Logo size={40} />
    <h2>{title}</h2>
    {children}
  </div>
);

export const PlayLink = () => (
  <Link href="/" className="button primary">
    Play a match
  </Link>
);

export const SignInLink = () => (
  <Link href={useSignInLinks().signIn} className="button primary">
    Sign in
  </Link>
);

/** The headings of failures that trying again would not mend. */
const LASTING: Partial<Record<Failure['code'], string>> = {
  'not-found': 'Nothing here',
  unauthorized: 'You are not signed in',
  forbidden: 'This is not open to you',
};

/** With `page`, the failure is all that the page has, so it takes the main heading. */
export function Failed({
  failure,
  retry,
  page,
}: {
  failure: Failure;
  retry?: () => unknown;
  page?: boolean;
}) {
  const Heading = page ? 'h1' : 'h2';
  const signedOut = failure.code === 'unauthorized';
  const lasting = LASTING[failure.code];
  return (
    <div className="state failed" role="alert">
      <Icon name="warning" size={32} />
      <Heading>{lasting ?? 'That did not load'}</Heading>
      {/* The server words that refusal for programs. */}
      {!signedOut && <p>{failure.message}</p>}
      {signedOut ? (
        <SignInLink />
      ) : lasting ? (
        <PlayLink />
      ) : (
        <button className="button" onClick={() => retry?.()}>
          Try again
        </button>
      )}
    </div>
  );
}

/** Shows a resource once it is there, and its loading or failed state until then. */
export function Loaded<Data>({
  resource,
  page,
  children,
}: {
  resource: Resource<Data>;
  page?: boolean;
  children: (data: Data) => ReactNode;
}) {
  if (resource.data) return children(resource.data);
  return resource.error ? (
    <Failed failure={resource.error} retry={resource.mutate} page={page} />
  ) : (
    <Loading />
  );
}

/** Why an action was refused. */
export const Refused = ({ failure, children }: { failure: Failure | undefined; children?: ReactNode }) =>
  failure && (
    <p className="notice" role="alert">
      {failure.message} {failure.matchId && <Link href={`/match/${failure.matchId}`}>Go to that match</Link>}{' '}
      {children}
    </p>
  );
