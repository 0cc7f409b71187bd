import type { ReactNode } from 'react';
import { along, percentOf } from './scale.ts';

export interface Estimate {
  mean: number;
  low?: number;
  high?: number;
}

export type Shape = 'dot' | 'square' | 'ring';

export function Point({ shape = 'dot', x }: { shape?: Shape; x: string }) {
  if (shape === 'square') return <rect x={x} y="50%" width={9} height={9} transform="translate(-4.5 -4.5)" />;
  return (
    <circle
      cx={x}
      cy="50%"
      r={5}
      {...(shape === 'ring' && { fill: 'var(--surface)', stroke: 'currentColor', strokeWidth: 2 })}
    />
  );
}

interface Props {
  estimate: Estimate;
  axis: { low: number; high: number };
  shape?: Shape;
  className?: string;
  /** Drawn behind it. */
  children?: ReactNode;
}

/** A point at the mean, on a line that is its interval, in the colour of the text. */
export function Interval({
  estimate: { mean, low = mean, high = mean },
  axis,
  shape,
  className,
  children,
}: Props) {
  const x = (value: number) => percentOf(along(axis, value));
  return (
    <svg className={className} overflow="visible" fill="currentColor" aria-hidden="true">
      {children}
      {low < high && (
        <line
          className="whisker"
          x1={x(low)}
          x2={x(high)}
          y1="50%"
          y2="50%"
          stroke="currentColor"
          strokeWidth={2}
          strokeLinecap="round"
        />
      )}
      <Point shape={shape} x={x(mean)} />
    </svg>
  );
}
