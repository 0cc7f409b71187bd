import type { ReactNode } from 'react';
import { Redirect } from 'wouter';
import type { Player } from '../../shared/protocol/api.ts';
import { useMe } from '../net/player.ts';
import { Page } from '../ui/page.tsx';
import { Loaded } from '../ui/states.tsx';
import { hasAccount } from './roles.ts';
import './account.css';

interface Props {
  title: string;
  lead: string;
  footer: ReactNode;
  children: (guest: Player | null) => ReactNode;
}

/** A page for those who are not signed in. */
export const Entrance = ({ title, lead, footer, children }: Props) => (
  <div className="entrance">
    <Page title={title} lead={lead}>
      <Loaded resource={useMe()}>
        {({ player }) =>
          hasAccount(player) ? (
            <Redirect replace to="/account" />
          ) : (
            <div className="card padded">{children(player)}</div>
          )
        }
      </Loaded>
      <p className="soft">{footer}</p>
    </Page>
  </div>
);
