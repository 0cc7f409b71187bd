import type { ComponentProps } from 'react';
import { PriceChart } from './price-chart.tsx';
import { useRoom } from './use-room.ts';
import './price-chart.css';

/** A chart that fills the room that the layout gives it. */
export function ChartBox(chart: Omit<ComponentProps<typeof PriceChart>, 'width' | 'height'>) {
  const [size, measure] = useRoom();
  return (
    <div ref={measure} className="chart-box">
      {chart.plot.ticks.length === 0 ? (
        <p className="soft small">Prices appear here as they are named.</p>
      ) : (
        size && size.width > 0 && <PriceChart {...chart} {...size} />
      )}
    </div>
  );
}
