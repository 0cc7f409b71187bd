import type { Farewell as Screen } from '../../shared/protocol/participation.ts';
import type { Ending } from '../../shared/studies/endings.ts';
import { formatPay } from '../../shared/studies/pay.ts';
import { Prose, Sheet } from './sheet.tsx';

const WORDS: Record<Ending, [title: string, text: string]> = {
  complete: ['Thank you for taking part', 'You have finished, and everything is saved.'],
  'partner-left': [
    'Thank you for taking part',
    'The other side left early. That was not your doing, and you are paid in full.',
  ],
  'technical-fault': [
    'Thank you for taking part',
    'A fault on our side cut a negotiation short. That was not your doing, and you are paid in full.',
  ],
  'no-consent': ['You have not taken part', 'You did not agree, so we have asked you nothing.'],
  'screened-out': [
    'The study ends here',
    'Some answers to the check were not right, so we cannot take you further. Thank you for your time.',
  ],
  'no-partner': [
    'Nobody came in time',
    'We could not find you a partner. We are sorry, and thank you for waiting.',
  ],
  full: ['This study has no place left', 'It is full or closed for now. Thank you for your interest.'],
  'timed-out': ['Your time ran out', 'You were away for too long, so your place has gone to someone else.'],
  withdrawn: [
    'Your data has been erased',
    'You have withdrawn. Your messages and answers are gone from this server, and you keep any bonus that you had earned.',
  ],
};

const RECRUITER_NAMES: Record<string, string> = { prolific: 'Prolific', sona: 'SONA', connect: 'Connect' };
const RETURNED: Ending[] = ['no-consent', 'screened-out', 'full'];

export const Truths = ({ truths }: { truths: string[] }) =>
  truths.length > 0 && (
    <div className="study-callout stack">
      {truths.map((truth) => (
        <p key={truth}>
          <strong>{truth}</strong>
        </p>
      ))}
    </div>
  );

export const SecondChance = () => (
  <p>Now that you know, you can still have your data erased: press Withdraw at the top of the page.</p>
);

const Pay = ({ currency, bonusCents, waitingCents, payCode }: NonNullable<Screen['pay']>) => (
  <p>
    {(bonusCents > 0 || waitingCents === 0) && (
      <>
        Your bonus is <strong>{formatPay(currency, bonusCents)}</strong>.{' '}
      </>
    )}
    {waitingCents > 0 && (
      <>
        You get <strong>{formatPay(currency, waitingCents)}</strong> for waiting.{' '}
      </>
    )}
    {payCode ? (
      <>
        To be paid, send the researcher your payment code: <strong className="study-key">{payCode}</strong>
      </>
    ) : (
      bonusCents + waitingCents > 0 && 'The researcher sends that separately.'
    )}
  </p>
);

export function Farewell({ screen: { ending, code, url, recruiter, pay, debrief } }: { screen: Screen }) {
  const [title, text] = WORDS[ending];
  const site = RECRUITER_NAMES[recruiter];
  return (
    <Sheet title={title}>
      <p>
        {text}{' '}
        {recruiter === 'prolific' && RETURNED.includes(ending) && 'Please return the study on Prolific.'}
      </p>
      {debrief && (
        <>
          <Truths truths={debrief.truths} />
          <Prose text={debrief.text} />
          {ending !== 'withdrawn' && <SecondChance />}
        </>
      )}
      {pay && <Pay {...pay} />}
      {code && (
        <div className="card padded study-code">
          <h2 className="eyebrow">Your completion code</h2>
          <p>{code}</p>
          {ending === 'withdrawn' && (
            <span className="soft small">Use it now. It may not be shown again.</span>
          )}
          {url && (
            <a className="button primary" href={url} rel="noreferrer">
              {site ? `Return to ${site}` : 'Continue'}
            </a>
          )}
        </div>
      )}
    </Sheet>
  );
}
