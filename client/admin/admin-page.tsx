import { Link } from 'wouter';
import { useSignInLinks } from '../account/session.ts';
import { useMe } from '../net/player.ts';
import { Segmented } from '../ui/fields.tsx';
import { Page } from '../ui/page.tsx';
import { Empty, Loaded } from '../ui/states.tsx';
import { useQuery } from '../ui/use-query.ts';
import { Matches } from './matches.tsx';
import { ModelList } from './models.tsx';
import { Players } from './players.tsx';
import { Budgets } from './spending.tsx';
import './admin.css';

export default function AdminPage() {
  const { signIn } = useSignInLinks();
  return (
    <Page narrow title="Admin" lead="This server's models, money, matches and players.">
      <Loaded resource={useMe()}>
        {({ player }) =>
          player?.role === 'admin' ? (
            <Tabs />
          ) : (
            <Empty title="This page is for admins">
              <p>While a server has none, it prints a link that makes one each time it starts.</p>
              {(!player || player.role === 'guest') && (
                <Link href={signIn} className="button primary">
                  Sign in
                </Link>
              )}
            </Empty>
          )
        }
      </Loaded>
    </Page>
  );
}

function Tabs() {
  const [query, change] = useQuery('show');
  const show = query.show === 'matches' || query.show === 'players' ? query.show : '';
  return (
    <>
      <Segmented
        hideLabel
        label="Part of the page"
        value={show}
        onChange={(part) => change({ show: part })}
        options={[
          ['', 'Models'],
          ['matches', 'Matches'],
          ['players', 'Players'],
        ]}
      />
      {show === 'matches' && <Matches />}
      {show === 'players' && <Players />}
      {show === '' && (
        <>
          <ModelList />
          <Budgets />
        </>
      )}
    </>
  );
}
