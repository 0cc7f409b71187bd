import { standingOffer } from '../../shared/engine/thread.ts';
import { formatMoney } from '../../shared/price/money.ts';
import type { SeatView } from '../../shared/protocol/match.ts';
import { ChartPanel } from '../chart/chart-panel.tsx';
import { PackageList } from '../contracts/package-list.tsx';
import { ResultCard } from '../reveal/result-card.tsx';
import { SeatBadge } from '../table/seat-badge.tsx';
import { announcement, CONTESTS, limitInWords } from '../table/sentences.ts';
import { TableContext, useTable } from '../table/table-context.ts';
import { Rounds } from '../table/table-head.tsx';
import { threadsOf } from '../table/threads.ts';
import { Transcript } from '../table/transcript.tsx';
import { Art } from '../ui/art.tsx';
import { SideMark } from '../ui/marks.tsx';
import { capitalised } from '../ui/words.ts';
import { PredictionCard } from '../watch/prediction-card.tsx';
import { StakesCard } from '../watch/stakes-card.tsx';
import { asSpectator } from './as-spectator.ts';

/** One match between two seats, laid out for the back of a room. */
export function Stage() {
  const table = useTable();
  return (
    <TableContext value={{ ...table, view: asSpectator(table.view), pending: undefined }}>
      <Scene seated={table.view.you !== null} />
    </TableContext>
  );
}

function Scene({ seated }: { seated: boolean }) {
  const { view, briefing } = useTable();
  const [thread] = threadsOf(view);
  return (
    <div className="tv-stage">
      <div className="table-head">
        <Art name={briefing.scenario} thumb />
        <h1 className="table-title clip">{briefing.title}</h1>
        {view.contest && <span className="badge">{CONTESTS[view.contest.kind]}</span>}
        {view.status === 'paused' && <span className="badge bad">Paused</span>}
        {view.outcome ? <p className="soft">The next match follows shortly</p> : <Rounds view={view} />}
      </div>
      <div className="tv-talk card">
        <div className="tv-sides">
          {view.seats.toReversed().map((seat) => (
            <Side key={seat.seat} seat={seat} />
          ))}
        </div>
        {thread && <Transcript thread={thread} />}
      </div>
      <ChartPanel />
      <div className="tv-cards">
        {view.outcome ? <ResultCard outcome={view.outcome} /> : <StakesCard />}
        {!seated && <PredictionCard />}
      </div>
      <p className="sr-only" aria-live="polite" aria-atomic="true">
        {announcement(view)}
      </p>
    </div>
  );
}

function Side({ seat }: { seat: SeatView }) {
  const { messages, terms, currency } = useTable().view;
  const { priceCents: price, terms: offered } = standingOffer(messages, seat.seat) ?? {};
  return (
    <div className={`tv-side ${seat.role}`}>
      <p className="party">
        <SideMark side={seat.role} /> <strong className="clip">{seat.name}</strong> <SeatBadge seat={seat} />
      </p>
      <p className="tv-price">{price ? formatMoney(price, currency) : 'No offer'}</p>
      <PackageList terms={terms} offered={offered} />
      <p className="small">
        {capitalised(seat.role)} ·{' '}
        {seat.limitCents ? limitInWords(seat.role, seat.limitCents, currency) : 'Limit secret'}
        {terms && seat.limitCents && ' as listed'}
      </p>
    </div>
  );
}
