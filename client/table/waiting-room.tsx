import { useRef, useState } from 'react';
import { call } from '../net/http.ts';
import { useAction } from '../net/use-action.ts';
import { Dots, SideMark } from '../ui/marks.tsx';
import { Refused } from '../ui/states.tsx';
import { matchPath } from './match-api.ts';
import { seatTitle } from './seats.ts';
import { useTable } from './table-context.ts';

const ONLY_THIS_COMPUTER = ['localhost', '127.0.0.1', '[::1]'];

export function WaitingRoom({ invites }: { invites: Record<string, string> }) {
  const { view } = useTable();
  const callOff = useAction(() => call('POST', `${matchPath(view.id)}/leave`));
  const isHost = Object.keys(invites).length > 0;
  return (
    <div className="floor card waiting-room">
      <Dots />
      <h2>
        {isHost
          ? 'Send the link, and the match starts when they sit down'
          : 'Waiting for every seat to be taken'}
      </h2>
      {view.seats.map(({ seat, role, name, taken }) => (
        <div key={seat} className="field">
          <p>
            <SideMark side={role} /> <strong>{seatTitle(view.seats, seat)}</strong>{' '}
            <span className="soft">{seat === view.you?.seat ? 'You' : name}</span>
          </p>
          {!taken && invites[seat] && <InviteLink code={invites[seat]} title={seatTitle(view.seats, seat)} />}
        </div>
      ))}
      {isHost && ONLY_THIS_COMPUTER.includes(location.hostname) && (
        <p className="soft small">
          This address works only on this computer. To play across a network, start the server with{' '}
          <code>--host 0.0.0.0</code> and open it by its network address.
        </p>
      )}
      <Refused failure={callOff.failure} />
      {(isHost || view.you) && (
        <button className="button" onClick={() => callOff.run()}>
          Call it off
        </button>
      )}
    </div>
  );
}

function InviteLink({ code, title }: { code: string; title: string }) {
  const link = `${location.origin}/invite/${code}`;
  const box = useRef<HTMLInputElement>(null);
  const [copied, setCopied] = useState(false);
  const copy = () => {
    box.current?.select();
    // The newer clipboard API is missing on plain HTTP, which is what a classroom serves.
    setCopied(document.execCommand('copy'));
  };
  return (
    <div className="invite-link">
      <input
        ref={box}
        className="input"
        readOnly
        value={link}
        aria-label={`Invite link for ${title}`}
        onFocus={(event) => event.target.select()}
      />
      <button className="button primary" aria-live="polite" onClick={copy}>
        {copied ? 'Copied' : 'Copy link'}
      </button>
    </div>
  );
}
