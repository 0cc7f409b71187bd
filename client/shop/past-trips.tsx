import { useState } from 'react';
import { Link } from 'wouter';
import { formatMoney } from '../../shared/price/money.ts';
import type { Trip, TripList } from '../../shared/protocol/shop.ts';
import { Pager } from '../lists/pager.tsx';
import { withQuery } from '../net/http.ts';
import { useResource } from '../net/resources.ts';

export function PastTrips() {
  const [cursors, setCursors] = useState<string[]>([]);
  const { data } = useResource<TripList>(withQuery('/api/shop/trips', { before: cursors.at(-1) }), {
    keepPreviousData: true,
  });
  if (!data || data.trips.length === 0) return null;
  const { trips, next } = data;
  return (
    <section className="stack" aria-labelledby="trips-title">
      <h2 id="trips-title">Your trips</h2>
      <ul className="trip-rows card">
        {trips.map((trip) => (
          <li key={trip.id}>
            <TripRow trip={trip} />
          </li>
        ))}
      </ul>
      <Pager
        labels={['Newer', 'Older']}
        onBack={cursors.length > 0 ? () => setCursors(cursors.slice(0, -1)) : undefined}
        onNext={next && next !== cursors.at(-1) ? () => setCursors([...cursors, next]) : undefined}
      />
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
        <span className="badge good">Deal at {formatMoney(receipt.totalCents)}</span>
      ) : (
        <span className="badge">{outcome ? 'No deal' : 'Under way'}</span>
      )}
    </Link>
  );
}
