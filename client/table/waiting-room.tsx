import { call } from '../net/http.ts';
import { useAction } from '../net/use-action.ts';
import { Dots, SideMark } from '../ui/marks.tsx';
import { Refused } from '../ui/states.tsx';
import { CopyLink } from './copy-link.tsx';
import { matchPath } from './match-api.ts';
import { seatTitle } from '../../shared/views/seats.ts';
import { useTable } from './table-context.ts';

const ONLY_THIS_COMPUTER = ['localhost', '127.0.0.1', '[::1]'];

export default function WaitingRoom({ invites }: { invites: Record<string, string> }) {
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
          {!taken && invites[seat] && (
            <CopyLink
              primary
              path={`/invite/${invites[seat]}`}
              label={`Invite link for ${seatTitle(view.seats, seat)}`}
            />
          )}
        </div>
      ))}
      {isHost && ONLY_THIS_COMPUTER.includes(location.hostname) && (
        <p className="soft small">
          This address works only on this computer. To play across a network, start the server with{' '}
          <code>--host 0.0.0.0</code> and open it by its network address.
        </p>
      )}
      <Refused failure={callOff.failure} />
      {(isHost || view.you) && !view.contest && (
        <button className="button" onClick={() => callOff.run()}>
          Call it off
        </button>
      )}
    </div>
  );
}
