import { memo, useCallback, useState, useSyncExternalStore } from 'react';
import { Link } from 'wouter';
import { formatMoney } from '../../shared/price/money.ts';
import type { View } from '../../shared/protocol/match.ts';
import { plotOf } from '../chart/plot.ts';
import { PriceChart } from '../chart/price-chart.tsx';
import { LiveMatch } from '../table/live-match.ts';
import { SideMark } from '../ui/marks.tsx';
import { Name } from './marks.tsx';
import { useTitles } from './words.ts';
import '../chart/chart.css';

const ignore = () => {};

function progressOf({ outcome, status, round, maxRounds }: View): string {
  if (outcome?.priceCents) return `Deal at ${formatMoney(outcome.priceCents)}`;
  if (outcome) return outcome.status === 'void' ? 'Void' : 'No deal';
  return status === 'paused' ? 'Paused' : `Round ${round} of ${maxRounds}`;
}

/** One running match, small. A player's own limit is left off, since this page may be on a projector. */
export const Tile = memo(function Tile({ id }: { id: string }) {
  const [live] = useState(() => new LiveMatch(id));
  const { view } = useSyncExternalStore(live.subscribe, live.snapshot);
  const titleOf = useTitles();
  const [size, setSize] = useState<{ width: number; height: number }>();
  const measure = useCallback((box: HTMLDivElement) => {
    const observer = new ResizeObserver(() => setSize({ width: box.clientWidth, height: box.clientHeight }));
    observer.observe(box);
    return () => observer.disconnect();
  }, []);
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
      <div ref={measure} className="chart-box">
        {size && size.width > 0 && (
          <PriceChart plot={plot} {...size} inline={false} lit={undefined} onPoint={ignore} />
        )}
      </div>
      <p className="wall-said soft" aria-hidden="true">
        {said && <SideMark side={said.from === 'b1' ? 'buyer' : 'seller'} />} {said?.text}
      </p>
    </Link>
  );
});
