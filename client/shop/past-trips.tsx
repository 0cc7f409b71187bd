import { Link } from 'wouter';
import { formatMoney } from '../../shared/price/money.ts';
import type { Trip, TripList } from '../../shared/protocol/shop.ts';
import { usePages } from '../lists/use-pages.tsx';

export function PastTrips() {
  const { page, pager } = usePages<TripList>('/api/shop/trips');
  const trips = page.data?.trips ?? [];
  if (trips.length === 0) return null;
  return (
    <section className="stack" aria-labelledby="trips-title">
      <h2 id="trips-title">Your trips</h2>
      <ul className="trip-rows card ruled">
        {trips.map((trip) => (
          <li key={trip.id}>
            <TripRow trip={trip} />
          </li>
        ))}
      </ul>
      {pager}
    </section>
  );
}

function TripRow({ trip: { id, order, outcome } }: { trip: Trip }) {
  const receipt = outcome?.receipt;
  return (
    <Link href={`/shop/${id}`}>
      <strong className="clip">
        {order.quantity} × {(receipt ?? order.items[0])?.name}
      </strong>
      {receipt ? (
        <span className="badge good">Deal at {formatMoney(receipt.totalCents, undefined)}</span>
      ) : (
        <span className="badge">{outcome ? 'No deal' : 'Under way'}</span>
      )}
    </Link>
  );
}
