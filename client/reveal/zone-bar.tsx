import { qualities } from '../../shared/engine/score.ts';
import { formatMoney } from '../../shared/price/money.ts';
import type { Outcome, Role, View } from '../../shared/protocol/match.ts';
import { SideMark } from '../ui/marks.tsx';
import { percent } from '../ui/words.ts';
import { dealIn, zoneOf } from './parties.ts';

/** Both limits, and how a deal cut the zone between them. */
export function ZoneBar({ view, result }: { view: View; result: Outcome }) {
  const zone = zoneOf(view, result);
  if (!zone || result.status === 'void') return null;
  const deal = dealIn(view, result);
  const shares = deal && qualities(deal);
  const unmade = shares && view.terms ? 1 - shares.buyer - shares.seller : 0;
  const isMine = (role: Role) => view.you?.role === role && (result[role] ?? view.you.seat) === view.you.seat;
  const limit = (role: Role, cents: number) => (
    <p>
      <span className="soft">
        <SideMark side={role} /> {isMine(role) ? 'Your' : role === 'buyer' ? 'Buyer’s' : 'Seller’s'} limit
      </span>
      <strong>{formatMoney(cents, view.currency)}</strong>
    </p>
  );
  return (
    <div>
      {shares && (
        <div className="zone-shares" aria-hidden="true">
          {(['seller', 'buyer'] as const).map((role) => (
            <span key={role} className={role} style={{ flexGrow: shares[role] }}>
              {shares[role] >= 0.15 && percent(shares[role])}
            </span>
          ))}
          {unmade > 0.001 && (
            <span className="unmade" style={{ flexGrow: unmade }}>
              {unmade >= 0.3 ? `${percent(unmade)} missed` : unmade >= 0.15 && percent(unmade)}
            </span>
          )}
        </div>
      )}
      {!shares && zone.highCents > zone.lowCents && (
        <div className="zone-shares unclaimed">
          {formatMoney(zone.highCents - zone.lowCents, view.currency)} between the limits
        </div>
      )}
      <div className="zone-limits">
        {limit('seller', zone.lowCents)}
        {limit('buyer', zone.highCents)}
      </div>
      {view.terms && <p className="soft small">Limits on the {result.terms ? 'agreed' : 'best'} terms.</p>}
    </div>
  );
}
