import { useEffect, useEffectEvent } from 'react';
import type { Feed } from '../../shared/protocol/sockets.ts';
import { joinSocket } from './socket.ts';

/** Two parts of a page may follow the same feed, so it is listed once for each. */
const followed: Feed[] = [];

/** Calls `refresh` whenever a list has changed, or may have while the connection was down. */
export function useFeed(feed: Feed, refresh: () => unknown): void {
  const onChange = useEffectEvent(() => void refresh());
  useEffect(() => {
    const connect = () => {
      socket.emit('feed:watch', { feed });
      onChange();
    };
    const { socket, leave } = joinSocket({
      connect,
      'feed:changed': (change) => change.feed === feed && onChange(),
    });
    if (socket.connected) connect();
    followed.push(feed);
    return () => {
      followed.splice(followed.indexOf(feed), 1);
      if (socket.connected && !followed.includes(feed)) socket.emit('feed:unwatch', { feed });
      leave();
    };
  }, [feed]);
}
