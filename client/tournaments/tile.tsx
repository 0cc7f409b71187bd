import { memo, useState, useSyncExternalStore } from 'react';
import { Link } from 'wouter';
import { formatMoney } from '../../shared/price/money.ts';
import type { View } from '../../shared/protocol/match.ts';
import type { OwnScenario } from '../../shared/protocol/tournaments.ts';
import { ChartBox } from '../../shared/charts/chart-box.tsx';
import { plotOf } from '../../shared/charts/plot.ts';
import { LiveMatch } from '../table/live-match.ts';
import { SideMark } from '../ui/marks.tsx';
import { Name } from './marks.tsx';
import { useTitles } from './words.ts';

const ignore = () => {};

function progressOf({ outcome, status, round, maxRounds, currency }: View): string {
  if (outcome?.priceCents)
    return `Deal at ${formatMoney(outcome.priceCents, currency)}${outcome.terms ? ' + terms' : ''}`;
  if (outcome) return outcome.status === 'void' ? 'Void' : 'No deal';
  return status === 'paused' ? 'Paused' : `Round ${round} of ${maxRounds}`;
}

/** One running match, small. A player's own limit is left off, since this page may be on a projector. */
export const Tile = memo(function Tile({ id, ownScenarios }: { id: string; ownScenarios: OwnScenario[] }) {
  const [live] = useState(() => new LiveMatch(id));
  const { view } = useSyncExternalStore(live.subscribe, live.snapshot);
  const titleOf = useTitles({ ownScenarios });
  if (!view) return <div className="wall-tile vacant" />;

  const whole = plotOf(view, undefined, true);
  // Five labels do not fit, so the asking price gives way to the limits.
  const plot = whole.zone ? { ...whole, levels: whole.levels.filter(({ kind }) => kind === 'limit') } : whole;
  const said = view.messages.findLast(({ text }) => text);
  return (
    <Link href={`/match/${id}`} className="wall-tile card">
      <div className="wall-tile-head small">
        <span className="soft clip">{titleOf(view.task)}</span>
        <span className={view.outcome?.priceCents ? 'badge good' : 'badge'}>{progressOf(view)}</span>
      </div>
      {view.seats.map((seat) => (
        <div key={seat.seat} className="wall-seat">
          <SideMark side={seat.role} />
          <span className="sr-only">{seat.role}:</span>
          <Name entrant={seat} />
        </div>
      ))}
      <ChartBox plot={plot} inline={false} lit={undefined} onPoint={ignore} />
      <p className="wall-said soft" aria-hidden="true">
        {said && <SideMark side={said.from === 'b1' ? 'buyer' : 'seller'} />} {said?.text}
      </p>
    </Link>
  );
});
