import { FeedRef, type Feed } from '../../shared/protocol/sockets.ts';
import { enter, type Sockets } from './sockets.ts';

/** However busy the server is, a page fetches a list again at most this often. */
const QUIET_MS = 1000;

/** Tells the pages that follow a list when it has changed. */
export class Feeds {
  readonly #pending = new Set<Feed>();

  constructor(private readonly sockets: Sockets) {
    sockets.on('feed:watch', FeedRef, (socket, { feed }) => enter(socket, feed));
    sockets.on('feed:unwatch', FeedRef, (socket, { feed }) => socket.leave(feed));
  }

  changed(feed: Feed): void {
    if (this.#pending.has(feed) || !this.sockets.members(feed)) return;
    this.#pending.add(feed);
    setTimeout(() => {
      this.#pending.delete(feed);
      this.sockets.io.to(feed).emit('feed:changed', { feed });
    }, QUIET_MS).unref();
  }
}
