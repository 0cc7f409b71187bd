import { qualities } from '../../shared/engine/score.ts';
import { formatMoney } from '../../shared/price/money.ts';
import type { Outcome, Role, View } from '../../shared/protocol/match.ts';
import { SideMark } from '../ui/marks.tsx';
import { percent } from '../ui/words.ts';
import { dealOf, zoneOf } from './zone.ts';

/** Both limits, and how a deal cut the zone between them. */
export function ZoneBar({ view, result }: { view: View; result: Outcome }) {
  const zone = zoneOf(view, result);
  if (!zone || result.status === 'void') return null;
  const deal = dealOf(view, result);
  const shares = deal && qualities(deal);
  const isMine = (role: Role) => view.you?.role === role && (result[role] ?? view.you.seat) === view.you.seat;
  const limit = (role: Role, cents: number) => (
    <p>
      <span className="soft">
        <SideMark side={role} /> {isMine(role) ? 'Your' : role === 'buyer' ? 'Buyer’s' : 'Seller’s'} limit
      </span>
      <strong>{formatMoney(cents)}</strong>
    </p>
  );
  return (
    <div className="zone-bar">
      {shares && (
        <div className="zone-shares" aria-hidden="true">
          {(['seller', 'buyer'] as const).map((role) => (
            <span key={role} className={role} style={{ flexGrow: shares[role] }}>
              {shares[role] >= 0.15 && percent(shares[role])}
            </span>
          ))}
        </div>
      )}
      {!shares && zone.highCents > zone.lowCents && (
        <div className="zone-shares unclaimed">
          {formatMoney(zone.highCents - zone.lowCents)} between the limits
        </div>
      )}
      <div className="zone-limits">
        {limit('seller', zone.lowCents)}
        {limit('buyer', zone.highCents)}
      </div>
    </div>
  );
}
