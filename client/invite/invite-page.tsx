import { useState } from 'react';
import { Link, Redirect, useLocation, useParams } from 'wouter';
import { seatLabel } from '../../shared/engine/outcome.ts';
import type { Briefing } from '../../shared/protocol/briefing.ts';
import type { Override, View } from '../../shared/protocol/match.ts';
import { isRefusal } from '../../shared/protocol/refusal.ts';
import { Form, NameField } from '../account/form.tsx';
import { call } from '../net/http.ts';
import { ensurePlayer, guestName, useMe } from '../net/player.ts';
import { useResource } from '../net/resources.ts';
import { clockInWords, RULES_IN_A_LINE } from '../setup/terms.ts';
import { matchPath } from '../table/match-api.ts';
import { seatAt } from '../../shared/views/seats.ts';
import { Art } from '../ui/art.tsx';
import { useTitle } from '../ui/page.tsx';
import { Loaded } from '../ui/states.tsx';
import { counted, listed } from '../ui/words.ts';
import './invite.css';

const CHANGES: Record<Override, string> = {
  limitsCents: 'The host set the limits, and so may know yours.',
  askingCents: 'The host set the asking price.',
  maxRounds: 'The host set the number of rounds.',
  firstMover: 'The host chose that the seller speaks first.',
  openThreads: 'Rivals can read each other’s conversations.',
};

interface Invite {
  match: View;
  seat: string;
}

export default function InvitePage() {
  const { code = '' } = useParams();
  useTitle('Invitation');
  const path = `/api/invites/${encodeURIComponent(code)}`;
  return (
    <div className="page">
      <Loaded page resource={useResource<Invite>(path)}>
        {(invite) =>
          invite.match.you ? (
            <Redirect replace to={`/match/${invite.match.id}`} />
          ) : (
            <Invitation path={path} {...invite} />
          )
        }
      </Loaded>
    </div>
  );
}

function Invitation({ path, match, seat }: Invite & { path: string }) {
  const [, navigate] = useLocation();
  const [suggested] = useState(guestName);
  const me = useMe();
  const briefing = useResource<{ briefing: Briefing }>(`${matchPath(match.id)}/briefing`).data?.briefing;
  const open = match.status === 'waiting' && !seatAt(match, seat).taken;
  const others = match.seats.filter(({ taken }) => taken).map(({ name }) => name);
  const table = `/match/${match.id}`;

  async function join(name?: string) {
    const player = await ensurePlayer(name);
    return isRefusal(player) ? player : call('POST', path);
  }

  return (
    <div className="invitation card">
      {briefing ? <Art name={briefing.scenario} /> : <div className="art" />}
      <div className="padded stack">
        <p className="eyebrow">{briefing?.title ?? 'Invitation'}</p>
        <h1>
          {open ? `You are invited to be ${seatLabel(match.seats, seat)}` : 'This seat is no longer open'}
        </h1>
        {open ? (
          <>
            <p>
              {briefing && `The price is for ${briefing.item}.`}{' '}
              {others.length > 0 && `At the table: ${listed(others)}.`}
            </p>
            <ul className="soft small">
              <li>
                {counted(match.maxRounds, 'round')},{' '}
                {match.turnSeconds ? clockInWords(match.turnSeconds) : 'no clock'}. It does not count in the
                rankings.
              </li>
              <li>{RULES_IN_A_LINE[match.rules]}</li>
              {match.overrides.map((name) => (
                <li key={name}>
                  <strong>{CHANGES[name]}</strong>
                </li>
              ))}
            </ul>
            <Loaded resource={me}>
              {({ player }) => (
                <Form
                  action="Take the seat"
                  submit={({ name }) => join(name)}
                  onDone={() => navigate(table, { replace: true })}
                >
                  <NameField
                    label="Your name"
                    defaultValue={player?.name ?? suggested}
                    hint="Others see it at the table."
                  />
                </Form>
              )}
            </Loaded>
          </>
        ) : (
          <>
            <p>{match.outcome?.reason ?? 'Someone has already taken it.'}</p>
            <Link href={table} className="button primary">
              {match.outcome ? 'See how it ended' : 'Watch the match'}
            </Link>
          </>
        )}
      </div>
    </div>
  );
}
