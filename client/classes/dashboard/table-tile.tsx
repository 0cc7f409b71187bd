import { formatMoney } from '../../../shared/price/money.ts';
import { serverNow } from '../../net/http.ts';
import { KindBadge, SideMark } from '../../ui/marks.tsx';
import type { Tile } from './tiles.ts';

function State({ status, outcome, priceCents, gapCents, currency, fault, stuck, since }: Tile) {
  if (outcome === 'agreed')
    return <span className="badge good">Deal at {formatMoney(priceCents ?? 0, currency)}</span>;
  if (outcome) return <span className="badge">{outcome === 'void' ? 'Void' : 'No deal'}</span>;
  if (fault) return <span className="badge bad">Model failed</span>;
  if (stuck) return <span className="badge bad">Stuck {Math.round((serverNow() - since) / 60_000)} min</span>;
  if (status === 'paused') return <span className="badge">Paused</span>;
  return (
    <span className="soft">{gapCents === null ? 'Opening' : `${formatMoney(gapCents, currency)} apart`}</span>
  );
}

export function TableTile({ tile, onOpen }: { tile: Tile; onOpen: () => void }) {
  const { number, round, late, seats, needsHelp, outcome } = tile;
  return (
    <button
      className={`card class-tile${needsHelp ? ' troubled' : ''}${outcome ? ' done' : ''}`}
      onClick={onOpen}
    >
      <span className="tile-line">
        <span className="clip">
          <strong>
            <span className="sr-only">Table </span>#{number}
          </strong>{' '}
          <span className="soft">
            {[!outcome && `round ${round}`, late && 'late'].filter(Boolean).join(', ')}
          </span>
        </span>
        <State {...tile} />
      </span>
      {seats.map(({ role, name, kind, toMove, standIn, offline }) => (
        <span key={role} className={toMove ? 'tile-line to-move' : 'tile-line'}>
          <SideMark side={role} />
          <span className="clip">
            <span className="sr-only">{toMove ? `${role}, to move:` : role} </span>
            {name}
          </span>
          {kind !== 'human' && <KindBadge kind={kind} />}
          {standIn ? (
            <span className="badge">Bot stands in</span>
          ) : (
            offline && <span className="badge bad">Offline</span>
          )}
        </span>
      ))}
    </button>
  );
}
