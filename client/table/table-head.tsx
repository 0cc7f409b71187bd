import { Link } from 'wouter';
import { formatMoney } from '../../shared/price/money.ts';
import type { View } from '../../shared/protocol/match.ts';
import { isPredictable, takesPredictions } from '../../shared/review/predictions.ts';
import { Art } from '../ui/art.tsx';
import { Icon } from '../ui/icon.tsx';
import { KeysButton } from './keys-button.tsx';
import { tournamentPath } from './match-api.ts';
import { seatTitle, seesSecrets } from '../../shared/views/seats.ts';
import { CONTESTS } from './sentences.ts';
import { useTable } from './table-context.ts';
import { useHost } from './table-host.ts';
import { standingOffers } from './threads.ts';

export type Sheet = 'Brief' | 'Chart' | 'Stakes';

/** With `openSheet` the brief and the chart are out of sight, so their key figures come up here. */
export function TableHead({ openSheet }: { openSheet?: (sheet: Sheet) => void }) {
  const { view, briefing } = useTable();
  const hosted = useHost() !== undefined;
  const part =
    view.leg && !view.outcome && `Part ${view.leg} of ${view.legs}: ${briefing.legs[view.leg - 1]}`;
  const about = [
    view.you ? seatTitle(view.seats, view.you.seat) : 'Watching',
    part,
    view.rules === 'benchmark' && 'Benchmark rules',
  ];
  return (
    <div className="table-head">
      {!hosted && (
        <Link href="/" className="button quiet square table-back" aria-label="Back to the start page">
          <Icon name="back" />
        </Link>
      )}
      <Art name={briefing.scenario} thumb />
      <div className="table-title">
        <h1 className="clip">{briefing.title}</h1>
        <p className="soft small clip">
          {about.filter(Boolean).join(' · ')} · <ContestName contest={view.contest} />
        </p>
      </div>
      {openSheet ? (
        <>
          <button className="button" onClick={() => openSheet('Brief')}>
            {view.contest?.kind === 'practice' && view.you ? 'Brief & hints' : 'Brief'}
          </button>
          <button className="button" onClick={() => openSheet('Chart')}>
            Chart
          </button>
          <div className="table-strip-row">
            <Strip />
            {!view.you && view.status !== 'waiting' && (isPredictable(view) || seesSecrets(view)) && (
              <button className="button" onClick={() => openSheet('Stakes')}>
                {takesPredictions(view) ? 'Predict' : 'Stakes'}
              </button>
            )}
          </div>
        </>
      ) : (
        !view.outcome && (
          <>
            <Rounds view={view} />
            {view.you && <KeysButton />}
          </>
        )
      )}
    </div>
  );
}

function ContestName({ contest }: Pick<View, 'contest'>) {
  if (!contest) return 'Casual';
  const path = tournamentPath(contest);
  return path ? <Link href={path}>{CONTESTS[contest.kind]}</Link> : CONTESTS[contest.kind];
}

export function Rounds({ view: { round, maxRounds } }: { view: View }) {
  const left = maxRounds - round;
  return (
    <div className="rounds">
      <p className="small">
        <strong>
          Round {round} of {maxRounds}
        </strong>
        <span className={left < 3 ? 'danger' : 'soft'}>{left === 0 ? 'Last round' : `${left} more`}</span>
      </p>
      <div className="round-pips" aria-hidden="true">
        {Array.from({ length: maxRounds }, (_, index) => (
          <i key={index} className={index < round ? 'spent' : undefined} />
        ))}
      </div>
    </div>
  );
}

function Strip() {
  const { view, covered } = useTable();
  const figures: [string, string][] = [];
  if (view.you) {
    const best = standingOffers(view)[0];
    const limit = view.terms
      ? 'Limit, as listed'
      : view.you.role === 'buyer'
        ? 'Pay at most'
        : 'Take at least';
    // A limit holds only on the listed terms, so it cannot stand beside the price of a package.
    const [stake, cents] =
      view.terms && best
        ? [best.gain < 0 && !covered ? 'Past your limit' : 'Leaves you', Math.abs(best.gain)]
        : [limit, view.you.limitCents];
    figures.push(
      [
        view.mode === 'single' ? 'Their offer' : 'Best offer',
        best ? formatMoney(best.cents, view.currency) : 'None yet',
      ],
      [stake, covered ? 'Covered' : formatMoney(cents, view.currency)],
    );
  }
  for (const { seat, limitCents } of !view.you && view.mode === 'single' ? view.seats.toReversed() : [])
    if (limitCents)
      figures.push([
        `${seatTitle(view.seats, seat)}’s ${view.terms ? 'listed ' : ''}limit`,
        formatMoney(limitCents, view.currency),
      ]);
  figures.push(['Round', `${view.round} of ${view.maxRounds}`]);
  return (
    <dl className="table-strip">
      {figures.map(([label, value]) => (
        <div key={label}>
          <dt>{label}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}
