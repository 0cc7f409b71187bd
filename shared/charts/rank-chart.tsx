import type { ReactNode } from 'react';
import { percentOf } from './scale.ts';

const HUES = 5;

interface Props {
  title: string;
  columns: string[];
  /** In the order of the first column. */
  lines: { label: ReactNode; ranks: number[]; muted?: boolean }[];
}

/** Each entrant's rank in each column, as a line. The server renders it, so the caller loads its style sheet. */
export function RankChart({ title, columns, lines }: Props) {
  const x = (column: number) => percentOf((column + 0.5) / columns.length);
  // Entrants that tie share a rank, but each keeps a row of its own.
  const y = (line: number, column: number) => {
    const own = lines[line]?.ranks[column] ?? 1;
    const tiedAbove = lines.slice(0, line).filter(({ ranks }) => ranks[column] === own).length;
    return percentOf((own + tiedAbove - 0.5) / lines.length);
  };
  return (
    <figure className="rank-chart">
      <figcaption>{title}</figcaption>
      <div className="rank-heads">
        {columns.map((column) => (
          <span key={column}>{column}</span>
        ))}
      </div>
      <div className="rank-labels">
        {lines.map(({ label }, line) => (
          <div key={line}>{label}</div>
        ))}
      </div>
      <div className="rank-lines">
        <svg aria-hidden="true">
          {lines.map(({ ranks, muted }, line) => (
            <g key={line} className={muted ? undefined : `rank-hue${line % HUES}`}>
              {ranks.slice(1).map((_, from) => (
                <line key={from} x1={x(from)} y1={y(line, from)} x2={x(from + 1)} y2={y(line, from + 1)} />
              ))}
              {ranks.map((rank, column) => (
                <g key={column}>
                  <circle cx={x(column)} cy={y(line, column)} r={10} />
                  <text x={x(column)} y={y(line, column)} dy={4}>
                    {rank}
                  </text>
                </g>
              ))}
            </g>
          ))}
        </svg>
      </div>
    </figure>
  );
}
