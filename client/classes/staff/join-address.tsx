import { useState } from 'react';
import type { Addresses } from '../../../shared/protocol/classes.ts';
import { useResource } from '../../net/resources.ts';
import { classApi } from '../words.ts';

const isLocal = (hostname: string) => /^(?:.+\.)?localhost$|^127\.|^0\.0\.0\.0$|^\[::1?\]$/.test(hostname);

/** The address that students are sent to, and a warning while phones could not reach it. */
export function useJoinAddress(classId: string) {
  const local = isLocal(location.hostname);
  const { data } = useResource<Addresses>(local ? `${classApi(classId)}/addresses` : null);
  const [chosen, setChosen] = useState<string>();
  const reachable = data && !data.loopbackOnly ? data.addresses : [];
  const host = chosen ?? reachable[0];
  const url = new URL('/join', location.href);
  if (host) url.hostname = host;

  const warning = data && !host && (
    <p className="notice" role="alert">
      Phones cannot open this address: {location.hostname} means this computer only.{' '}
      {data.loopbackOnly ? (
        <>
          Start the server again with <code>--host 0.0.0.0</code>
          {data.addresses[0] && `, and this page will point at ${data.addresses[0]}`}.
        </>
      ) : (
        'Connect it to the room’s network, or open this page at the server’s public address.'
      )}
    </p>
  );
  const choice = host && (
    <p className="row soft small">
      Phones cannot open {location.hostname}, so this points at the computer’s address on the network, which
      they must share.
      {reachable
        .filter((other) => other !== host)
        .map((other) => (
          <button key={other} className="text-button" onClick={() => setChosen(other)}>
            Use {other}
          </button>
        ))}
    </p>
  );
  return { url, advice: warning || choice };
}
