import { useCallback, useState, type ComponentProps } from 'react';
import { PriceChart } from './price-chart.tsx';
import './chart.css';

/** A chart that fills the room that the layout gives it. */
export function ChartBox(chart: Omit<ComponentProps<typeof PriceChart>, 'width' | 'height'>) {
  const [size, setSize] = useState<{ width: number; height: number }>();
  const measure = useCallback((box: HTMLDivElement) => {
    const observer = new ResizeObserver(() => {
      // The chart is drawn for 16 px type, and grows with the page's.
      const zoom = parseFloat(getComputedStyle(document.documentElement).fontSize) / 16;
      setSize({ width: box.clientWidth / zoom, height: box.clientHeight / zoom });
    });
    observer.observe(box);
    return () => observer.disconnect();
  }, []);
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
