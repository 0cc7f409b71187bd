import { useEffect } from 'react';
import { Link, useParams } from 'wouter';
import type { Trip } from '../../shared/protocol/shop.ts';
import { ChartPanel } from '../chart/chart-panel.tsx';
import { useResource } from '../net/resources.ts';
import { MatchPage } from '../table/match-page.tsx';
import { TableContext, useTable } from '../table/table-context.ts';
import { Icon } from '../ui/icon.tsx';
import { useTitle } from '../ui/page.tsx';
import { Loaded } from '../ui/states.tsx';
import { Conversation } from './conversation.tsx';
import { OrderCard, Result } from './order-card.tsx';
import { charted, watched } from './views.ts';
import './trip.css';

export default function TripPage() {
  const { id = '' } = useParams();
  const trip = useResource<{ trip: Trip }>(`/api/shop/trips/${encodeURIComponent(id)}`);
  return (
    <Loaded page resource={trip}>
      {(data) => (
        <MatchPage id={id}>
          <TripTable trip={data.trip} reload={trip.mutate} />
        </MatchPage>
      )}
    </Loaded>
  );
}

function TripTable({ trip: { order, outcome }, reload }: { trip: Trip; reload: () => unknown }) {
  const table = useTable();
  const { view } = table;
  const unread = view.outcome !== null && !outcome;
  useEffect(() => {
    if (unread) reload();
  }, [unread, reload]);
  const title = `${order.quantity} × ${(outcome?.receipt ?? order.items[0])?.name}`;
  useTitle(title);

  return (
    <div className={outcome ? 'page trip' : 'page trip open'}>
      <div className="trip-head">
        <Link href="/shop" className="button quiet square" aria-label="Back to the shop">
          <Icon name="back" />
        </Link>
        <h1 className="clip">{title}</h1>
        <span className="badge">
          {view.outcome ? 'Finished' : `Round ${view.round} of ${view.maxRounds}`}
        </span>
      </div>
      <div className="trip-aside stack">
        {outcome && <Result outcome={outcome} order={order} />}
        {!outcome?.receipt && <OrderCard order={order} />}
      </div>
      <TableContext value={{ ...table, view: watched(view) }}>
        <Conversation order={order} view={view} />
      </TableContext>
      <TableContext value={{ ...table, view: charted(watched(view), order.budget.cents) }}>
        <ChartPanel />
      </TableContext>
      <p className="sr-only" aria-live="polite">
        {outcome?.reason}
      </p>
    </div>
  );
}
