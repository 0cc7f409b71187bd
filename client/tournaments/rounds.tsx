import type { MeetingView, TournamentView } from '../../shared/protocol/tournaments.ts';
import type { OpenGames } from './games.tsx';
import { Name } from './marks.tsx';
import { share } from './words.ts';

const LAST_ROUNDS = ['Final', 'Semi-finals', 'Quarter-finals'];

/** A knockout's bracket, or a Swiss's pairings, a column a round. */
export function Rounds({ view, onOpen }: { view: TournamentView; onOpen: OpenGames }) {
  const { meetings, progress, plan } = view;
  const knockout = plan.format === 'knockout';
  const count = knockout ? progress.rounds : (meetings.at(-1)?.round ?? 0);
  const inRound = (round: number) => meetings.filter((meeting) => meeting.round === round);
  const title = knockout ? 'Bracket' : 'Pairings';

  /** A round that is not drawn yet already shows who has gone through to it. */
  function columnOf(round: number): MeetingView[] {
    if (inRound(round).length > 0) return inRound(round);
    const through = inRound(round - 1).map(({ winner }) => winner);
    return Array.from({ length: 2 ** (count - round) }, (_, index) => {
      const pair = [through[index * 2] ?? null, through[index * 2 + 1] ?? null];
      return { round, pair, shares: null, state: 'playing', winner: null };
    });
  }

  return (
    <section className="stack">
      <h2>{title}</h2>
      <section
        className={knockout ? 'scrolls round-columns bracket' : 'scrolls round-columns'}
        // oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- it scrolls
        tabIndex={0}
        aria-label={title}
      >
        {Array.from({ length: count }, (_, index) => (
          <div key={index}>
            <h3 className="eyebrow">
              {(knockout && LAST_ROUNDS[count - index - 1]) || `Round ${index + 1}`}
            </h3>
            <ol>
              {columnOf(index + 1).map((meeting, table) => (
                <li key={table}>
                  <Meeting view={view} meeting={meeting} onOpen={onOpen} />
                </li>
              ))}
            </ol>
          </div>
        ))}
      </section>
    </section>
  );
}

function Meeting({
  view,
  meeting,
  onOpen,
}: {
  view: TournamentView;
  meeting: MeetingView;
  onOpen: OpenGames;
}) {
  const { pair, shares, state, winner } = meeting;
  const sides = pair.map((place, side) => {
    const won = place !== null && place === winner;
    return (
      <span key={side} className={won ? 'meeting-side won' : 'meeting-side'}>
        {place === null ? (
          <span className="soft">{state === 'bye' ? 'Bye' : 'To be decided'}</span>
        ) : (
          <Name entrant={view.entrants[place]} />
        )}
        {won && <span className="sr-only">won</span>}
        <span>{shares ? share(shares[side]) : state === 'walkover' && !won && 'Withdrew'}</span>
      </span>
    );
  });
  if (!shares) return <div className="card meeting">{sides}</div>;
  return (
    <button
      className="card meeting"
      onClick={() => onOpen({ entrant: pair[0] ?? 0, opponent: pair[1] ?? 0 })}
    >
      {sides}
    </button>
  );
}
