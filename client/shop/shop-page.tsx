import { useRef, useState } from 'react';
import type { CatalogChoice, CatalogPage, ShopItem } from '../../shared/protocol/shop.ts';
import { withQuery } from '../net/http.ts';
import { useMe } from '../net/player.ts';
import { useResource } from '../net/resources.ts';
import { Page } from '../ui/page.tsx';
import { useStored } from '../ui/use-stored.ts';
import { CatalogPanel } from './catalog-panel.tsx';
import { GoalForm } from './goal-form.tsx';
import { PastTrips } from './past-trips.tsx';
import './shop.css';

export default function ShopPage() {
  const [choice = 'shop', setChoice] = useStored<CatalogChoice>('shop-catalog');
  const [offsets, setOffsets] = useState<number[]>([]);
  const catalog = useResource<CatalogPage>(
    withQuery('/api/shop/catalog', { catalog: choice, offset: offsets.at(-1) }),
  );
  const [goal, setGoal] = useState('');
  const goalBox = useRef<HTMLInputElement>(null);
  const player = useMe().data?.player;

  function pick({ name }: ShopItem) {
    setGoal(name);
    goalBox.current?.focus();
  }

  return (
    <Page
      title="Shop by agent"
      lead="Say what you want. Your agent bargains with the shop’s while you watch, and brings back a receipt. No money moves here."
    >
      <GoalForm choice={choice} catalog={catalog.data} goal={goal} setGoal={setGoal} box={goalBox} />
      {player && <PastTrips />}
      <CatalogPanel
        choice={choice}
        catalog={catalog}
        offsets={offsets}
        setOffsets={setOffsets}
        onChoose={(next) => {
          setChoice(next);
          setOffsets([]);
        }}
        onPick={pick}
      />
    </Page>
  );
}
