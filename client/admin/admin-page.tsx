import { OnlyFor } from '../account/only-for.tsx';
import { Page } from '../ui/page.tsx';
import { Tabs } from '../ui/tabs.tsx';
import { useQuery } from '../ui/use-query.ts';
import { Matches } from './matches.tsx';
import { ModelList } from './models.tsx';
import { Players } from './players.tsx';
import { Budgets } from './spending.tsx';
import './admin.css';

const Models = () => (
  <>
    <ModelList />
    <Budgets />
  </>
);

const TABS = [
  { id: 'models', name: 'Models', Part: Models },
  { id: 'matches', name: 'Matches', Part: Matches },
  { id: 'players', name: 'Players', Part: Players },
] as const;

export default function AdminPage() {
  return (
    <Page narrow title="Admin" lead="This server’s models, money, matches and players.">
      <OnlyFor who="admins">
        <Parts />
      </OnlyFor>
    </Page>
  );
}

function Parts() {
  const [query] = useQuery('tab');
  const { id, Part } = TABS.find((tab) => tab.id === query.tab) ?? TABS[0];
  return (
    <>
      <Tabs label="Parts of the page" current={id} tabs={TABS} />
      <Part />
    </>
  );
}
