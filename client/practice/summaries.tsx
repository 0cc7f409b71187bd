import { formatMoney } from '../../shared/price/money.ts';
import type { FullReview, Mark, Tone } from '../../shared/protocol/practice.ts';
import { roleOf, surplus } from '../../shared/engine/thread.ts';
import { useSitDown } from '../setup/use-start-match.ts';
import { Icon } from '../ui/icon.tsx';
import { Refused } from '../ui/states.tsx';
import { counted } from '../ui/words.ts';
import { AwayLink } from './away-link.tsx';
import { DrillLink, Goals, MarkNote, Sign, TONES } from './marks.tsx';
import { drillPath, reviewPath } from './paths.ts';
import { dealInWords } from './words.ts';

// The parts of a review that both the reveal and the review's own page show.

export const Tally = ({ marks }: { marks: Mark[] }) => (
  <ul className="row tally small">
    {(Object.keys(TONES) as Tone[]).map((tone) => {
      const count = marks.filter((mark) => mark.tone === tone).length;
      return (
        count > 0 && (
          <li key={tone}>
            <Sign tone={tone} /> {counted(count, TONES[tone].noun)}
          </li>
        )
      );
    })}
  </ul>
);

export function Focus({ review, focus, verdict }: FullReview) {
  const [lesson] = review.lessons;
  const drill = focus?.drill?.id === verdict?.id ? undefined : focus?.drill;
  return (
    <>
      <h2 className="eyebrow">Work on this next</h2>
      {lesson && focus ? (
        <MarkNote mark={{ ...lesson, better: undefined }}>
          <p className="soft small">
            {focus.advice} {drill && <DrillLink {...drill} />}
          </p>
        </MarkNote>
      ) : (
        <p>
          The review found no mistake. Try <AwayLink href="/learn">a drill or a harder counterpart</AwayLink>.
        </p>
      )}
    </>
  );
}

export function VerdictCard({ verdict }: FullReview) {
  const again = useSitDown<object>(`/api/drills/${verdict?.id}`);
  if (!verdict) return null;
  const { title, passed, goals, next } = verdict;
  return (
    <section className="card coach-card stack small" aria-label="Drill">
      <header>
        <h2>{title}</h2>
        <span className={passed ? 'badge good' : 'badge bad'}>{passed ? 'Passed' : 'Not yet'}</span>
      </header>
      <Goals goals={goals} />
      <div className="row">
        {passed && (
          <AwayLink href={next ? drillPath(next.id) : '/learn'} className="button primary">
            {next ? 'Next drill' : 'See your progress'} <Icon name="next" size={16} />
          </AwayLink>
        )}
        <button
          className={passed ? 'button' : 'button primary'}
          aria-disabled={again.busy}
          onClick={() => again.run({})}
        >
          <Icon name="again" size={16} /> Try again
        </button>
      </div>
      <Refused failure={again.failure} />
    </section>
  );
}

export function RetryCard({ original, review: { takings } }: FullReview) {
  if (!original) return null;
  const gain = takings.keptCents - original.takings.keptCents;
  return (
    <section className="card coach-card stack" aria-label="Your retry">
      <h2>
        {gain === 0
          ? 'The same result as before'
          : `${formatMoney(Math.abs(gain), takings.currency)} ${gain > 0 ? 'better' : 'worse'} than before`}
      </h2>
      <p className="soft small">
        Then: {dealInWords(original.takings)}. Now: {dealInWords(takings)}.{' '}
        <AwayLink href={reviewPath(original.id)}>Back to the first review</AwayLink>
      </p>
    </section>
  );
}

export function SheetCard({ match, preparation, review: { seat, takings, habits, marks } }: FullReview) {
  if (!preparation) return null;
  const { targetCents, openingCents, guessCents } = preparation;
  const dealCents = takings.contract?.listedCents ?? takings.priceCents;
  const ahead = dealCents === null ? null : surplus(roleOf(seat), targetCents, dealCents);
  const rows: [string, number | undefined, string][] = [
    [
      'Opening',
      openingCents,
      habits.openingCents ? formatMoney(habits.openingCents, takings.currency) : 'None',
    ],
    ['Target', targetCents, dealCents === null ? 'No deal' : formatMoney(dealCents, takings.currency)],
    ['Their limit', guessCents, formatMoney(takings.theirLimitCents, takings.currency)],
  ];
  return (
    <section className="card coach-card stack small" aria-label="Your plan">
      <h2 className="eyebrow">Your plan against what happened</h2>
      <table>
        <thead>
          <tr>
            <td aria-hidden="true" />
            <th scope="col">Planned</th>
            <th scope="col">Happened</th>
          </tr>
        </thead>
        <tbody>
          {rows.map(([name, planned, happened]) => (
            <tr key={name}>
              <th scope="row">{name}</th>
              <td>{planned ? formatMoney(planned, takings.currency) : 'No guess'}</td>
              <td>{happened}</td>
            </tr>
          ))}
        </tbody>
      </table>
      {match.terms && (
        <p className="soft">Each is the price that would be as good to you on the listing’s terms.</p>
      )}
      {ahead !== null && (
        <p>
          {ahead === 0
            ? 'You hit your target exactly.'
            : `You ${ahead > 0 ? 'beat' : 'missed'} your target by ${formatMoney(Math.abs(ahead), takings.currency)}.`}
        </p>
      )}
      {marks.map((mark) => mark.index === null && <MarkNote key={mark.kind} mark={mark} />)}
    </section>
  );
}
