import type { ReactNode } from 'react';
import { useMe } from '../net/player.ts';
import { Empty, Loaded, SignInLink } from '../ui/states.tsx';
import { hasAccount, mayOrganise } from './roles.ts';

const HOW_TO_BECOME = {
  organisers: 'An admin of this server can give your account the organiser role.',
  admins: 'If you run this server and it has no admin yet, open the link that it printed when it started.',
};

/** Shows its children to those with the role, and tells anyone else how to get it. */
export const OnlyFor = ({ who, children }: { who: keyof typeof HOW_TO_BECOME; children: ReactNode }) => (
  <Loaded resource={useMe()}>
    {({ player }) =>
      (who === 'admins' ? player?.role === 'admin' : mayOrganise(player)) ? (
        children
      ) : (
        <Empty title={`This page is for ${who}`}>
          <p>{HOW_TO_BECOME[who]}</p>
          {!hasAccount(player) && <SignInLink />}
        </Empty>
      )
    }
  </Loaded>
);
