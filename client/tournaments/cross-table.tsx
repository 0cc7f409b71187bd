import { memo, type MouseEvent } from 'react';
import type { TournamentView } from '../../shared/protocol/tournaments.ts';
import type { OpenGames } from './games.tsx';
import { Name } from './marks.tsx';
import './cross-table.css';

/** With more entrants than this, the cells are not buttons, so that the keyboard can get past the table. */
const MOST_WITH_BUTTONS = 12;
/** A lead of this much of the zone gets the deepest colour. */
const FULL_LEAD = 0.5;

export function CrossTable({ view, onOpen }: { view: TournamentView; onOpen: OpenGames }) {
  const { standings, entrants, crossTable } = view;
  const order = standings.map(({ entrant }) => entrant).filter((place) => !entrants[place]?.withdrawn);
  // A large table keeps the order of the draw until the end, or every cell would move with each result.
  if (order.length > MOST_WITH_BUTTONS && view.status !== 'finished') order.sort((one, other) => one - other);
  const open = ({ target }: MouseEvent) => {
    const cell = (target as Element).closest<HTMLTableCellElement>('td.met');
    const row = cell?.closest('tr');
    if (cell && row)
      onOpen({ entrant: order[row.sectionRowIndex] ?? 0, opponent: order[cell.cellIndex - 1] });
  };
  return (
    <section className="stack">
      <h2>Head to head</h2>
      {/* oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- it scrolls */}
      <section className="card scrolls" tabIndex={0} aria-label="Cross-table">
        {/* oxlint-disable-next-line jsx-a11y/click-events-have-key-events, jsx-a11y/no-noninteractive-element-interactions -- its buttons' clicks bubble here */}
        <table
          className={order.length > MOST_WITH_BUTTONS ? 'cross-table dense' : 'cross-table'}
          onClick={open}
        >
          <thead>
            <tr>
              <th scope="col">
                <span className="sr-only">Entrant</span>
              </th>
              {order.map((place, index) => (
                <th key={place} scope="col" title={entrants[place]?.name}>
                  {index + 1}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {order.map((place, index) => (
              <tr key={place}>
                <th scope="row">
                  <span className="entrant">
                    <span className="soft">{index + 1}</span> <Name entrant={entrants[place]} />
                  </span>
                </th>
                {order.map((other) => (
                  <Cell
                    key={other}
                    self={other === place}
                    own={crossTable[place]?.[other] ?? null}
                    theirs={crossTable[other]?.[place] ?? 0}
                    against={order.length > MOST_WITH_BUTTONS ? undefined : entrants[other]?.name}
                  />
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </section>
      <p className="soft small">
        The row’s mean share against the column, in percent. Choose a cell for its matches.
      </p>
    </section>
  );
}

interface CellProps {
  self: boolean;
  own: number | null;
  theirs: number;
  against: string | undefined;
}

const Cell = memo(function Cell({ self, own, theirs, against }: CellProps) {
  if (self || own === null) return <td className={self ? 'self' : undefined} aria-label="None" />;
  const figure = String(Math.round(own * 100)).replace('-', '−');
  const depth = Math.round(Math.min(1, Math.abs(own - theirs) / FULL_LEAD) * 35);
  const background = `color-mix(in srgb, var(${own > theirs ? '--accent' : '--danger'}) ${depth}%, transparent)`;
  return (
    <td className="met" style={{ background }}>
      {against ? <button aria-label={`${figure}% against ${against}`}>{figure}</button> : figure}
    </td>
  );
});
