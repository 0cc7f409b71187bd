import { OnlyFor } from '../account/only-for.tsx';
import { Segmented } from '../ui/fields.tsx';
import { Page } from '../ui/page.tsx';
import { useQuery } from '../ui/use-query.ts';
import { Matches } from './matches.tsx';
import { ModelList } from './models.tsx';
import { Players } from './players.tsx';
import { Budgets } from './spending.tsx';
import './admin.css';

export default function AdminPage() {
  return (
    <Page narrow title="Admin" lead="This server's models, money, matches and players.">
      <OnlyFor who="admins">
        <Tabs />
      </OnlyFor>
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
