import { useRef, useState } from 'react';
import { asImage } from '../../chart/as-image.ts';
import { DotChart } from '../../../shared/charts/dot-chart.tsx';
import { useRoom } from '../../../shared/charts/use-room.ts';
import { saveFile } from '../../ui/save-file.ts';
import type { Plot } from './plot.ts';

async function saveTable({ title, headings, rows }: Plot) {
  const { stringify } = await import('csv-stringify/browser/esm/sync');
  const csv = stringify([headings, ...rows.map(({ cells }) => cells)], {
    escape_formulas: true,
    cast: { number: (value) => ({ value: String(value), escape_formulas: false }) },
  });
  saveFile(`${title}.csv`, new Blob(['\ufeff', csv], { type: 'text/csv' }));
}

interface Props {
  plot: Plot;
  picked: string[];
  onPick: (matchId: string) => void;
}

function Rows({ plot: { title, headings, rows }, onPick }: Omit<Props, 'picked'>) {
  return (
    <section className="board debrief-rows" aria-label={`${title}, as a table`}>
      <table>
        <thead>
          <tr>
            {[...headings, 'Transcript'].map((heading) => (
              <th key={heading}>{heading}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map(({ id, cells }, index) => (
            <tr key={index}>
              {cells.map((cell, column) => (
                <td key={column}>{cell?.toLocaleString('en-US')}</td>
              ))}
              <td>
                <button className="text-button" onClick={() => onPick(id)}>
                  Open
                </button>
              </td>
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}

export function PlotCard({ plot, picked, onPick }: Props) {
  const chart = useRef<SVGSVGElement>(null);
  const [size, measure] = useRoom();
  const [asTable, setAsTable] = useState(false);
  async function saveImage() {
    const image = chart.current && (await asImage(chart.current, plot.title));
    if (image) saveFile(`${plot.title}.png`, image);
  }
  return (
    <section className="card debrief-plot">
      <div className="row spread">
        <h2>{plot.title}</h2>
        <div className="debrief-tools">
          <button className="button quiet" onClick={() => setAsTable(!asTable)}>
            {asTable ? 'As a chart' : 'As a table'}
          </button>
          <button className="button quiet" disabled={asTable} onClick={saveImage}>
            Save image
          </button>
          <button className="button quiet" onClick={() => saveTable(plot)}>
            Save table
          </button>
        </div>
      </div>
      <p className="soft">{plot.note}</p>
      {asTable ? (
        <Rows plot={plot} onPick={onPick} />
      ) : (
        <div ref={measure} className="chart-box">
          {size && size.width > 0 && (
            <DotChart
              ref={chart}
              figure={plot.figure}
              title={plot.title}
              picked={picked}
              onPick={onPick}
              {...size}
            />
          )}
        </div>
      )}
    </section>
  );
}
