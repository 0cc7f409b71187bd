import { Link } from 'wouter';
import type { Habit, Learning, Trend } from '../../shared/protocol/practice.ts';
import { useMe } from '../net/player.ts';
import { useResource } from '../net/resources.ts';
import { Empty, Loaded } from '../ui/states.tsx';
import { dayInWords, percent } from '../ui/words.ts';
import { DrillLink, MarkTitle, Sign } from './marks.tsx';
import { reviewPath } from './paths.ts';
import { shareOf } from './words.ts';

const TRENDS: Record<Trend, [words: string, tone: string]> = {
  growing: ['More often', 'bad'],
  steady: ['No change', ''],
  seen: ['Too soon to tell', ''],
  fading: ['Fading', 'good'],
  gone: ['Gone', 'good'],
};
const LISTED_MATCHES = 6;

const NothingYet = () => (
  <Empty title="Nothing to show yet">
    <p>Finish a drill or any other match. Your mistakes then appear here, and you can watch them fade.</p>
  </Empty>
);

export function Progress() {
  const me = useMe();
  const learning = useResource<Learning>(me.data?.player ? '/api/me/learning' : null);
  // The section is drawn after the browser has looked for the address's anchor.
  const arrive = (section: HTMLElement | null) => {
    if (location.hash === '#progress') section?.scrollIntoView();
  };
  return (
    <section ref={arrive} className="stack" aria-labelledby="progress">
      <h2 id="progress">Your progress</h2>
      <Loaded resource={me}>
        {({ player }) =>
          player ? (
            <Loaded resource={learning}>
              {(loaded) => (loaded.matches.length > 0 ? <Record {...loaded} /> : <NothingYet />)}
            </Loaded>
          ) : (
            <NothingYet />
          )
        }
      </Loaded>
    </section>
  );
}

const Record = ({ matches, habits }: Learning) => (
  <div className="progress">
    <div className="card ruled">
      <div className="progress-row">
        <h3>Mistakes</h3>
        <p className="soft small" hidden={habits.length === 0}>
          A dot for each recent match, the latest on the right. A filled one has the mistake.
        </p>
      </div>
      {habits.length === 0 && <p className="progress-row">The reviews have found none so far.</p>}
      {habits.map((habit) => (
        <HabitRow key={habit.kind} {...habit} />
      ))}
    </div>
    <div className="card ruled">
      <div className="progress-row">
        <h3>Latest reviews</h3>
        <p className="soft small">With your share of the zone.</p>
      </div>
      {matches
        .slice(-LISTED_MATCHES)
        .toReversed()
        .map(({ id, title, createdAt, takings, mistakes, goodMoves }) => {
          const share = shareOf(takings);
          return (
            <Link key={id} href={reviewPath(id)} className="progress-row reviewed">
              <div>
                <strong>{title}</strong>
                <p className="soft small">
                  {dayInWords(createdAt)} · {goodMoves} good, {mistakes} to mend
                </p>
              </div>
              <strong>
                {takings.keptCents < 0
                  ? 'Past limit'
                  : takings.priceCents && share !== undefined
                    ? percent(share)
                    : 'No deal'}
              </strong>
            </Link>
          );
        })}
    </div>
  </div>
);

function HabitRow({ advice, drill, seenIn, trend, ...mark }: Habit) {
  const [words, tone] = TRENDS[trend];
  return (
    <div className="progress-row habit">
      <div className="mark-note">
        <Sign tone={mark.tone} />
        <div>
          <MarkTitle {...mark} />
          {trend !== 'gone' && (
            <p className="soft small">
              {advice} {drill && <DrillLink {...drill} />}
            </p>
          )}
        </div>
      </div>
      <div className="habit-trend">
        <span className={`badge ${tone}`}>{words}</span>
        <span className="sr-only">
          In {seenIn.filter(Boolean).length} of {seenIn.length} matches.
        </span>
        <span className="habit-dots" aria-hidden="true">
          {seenIn.map((seen, place) => (
            <i key={place} className={seen ? 'seen' : undefined} />
          ))}
        </span>
      </div>
    </div>
  );
}
