import { valueOf } from '../../shared/engine/offer.ts';
import { stakeIn } from '../../shared/engine/table.ts';
import { roleOf } from '../../shared/engine/thread.ts';
import { formatMoney } from '../../shared/price/money.ts';
import { describeTerms, formatGain } from '../../shared/price/terms/describe.ts';
import type { Message, View } from '../../shared/protocol/match.ts';
import type { FullReview, ReviewedTurn, SuggestedMove } from '../../shared/protocol/practice.ts';
import { useSitDown } from '../setup/use-start-match.ts';
import { matchPath } from '../table/match-api.ts';
import { nameOf, isSeated } from '../../shared/views/seats.ts';
import { Icon } from '../ui/icon.tsx';
import { Refused } from '../ui/states.tsx';
import { MarkNote, Suggestion } from './marks.tsx';
import { ACTIONS, marksOn, tabId, type AtTurn } from './turns.ts';

function Said({ view, who, move, side }: { view: View; who: string; move: SuggestedMove; side: string }) {
  const { priceCents, terms, text, to } = move;
  const worth = priceCents && terms && isSeated(view) && valueOf(stakeIn(view), { priceCents, terms });
  const whom = view.mode !== 'single' && to !== view.you?.seat && (
    <span className="soft">to {nameOf(view, to)}</span>
  );
  return (
    <div className={`turn-said ${side}`}>
      <p className="row small">
        <strong>{who}</strong>{' '}
        {priceCents && <span className="tag">{formatMoney(priceCents, view.currency)}</span>} {whom}
      </p>
      {view.terms && terms && typeof worth === 'number' && (
        <p className="small soft">
          With {describeTerms(view.terms, terms)}. Worth <strong>{formatGain(worth, view.currency)}</strong>{' '}
          to you.
        </p>
      )}
      {text && <p dir="auto">{text}</p>}
    </div>
  );
}

/** My turn, after all that I heard or remarked since the one before. The last turn has its answer too. */
function exchangeAt({ match, turns, review: { seat } }: FullReview, step: number): [Message, number][] {
  const start = (turns[step - 1]?.indexes.at(-1) ?? -1) + 1;
  const end = turns[step + 1] ? (turns[step]?.indexes.at(-1) ?? 0) : Infinity;
  return match.messages.flatMap((message, index): [Message, number][] =>
    index >= start && index <= end && (message.from === seat || message.to === seat)
      ? [[message, index]]
      : [],
  );
}

export function TurnPanel({ full, step, onStep }: AtTurn) {
  const { match: view, review, turns, wording } = full;
  const { indexes, tactician } = turns[step] as ReviewedTurn;
  const retry = useSitDown<{ index?: number }>(`${matchPath(view.id)}/branches`);
  const againstPeople = view.seats.some(({ seat, agent }) => seat !== review.seat && !agent);
  const stepper = (by: number, label: string) => (
    <button
      className="button square"
      aria-label={label}
      aria-disabled={!turns[step + by]}
      onClick={() => turns[step + by] && onStep(step + by)}
    >
      <Icon name="back" />
    </button>
  );

  return (
    <div id="turn-panel" className="turn-panel stack" role="tabpanel" aria-labelledby={tabId(step)}>
      <div className="row spread">
        <div className="row steppers">
          {stepper(-1, 'Previous turn')}
          {stepper(1, 'Next turn')}
        </div>
        <button
          className="button primary"
          aria-disabled={retry.busy}
          onClick={() => retry.run({ index: indexes[0] })}
        >
          <Icon name="again" size={16} /> Retry from here
        </button>
      </div>
      <Refused failure={retry.failure} />
      {againstPeople && (
        <p className="soft small">In a retry, Tactician Bot takes over from the other players.</p>
      )}
      {exchangeAt(full, step).map(([message, index]) => {
        const who =
          message.delegated && message.from === review.seat ? 'Your agent' : nameOf(view, message.from);
        return (
          <div key={index} className="stack">
            <Said
              view={view}
              who={`${who} ${ACTIONS[message.action].did}`}
              move={message}
              side={roleOf(message.from)}
            />
            {marksOn([index], review.marks).map((mark) => {
              const remark = wording?.comments?.find(
                (comment) => comment.index === index && comment.kind === mark.kind,
              );
              return (
                <MarkNote key={mark.kind} mark={mark}>
                  {remark && <Suggestion label={wording?.model ?? ''}>{remark.comment}</Suggestion>}
                </MarkNote>
              );
            })}
          </div>
        );
      })}
      {marksOn(indexes, review.marks).length === 0 && (
        <p className="soft small">Nothing to fault or to praise in this turn.</p>
      )}
      {tactician && (
        <section className="alternative stack" aria-label="What Tactician Bot would do">
          <h3 className="eyebrow">Tactician Bot, knowing only what you knew</h3>
          {tactician.moves.map((move) => (
            <Said
              key={move.to}
              view={view}
              who={ACTIONS[move.action].name}
              move={{ ...move, text: '' }}
              side={roleOf(review.seat)}
            />
          ))}
          <p className="soft small">
            <q>{tactician.note}</q>
          </p>
        </section>
      )}
    </div>
  );
}
