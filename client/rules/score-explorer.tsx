import { useState } from 'react';
import { score } from '../../shared/engine/score.ts';
import { formatMoney } from '../../shared/price/money.ts';
import { capitalised, counted, points } from '../ui/words.ts';

const LIMITS = { sellerLimitCents: 30_000, buyerLimitCents: 50_000 };

export function ScoreExplorer() {
  const [priceCents, setPrice] = useState(38_000);
  const [rounds, setRounds] = useState(4);
  const scores = score({ ...LIMITS, priceCents }, rounds);
  return (
    <div className="card padded stack">
      <p>
        <strong>Try it.</strong> The seller would take {formatMoney(LIMITS.sellerLimitCents, undefined)}, and
        the buyer would pay {formatMoney(LIMITS.buyerLimitCents, undefined)}.
      </p>
      <div className="fields">
        <label className="field">
          <span className="field-label">A deal at {formatMoney(priceCents, undefined)}</span>
          <input
            type="range"
            min={26_000}
            max={54_000}
            step={500}
            value={priceCents}
            aria-valuetext={formatMoney(priceCents, undefined)}
            onChange={(event) => setPrice(event.target.valueAsNumber)}
          />
        </label>
        <label className="field">
          <span className="field-label">After {counted(rounds, 'round')}</span>
          <input
            type="range"
            min={1}
            max={20}
            value={rounds}
            onChange={(event) => setRounds(event.target.valueAsNumber)}
          />
        </label>
      </div>
      <output className="explored">
        {(['buyer', 'seller', 'global'] as const).map((name) => (
          <span key={name} className={name}>
            <strong>{points(scores[name])}</strong> {capitalised(name)}
          </span>
        ))}
      </output>
    </div>
  );
}
