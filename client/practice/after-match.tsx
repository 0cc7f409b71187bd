import type { View } from '../../shared/protocol/match.ts';
import { Icon } from '../ui/icon.tsx';
import { Refused } from '../ui/states.tsx';
import { AwayLink, KeepsPage } from './away-link.tsx';
import { reviewPath } from './paths.ts';
import { Focus, RetryCard, SheetCard, Tally, VerdictCard } from './summaries.tsx';
import { useReview } from './use-review.ts';

/** The review in brief, for the reveal. */
export default function AfterMatch({ view }: { view: View }) {
  const { you, outcome, held, contest } = view;
  const reviewable = you && outcome && outcome.status !== 'void' && !held && contest?.kind !== 'study';
  const { data: full, error } = useReview(reviewable ? view.id : null);
  if (!full) return <Refused failure={error} />;
  if (full.turns.length === 0) return null;
  return (
    <KeepsPage value={contest?.kind === 'class'}>
      <VerdictCard {...full} />
      <RetryCard {...full} />
      <section className="card coach-card stack" aria-label="Your review">
        <AwayLink href={reviewPath(view.id)} className="button">
          Review every move <Icon name="next" size={16} />
        </AwayLink>
        <Tally marks={full.review.marks} />
        <Focus {...full} />
      </section>
      <SheetCard {...full} />
    </KeepsPage>
  );
}
