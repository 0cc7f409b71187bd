import useSWRImmutable from 'swr/immutable';
import { Link } from 'wouter';
import type { Player } from '../../shared/protocol/api.ts';
import { isRefusal } from '../../shared/protocol/refusal.ts';
import { call, type Failure } from '../net/http.ts';
import { useMe } from '../net/player.ts';
import { Page } from '../ui/page.tsx';
import { Loaded } from '../ui/states.tsx';
import { Form } from './form.tsx';
import { hasAccount } from './roles.ts';
import { switchPlayer } from './session.ts';
import { SignUpFields } from './sign-up-fields.tsx';
import './account.css';

async function check([path, code]: [string, string]) {
  const answer = await call<object>('POST', path, { code });
  if (isRefusal(answer)) throw answer.error;
  return answer;
}

export default function FirstAdminPage() {
  const code = location.hash.slice(1);
  const link = useSWRImmutable<object, Failure, [string, string]>(['/api/first-admin/check', code], check, {
    shouldRetryOnError: false,
  });
  const me = useMe();

  async function claim(player: Player | null, fields: object) {
    const made = hasAccount(player) || (await call('POST', '/api/sign-up', fields));
    if (isRefusal(made)) return made;
    const refusal = await switchPlayer('/api/first-admin', { code }, '/admin');
    await me.mutate();
    return refusal;
  }

  return (
    <div className="entrance">
      <Page
        title="Set up this server"
        lead="Its admin can run classes, studies and tournaments, and let others do so."
      >
        <Loaded resource={link.data ? me : { ...link, data: undefined }}>
          {({ player }) => (
            <div className="card padded">
              <Form action="Become the admin" submit={(fields) => claim(player, fields)}>
                {hasAccount(player) ? (
                  <p>
                    You are signed in as <bdi>{player?.name}</bdi>.
                  </p>
                ) : (
                  <SignUpFields guest={player} />
                )}
              </Form>
            </div>
          )}
        </Loaded>
        {link.data && !hasAccount(me.data?.player) && (
          <p className="soft">
            If you have an account already, <Link href="/sign-in">sign in</Link> and then open this link
            again.
          </p>
        )}
      </Page>
    </div>
  );
}
