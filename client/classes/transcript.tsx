import { withoutNames } from '../../shared/classes/names.ts';
import type { Transcript as Answer } from '../../shared/protocol/classes.ts';
import { useResource } from '../net/resources.ts';
import { Bubble } from '../table/bubble.tsx';
import { Loaded } from '../ui/states.tsx';
import { capitalised } from '../ui/words.ts';
import { StillTable } from './still-table.tsx';
import '../table/thread.css';

const FOLLOW_MS = 2000;

function asShown({ match, names }: Answer, named: boolean): Answer['match'] {
  const own = Object.values(names);
  return {
    ...match,
    seats: match.seats.map((seat) =>
      seat.kind === 'human' ? { ...seat, name: (named && names[seat.seat]) || capitalised(seat.role) } : seat,
    ),
    messages: named
      ? match.messages
      : match.messages.map((said) => ({ ...said, text: withoutNames(said.text, own) })),
  };
}

/** A table's messages for staff. Unless `named`, the two students' names are blanked in the messages too. */
export function Transcript({ matchId, named }: { matchId: string; named: boolean }) {
  const transcript = useResource<Answer>(`/api/class-tables/${matchId}`, {
    refreshInterval: (latest) => (latest?.match.outcome ? 0 : FOLLOW_MS),
  });
  return (
    <Loaded resource={transcript}>
      {(answer) => {
        const view = asShown(answer, named);
        return (
          <StillTable view={view} briefing={answer.briefing}>
            {/* oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- it scrolls, so keys must reach it */}
            <div className="class-transcript log-lines" role="log" aria-label="Messages" tabIndex={0}>
              {view.messages.map((message, index) => (
                <Bubble key={index} message={message} near={message.from === 'b1'} pending={false} />
              ))}
              <p className="soft small">
                {view.outcome?.reason ?? (view.messages.length === 0 && 'Nothing has been said yet.')}
              </p>
            </div>
          </StillTable>
        );
      }}
    </Loaded>
  );
}
