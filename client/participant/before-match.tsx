import { formatMoney } from '../../shared/price/money.ts';
import type { Brief, ScreenOf } from '../../shared/protocol/participation.ts';
import { Clock } from '../table/clock.tsx';
import { Bullets, Onward, Prose, Sheet } from './sheet.tsx';
import type { Act } from './use-participation.ts';
import { primeChime } from './waiting.tsx';

const STAY = 'Your brief stays within reach. Please stay on this page until the negotiation ends.';

const OwnBrief = ({ brief: { headline, role, limitCents, currency, paragraphs } }: { brief: Brief }) => (
  <div className="card study-brief">
    <div className="study-secret">
      <p>{headline} Only you see this.</p>
      <h2>
        {role === 'buyer' ? 'Pay at most' : 'Take at least'} {formatMoney(limitCents, currency)}
      </h2>
    </div>
    <div className="padded stack">
      <Prose text={paragraphs.join('\n\n')} />
    </div>
  </div>
);

export function BeforeMatch({
  screen: { title, text, notices, brief },
  act,
}: {
  screen: ScreenOf<'before-match'>;
  act: Act;
}) {
  function begin() {
    if (!brief) primeChime();
    return act('next');
  }
  return (
    <Sheet title={title}>
      <Prose text={text} />
      {brief && <OwnBrief brief={brief} />}
      <Bullets
        items={[
          ...notices,
          brief ? STAY : 'You get your role and your private limit once a partner is here.',
        ]}
      />
      <Onward run={begin}>{brief ? 'Begin the negotiation' : 'Find a partner'}</Onward>
    </Sheet>
  );
}

export function Starting({
  screen: { brief, notices, startsAt, ready },
  act,
}: {
  screen: ScreenOf<'starting'>;
  act: Act;
}) {
  return (
    <Sheet title="Read your brief">
      {!ready && (
        <p className="row">
          The negotiation begins when both sides are ready, or in <Clock deadline={startsAt} mine />
        </p>
      )}
      <OwnBrief brief={brief} />
      <Bullets items={[...notices, STAY]} />
      {ready ? (
        <output>You are ready. It begins as soon as the other side is.</output>
      ) : (
        <Onward run={() => act('confirm', { ready: true })}>I am ready</Onward>
      )}
    </Sheet>
  );
}
