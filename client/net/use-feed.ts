import { useEffect, useEffectEvent } from 'react';
import type { Feed } from '../../shared/protocol/sockets.ts';
import { openSocket } from './socket.ts';

/** Calls `refresh` whenever a list has changed, or may have while the connection was down. */
export function useFeed(feed: Feed, refresh: () => unknown): void {
  const onChange = useEffectEvent(() => void refresh());
  useEffect(() => {
    const { socket, close } = openSocket();
    socket.on('feed:changed', () => onChange());
    socket.on('connect', () => {
      socket.emit('feed:watch', { feed });
      onChange();
    });
    return close;
  }, [feed]);
}
