import { formatMoney } from '../../shared/price/money.ts';
import type { Trip, TripList } from '../../shared/protocol/shop.ts';
import { usePages } from '../lists/use-pages.tsx';
import { LinkRow } from '../ui/list.tsx';

export function PastTrips() {
  const { page, pager } = usePages<TripList>('/api/shop/trips');
  const trips = page.data?.trips ?? [];
  if (trips.length === 0) return null;
  return (
    <section className="stack" aria-labelledby="trips-title">
      <h2 id="trips-title">Your trips</h2>
      <ul className="trip-rows card ruled">
        {trips.map((trip) => (
          <TripRow key={trip.id} trip={trip} />
        ))}
      </ul>
      {pager}
    </section>
  );
}

function TripRow({ trip: { id, order, outcome } }: { trip: Trip }) {
  const receipt = outcome?.receipt;
  const badge = receipt ? (
    <span className="badge good">Deal at {formatMoney(receipt.totalCents, order.currency)}</span>
  ) : (
    <span className="badge">{outcome ? 'No deal' : 'Under way'}</span>
  );
  const title = `${order.quantity} × ${(receipt ?? order.items[0])?.name}`;
  return <LinkRow href={`/shop/${id}`} title={title} badge={badge} />;
}
