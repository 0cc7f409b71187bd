import { Component, type ReactNode } from 'react';
import { Failed } from '../ui/states.tsx';

const MESSAGE = 'This page could not be shown. Your matches are safe on the server.';

export const Crashed = () => (
  <Failed page failure={{ code: 'unavailable', message: MESSAGE }} retry={() => location.reload()} />
);

/** Catches a page that cannot render, most often since its script could not be fetched. */
export class CrashGuard extends Component<{ children: ReactNode }, { crashed: boolean }> {
  override state = { crashed: false };

  static getDerivedStateFromError = () => ({ crashed: true });

  override render() {
    return this.state.crashed ? <Crashed /> : this.props.children;
  }
}
