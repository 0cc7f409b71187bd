import { useRef, useState } from 'react';
import { Link, useParams } from 'wouter';
import { formatMoney } from '../../shared/price/money.ts';
import type { FullReview, Mark, Review, Wording } from '../../shared/protocol/practice.ts';
import { Art } from '../ui/art.tsx';
import { useTitle } from '../ui/page.tsx';
import { Empty, Loaded } from '../ui/states.tsx';
import { percent } from '../ui/words.ts';
import { Sign } from './marks.tsx';
import { ReviewCharts } from './review-charts.tsx';
import { Focus, RetryCard, SheetCard, Tally, VerdictCard } from './summaries.tsx';
import { TurnPanel } from './turn-panel.tsx';
import { TurnStrip } from './turn-strip.tsx';
import { useReview } from './use-review.ts';
import { WordingCard } from './wording-card.tsx';
import { shareOf, takingsInWords } from './words.ts';
import './review.css';

const NOT_FOR_NOW = ['invalid', 'forbidden', 'unauthorized'];

export default function ReviewPage() {
  const { id = '' } = useParams();
  const resource = useReview(id);
  const { data, error, mutate } = resource;
  useTitle(data ? `Review · ${data.briefing.title}` : 'Review');
  if (error && NOT_FOR_NOW.includes(error.code)) {
    return (
      <div className="page narrow">
        <h1>Review</h1>
        <Empty title="No review to show">
          <p>
            {error.code === 'unauthorized' ? 'A review is for those who played the match.' : error.message}
          </p>
          <Link href={`/match/${id}`} className="button primary">
            Go to the match
          </Link>
        </Empty>
      </div>
    );
  }
  return (
    <Loaded page resource={resource}>
      {(full) => (
        <Reviewed
          key={id}
          full={full}
          onWording={(wording) => void mutate({ ...full, wording }, { revalidate: false })}
        />
      )}
    </Loaded>
  );
}

function Reviewed({ full, onWording }: { full: FullReview; onWording: (wording: Wording) => void }) {
  const { match, briefing, review, turns } = full;
  const [step, setStep] = useState(0);
  const moves = useRef<HTMLElement>(null);
  const lit = match.messages[turns[step]?.indexes[0] ?? 0];
  const lessons = review.lessons.filter(({ index }) => index !== null);

  function show({ index }: Mark): void {
    setStep(
      Math.max(
        0,
        turns.findIndex(({ indexes }) => (indexes.at(-1) ?? 0) >= (index ?? 0)),
      ),
    );
    moves.current?.scrollIntoView({ block: 'nearest' });
  }

  return (
    <div className="page review">
      <header className="review-head">
        <Art name={briefing.scenario} thumb />
        <div>
          <p className="soft small">
            Review · <Link href={`/match/${match.id}`}>{briefing.title}</Link>
          </p>
          <h1>{takingsInWords(review.takings)}</h1>
        </div>
        <Tally marks={review.marks} />
      </header>
      <div className="review-grid">
        <section className="card coach-card stack review-focus" aria-label="What to work on">
          <Focus {...full} />
          {lessons.length > 0 && (
            <div className="row">
              {lessons.map((mark) => (
                <button key={mark.kind} className="button jump" onClick={() => show(mark)}>
                  <Sign tone={mark.tone} /> Round {match.messages[mark.index ?? 0]?.round}: {mark.title}
                </button>
              ))}
            </div>
          )}
        </section>
        <section ref={moves} className="card review-moves" aria-label="Move by move">
          {turns.length === 0 ? (
            <Empty title="You made no move in this match" />
          ) : (
            <>
              <h2 className="eyebrow">Move by move</h2>
              <TurnStrip full={full} step={step} onStep={setStep} />
              <TurnPanel full={full} step={step} onStep={setStep} />
            </>
          )}
        </section>
        <div className="stack review-charts">
          <ReviewCharts view={match} review={review} lit={lit} />
        </div>
      </div>
      <div className="review-more">
        <VerdictCard {...full} />
        <RetryCard {...full} />
        <SheetCard {...full} />
        <HabitsCard {...review} />
        <WordingCard full={full} onAnswer={onWording} />
      </div>
    </div>
  );
}

function HabitsCard({ habits, takings }: Review) {
  const { contract, zoneCents, currency } = takings;
  const share = shareOf(takings);
  const { openedFirst, offers, offersWithReason, questions, givenCents, receivedCents } = habits;
  const rows = [
    [
      contract ? 'Your share of the best joint value' : 'Your share of the zone',
      share === undefined ? 'No zone' : percent(share),
    ],
    ...(contract
      ? [['Lost to both through the terms', formatMoney(zoneCents - contract.jointCents, currency)]]
      : []),
    ['First price named by', openedFirst === null ? 'Nobody' : openedFirst ? 'You' : 'Them'],
    [
      'Your movement against theirs',
      receivedCents > 0 ? `${(Math.max(0, givenCents) / receivedCents).toFixed(1)} to 1` : 'They never moved',
    ],
    ['Offers with a reason (estimate)', `${offersWithReason} of ${offers}`],
    ['Questions asked (estimate)', questions],
  ];
  return (
    <section className="card coach-card stack small" aria-label="In figures">
      <h2 className="eyebrow">In figures</h2>
      <table>
        <tbody>
          {rows.map(([name, value]) => (
            <tr key={name}>
              <th scope="row">{name}</th>
              <td>{value}</td>
            </tr>
          ))}
        </tbody>
      </table>
      <Link href="/learn#progress">See how your habits are changing</Link>
    </section>
  );
}
