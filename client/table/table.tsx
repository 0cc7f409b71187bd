import { lazy, Suspense, useState } from 'react';
import { ChartPanel } from '../chart/chart-panel.tsx';
import { Dialog } from '../ui/dialog.tsx';
import { useTitle } from '../ui/page.tsx';
import { useMedia } from '../ui/use-media.ts';
import { Brief } from './brief.tsx';
import { Floor } from './floor.tsx';
import { isMyTurn } from '../../shared/views/seats.ts';
import { announcement } from './sentences.ts';
import { TableHead, type Sheet } from './table-head.tsx';
import { useTable } from './table-context.ts';
import { useHost } from './table-host.ts';
import { TurnBar } from './turn-bar.tsx';
import './table.css';

const Reveal = lazy(() => import('../reveal/reveal.tsx'));
const WaitingRoom = lazy(() => import('./waiting-room.tsx'));
const WorthCard = lazy(() => import('../contracts/worth-card.tsx'));
const TableAids = lazy(() => import('../practice/table-aids.tsx'));
const Gallery = lazy(() => import('../watch/gallery.tsx'));

export function Table({ invites }: { invites: Record<string, string> }) {
  const { view, briefing } = useTable();
  const host = useHost();
  const [sheet, setSheet] = useState<Sheet>();
  const { outcome } = view;
  const usesSheets = useMedia('(width < 48rem)') && !outcome;
  useTitle(isMyTurn(view) ? `Your turn · ${briefing.title}` : briefing.title);

  const gallery = !view.you && !outcome && view.status !== 'waiting' && (
    <Suspense>
      <Gallery />
    </Suspense>
  );

  const brief = (
    <div className="stack">
      {view.you && !host?.uncoached && (
        <Suspense>
          <TableAids view={view} />
        </Suspense>
      )}
      {view.terms && view.you && (
        <Suspense>
          <WorthCard terms={view.terms} valuation={view.you.valuation} />
        </Suspense>
      )}
      <Brief />
    </div>
  );

  return (
    <div className={`table ${view.mode === 'single' ? 'single' : 'market'} ${view.status}`}>
      <TableHead openSheet={usesSheets ? setSheet : undefined} />
      {!usesSheets && (
        // oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- it scrolls, so keys must reach it
        <section className="table-aside" aria-label={outcome ? 'Result' : 'Brief'} tabIndex={0}>
          {gallery}
          {outcome ? (
            <Suspense>
              <Reveal outcome={outcome} />
            </Suspense>
          ) : (
            brief
          )}
        </section>
      )}
      {view.status === 'waiting' ? (
        <Suspense>
          <WaitingRoom invites={invites} />
        </Suspense>
      ) : (
        <Floor bar={!outcome && <TurnBar />} />
      )}
      {!usesSheets && <ChartPanel />}
      {usesSheets && sheet && (
        <Dialog title={sheet} onClose={() => setSheet(undefined)}>
          {sheet === 'Stakes' ? gallery : sheet === 'Brief' ? brief : <ChartPanel />}
        </Dialog>
      )}
      <p className="sr-only" aria-live="polite" aria-atomic="true">
        {announcement(view)}
      </p>
    </div>
  );
}
