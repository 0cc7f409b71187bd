import type { FullReview, Wording } from '../../shared/protocol/practice.ts';
import { isRefusal } from '../../shared/protocol/refusal.ts';
import { call } from '../net/http.ts';
import { useAction } from '../net/use-action.ts';
import { matchPath } from '../table/match-api.ts';
import { Refused } from '../ui/states.tsx';
import { Suggestion } from './marks.tsx';

export function WordingCard({ full, onAnswer }: { full: FullReview; onAnswer: (wording: Wording) => void }) {
  const { match, wording, review } = full;
  const ask = useAction(async () => {
    const answer = await call<Wording>('POST', `${matchPath(match.id)}/wording`);
    return isRefusal(answer) ? answer : onAnswer(answer);
  });
  if (!wording) return null;
  const { model, comments } = wording;
  return (
    <section className="card coach-card stack small" aria-label="Your wording" aria-live="polite">
      <h2 className="eyebrow">Your wording</h2>
      {comments?.map(({ index, kind, comment, rewrite }) => (
        <div key={`${index} ${kind}`} className="stack">
          <p dir="auto">
            <strong>
              Round {match.messages[index]?.round}: {review.marks.find((mark) => mark.kind === kind)?.title}
            </strong>
            <br />
            {comment}
          </p>
          {rewrite && <Suggestion label="Try">{rewrite}</Suggestion>}
        </div>
      ))}
      <p className="soft">
        {comments
          ? `Written by ${model}, a language model. It can be wrong, and changes no mark.`
          : `${model} can comment on how you put things. It is sent your marked messages, without your name.`}
      </p>
      {!comments && (
        <button className="button" aria-disabled={ask.busy} onClick={() => ask.run()}>
          {ask.busy ? 'Reading your messages…' : 'Ask for comments'}
        </button>
      )}
      <Refused failure={ask.failure} />
    </section>
  );
}
