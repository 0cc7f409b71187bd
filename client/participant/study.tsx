import { useState } from 'react';
import type { Participation, Screen } from '../../shared/protocol/participation.ts';
import { Loading } from '../ui/states.tsx';
import { BeforeMatch, Starting } from './before-match.tsx';
import { Farewell, SecondChance, Truths } from './farewell.tsx';
import { Consent } from './consent.tsx';
import { Questions } from './questions.tsx';
import { Onward, Prose, Sheet, Trouble } from './sheet.tsx';
import { StudyTable } from './study-table.tsx';
import { useParticipation, type Act } from './use-participation.ts';
import { Waiting } from './waiting.tsx';
import { WithdrawDialog } from './withdraw-dialog.tsx';

/** A whole study, from wherever this person is in it. */
export function Study({ receipt, first }: { receipt: string | null; first?: Participation }) {
  const { shown, failure, act } = useParticipation(receipt, first);
  // Not kept in the bar, which is mounted anew when a table opens or closes.
  const [withdrawing, setWithdrawing] = useState(false);
  if (!shown && !failure) return <Loading />;
  if (!shown)
    return (
      <Trouble message={failure?.message ?? ''}>
        <p>
          <a href="/receipt">Enter your receipt code</a>
        </p>
      </Trouble>
    );
  const { screen, at, title, contact, mode, progress } = shown;
  const erased = screen.kind === 'ended' && screen.ending === 'withdrawn';
  const bar = (
    <div className="study-bar">
      <p className="clip">{title}</p>
      {mode === 'preview' && <span className="badge">Preview</span>}
      <progress value={progress} aria-label="Progress through the study" />
      {shown.receipt && !erased && (
        <button className="button quiet" onClick={() => setWithdrawing(true)}>
          Withdraw
        </button>
      )}
    </div>
  );
  const page =
    screen.kind === 'table' ? (
      <StudyTable key={screen.matchId} shown={shown} screen={screen} bar={bar} act={act} />
    ) : (
      <>
        {bar}
        <Step
          key={`${at}/${screen.kind}/${'attempt' in screen && screen.attempt}/${erased}`}
          shown={shown}
          screen={screen}
          act={act}
        />
        <div className="study-foot soft small">
          {failure && (
            <p className="notice" role="alert">
              {failure.message}
            </p>
          )}
          {shown.receipt && (
            <p>
              Your receipt code is <strong className="study-receipt">{shown.receipt}</strong>. Keep it{' '}
              {erased
                ? 'to have the erasure confirmed'
                : 'to go on from another device, or to withdraw later,'}{' '}
              at {location.host}/receipt.
            </p>
          )}
          {contact && <p>Contact: {contact}</p>}
        </div>
      </>
    );
  return (
    <>
      {page}
      {withdrawing && !erased && <WithdrawDialog act={act} onClose={() => setWithdrawing(false)} />}
    </>
  );
}

function Step({
  shown,
  screen,
  act,
}: {
  shown: Participation;
  screen: Exclude<Screen, { kind: 'table' }>;
  act: Act;
}) {
  const next = () => act('next');
  switch (screen.kind) {
    case 'consent':
      return <Consent screen={screen} act={act} />;
    case 'questions':
      return <Questions shown={shown} screen={screen} act={act} />;
    case 'waiting':
      return <Waiting screen={screen} act={act} />;
    case 'ended':
      return <Farewell screen={screen} />;
    case 'starting':
      return <Starting screen={screen} act={act} />;
    case 'before-match':
      return <BeforeMatch screen={screen} act={act} />;
    case 'survey-link':
      return (
        <Sheet title={screen.title}>
          <Prose text={screen.text} />
          <p>
            The next questions are on {new URL(screen.url).host}. When you finish them, you are brought back
            here.
          </p>
          <div className="study-actions">
            <a className="button primary" href={screen.url} rel="noreferrer">
              Open the survey
            </a>
          </div>
        </Sheet>
      );
    default:
      return (
        <Sheet title={screen.title}>
          {screen.kind === 'debrief' && <Truths truths={screen.truths} />}
          <Prose text={screen.text} />
          {screen.kind === 'debrief' && screen.truths.length > 0 && <SecondChance />}
          <Onward run={next}>{screen.kind === 'debrief' ? 'Finish and get my code' : 'Continue'}</Onward>
        </Sheet>
      );
  }
}
