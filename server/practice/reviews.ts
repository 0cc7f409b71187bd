import { briefing } from '../../shared/engine/briefing.ts';
import type { FullReview, Mark } from '../../shared/protocol/practice.ts';
import { isRefusal } from '../../shared/protocol/refusal.ts';
import { MARKS, reviewOf, takingsOf, type MarkKind } from '../../shared/review/review.ts';
import type { Services } from '../services.ts';
import { sheetOf } from './aids.ts';
import { drillOf, originalOf } from './contests.ts';
import { drillThatMends, verdictOn } from './course.ts';
import { playsIn, positionsOf } from './positions.ts';
import { findSeated, type Seated } from './seated.ts';
import { tacticianAt } from './tactician.ts';
import type { WordingCoach } from './wording/coach.ts';

async function originalResult(services: Services, { view, player }: Seated): Promise<FullReview['original']> {
  const id = originalOf(view);
  const original = id && (await findSeated(services, id, player));
  return original && !isRefusal(original) ? { id, takings: takingsOf(original.view, view.you.seat) } : null;
}

export async function fullReview(
  services: Services,
  coach: WordingCoach,
  seated: Seated,
): Promise<FullReview> {
  const { match, view } = seated;
  const { seat } = view.you;
  const preparation = await sheetOf(services, seated);
  const review = reviewOf(view, seat, preparation);
  const plays = playsIn(await services.matches.store.eventsOf(view.id));
  const turns = positionsOf(match.state, plays, seat).map(async ({ state, indexes }) => ({
    indexes,
    tactician: await tacticianAt(state, seat),
  }));
  const kind = review.lessons[0]?.kind as MarkKind | undefined;
  const drill = drillOf(view);
  const roundOf = ({ index }: Mark) => (index === null ? 0 : (view.messages[index]?.round ?? 0));
  return {
    marks: review.marks.map((mark) => ({ ...mark, round: roundOf(mark) })),
    match: view,
    briefing: briefing(match.state, seat),
    review,
    turns: await Promise.all(turns),
    preparation: preparation ?? null,
    focus: kind ? { advice: MARKS[kind].advice, drill: drillThatMends(kind) } : null,
    verdict: drill ? verdictOn(drill, view) : null,
    original: await originalResult(services, seated),
    wording: await coach.standing(seated, review),
  };
}
