import { useState } from 'react';
import { ChartBox } from '../../../../shared/charts/chart-box.tsx';
import { plotOf } from '../../../../shared/charts/plot.ts';
import { roleOf } from '../../../../shared/engine/thread.ts';
import { formatMoney } from '../../../../shared/price/money.ts';
import { describeOffer } from '../../../../shared/price/terms/describe.ts';
import type { Message } from '../../../../shared/protocol/match.ts';
import { VERBS } from '../../../../shared/review/words.ts';
import { seatTitle } from '../../../../shared/views/seats.ts';
import { counted } from '../../format.ts';
import { ENDINGS, type ReportData, type Transcript } from './data.ts';

export function TranscriptRow({ match, names }: { match: Transcript; names: ReportData['names'] }) {
  const [open, setOpen] = useState(false);
  const { task, title, repeat, buyer, seller, ending, outcome } = match;
  const who = buyer === seller ? names[buyer] : `${names[buyer]} buys from ${names[seller]}`;
  return (
    <details onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>
        <span className="what">
          {title}
          <span className="sub">
            {[task, who, repeat > 1 && `repeat ${repeat}`].filter(Boolean).join(' · ')}
          </span>
        </span>
        <span className={`tag ended-${ending}`}>{ENDINGS[ending]}</span>
        <span className="score">
          {outcome.scores?.global.toFixed(1) ?? '–'}
          <span className="sub">{counted(outcome.rounds, 'round')}</span>
        </span>
      </summary>
      {open && <Story match={match} />}
    </details>
  );
}

function Story({ match }: { match: Transcript }) {
  const {
    id,
    seats,
    terms,
    currency,
    messages,
    outcome: { reason, scores },
    fault,
  } = match;
  const limits = seats.map(
    ({ seat, limitCents = 0 }) => `${seatTitle(seats, seat)}: ${formatMoney(limitCents, currency)}`,
  );
  return (
    <div className="transcript">
      <p>
        {reason} {fault}{' '}
        {scores && `SellerScore ${scores.seller.toFixed(1)}, BuyerScore ${scores.buyer.toFixed(1)}.`}
      </p>
      <p className="note">
        {terms ? 'Limits, on the listing’s terms.' : 'Limits (dashed).'} {limits.join(', ')}. Match {id}.
      </p>
      {[...new Set(messages.map(({ leg }) => leg))].map((leg) => (
        <div key={leg ?? 0}>
          {leg && <h3>Part {leg}</h3>}
          {!terms && <ChartBox plot={plotOf(match, leg, false)} inline={match.mode !== 'single'} />}
          <ol>
            {messages.map(
              (message, index) =>
                message.leg === leg && <Bubble key={index} match={match} message={message} />,
            )}
          </ol>
        </div>
      ))}
    </div>
  );
}

function Bubble({ match, message }: { match: Transcript; message: Message }) {
  const { round, from, to, action, priceCents, terms, text, note, interventions = [] } = message;
  return (
    <li className={`said by-${roleOf(from)}`}>
      <div className="who">
        <span className={roleOf(from)}>{seatTitle(match.seats, from)}</span> to {seatTitle(match.seats, to)} ·
        round {round} ·{' '}
        <strong>
          {action === 'talk' ? 'names no price' : VERBS[action]}{' '}
          {priceCents && describeOffer(match, { priceCents, terms })}
        </strong>
      </div>
      <p>{text}</p>
      {note && <p className="aside">Private note: {note}</p>}
      {interventions.map(({ kind, detail }, index) => (
        <p key={index} className="aside stepped-in">
          {kind}: {detail}
        </p>
      ))}
    </li>
  );
}
