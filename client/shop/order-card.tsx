import { Link } from 'wouter';
import { formatMoney } from '../../shared/price/money.ts';
import type { Budget, Order, Receipt, TripOutcome } from '../../shared/protocol/shop.ts';

const SOURCES: Record<Budget['source'], string> = {
  typed: 'The shop’s agent is not told it.',
  derived: 'You named none, so it comes from the list price.',
  raised: 'It comes from the list price.',
};

const Notices = ({ order }: { order: Order }) =>
  order.notices.map((notice) => (
    <p key={notice} className="soft small">
      {notice}
    </p>
  ));

export function OrderCard({ order }: { order: Order }) {
  const {
    goal,
    quantity,
    items: [wanted, cheaper],
    budget,
  } = order;
  return (
    <section className="card padded stack" aria-label="Your order">
      <h2 className="eyebrow">Your order</h2>
      {goal && <p dir="auto">“{goal}”</p>}
      <dl className="sums">
        <div>
          <dt>
            {quantity} × {wanted?.name}
          </dt>
          <dd>{formatMoney((wanted?.listCents ?? 0) * quantity, order.currency)}</dd>
        </div>
        <div className="total">
          <dt>Budget</dt>
          <dd>{formatMoney(budget.cents, order.currency)}</dd>
        </div>
      </dl>
      <p className="soft small">
        {SOURCES[budget.source]}{' '}
        {cheaper && 'It will not reach this item, so the shop will offer a cheaper one.'}
      </p>
      <Notices order={order} />
    </section>
  );
}

export function Result({ outcome, order }: { outcome: TripOutcome; order: Order }) {
  const { receipt, reason, rounds } = outcome;
  return (
    <section className="trip-result card padded stack" aria-label="Result">
      <h2>{receipt ? `Deal at ${formatMoney(receipt.totalCents, order.currency)}` : 'No deal'}</h2>
      {receipt ? <ReceiptLines receipt={receipt} order={order} rounds={rounds} /> : <p>{reason}</p>}
      <div className="row">
        <Link href="/shop" className="button primary">
          Shop again
        </Link>
        {receipt && (
          <a
            className="button"
            href={`/api/shop/trips/${receipt.id}/receipt`}
            download={`receipt-${receipt.id}.json`}
          >
            Save receipt
          </a>
        )}
      </div>
    </section>
  );
}

function ReceiptLines({ receipt, order, rounds }: { receipt: Receipt; order: Order; rounds: number }) {
  const { sku, name, quantity, listCents, subtotalCents, discountPercent, discountCents, totalCents } =
    receipt;
  const spareCents = order.budget.cents - totalCents;
  return (
    <>
      {receipt.insteadOf && (
        <p className="instead small">
          {order.items[0]?.name} was out of reach, so your agent took a cheaper item.
        </p>
      )}
      <dl className="sums">
        <div>
          <dt>
            {quantity} × {name}
            <span className="soft small">
              {sku}, {formatMoney(listCents, order.currency)} each
            </span>
          </dt>
          <dd>{formatMoney(subtotalCents, order.currency)}</dd>
        </div>
        <div>
          <dt>Discount, {discountPercent}%</dt>
          <dd>
            {discountCents > 0 && '−'}
            {formatMoney(discountCents, order.currency)}
          </dd>
        </div>
        <div className="total">
          <dt>Total</dt>
          <dd>{formatMoney(totalCents, order.currency)}</dd>
        </div>
      </dl>
      <p className="soft small">
        {spareCents > 0 ? `${formatMoney(spareCents, order.currency)} under` : 'All of'} your budget of{' '}
        {formatMoney(order.budget.cents, order.currency)}.{' '}
        {receipt.closedBy === 'agent'
          ? `The agents agreed in round ${rounds}.`
          : 'Closed by fallback: the rounds ran out, and code took the best offer that both sides could accept.'}
      </p>
      <Notices order={order} />
    </>
  );
}
