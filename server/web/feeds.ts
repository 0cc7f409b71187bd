import { FeedRef, type Feed } from '../../shared/protocol/sockets.ts';
import type { Cluster } from '../cluster/cluster.ts';
import { enter, type Sockets } from './sockets.ts';

/** However busy the server is, a page fetches a list again at most this often. */
const QUIET_MS = 1000;
/** The changes of this long go to the other processes in one message. */
const GATHER_MS = 100;

/** Tells the pages that follow a list when it has changed. */
export class Feeds {
  readonly #pending = new Set<Feed>();
  readonly #untold = new Set<Feed>();
  readonly #tell?: (feeds: Feed[]) => void;

  constructor(
    private readonly sockets: Sockets,
    cluster: Cluster,
  ) {
    this.#tell =
      cluster.sharing && cluster.hints('feeds', (feeds: Feed[]) => feeds.forEach((feed) => this.#show(feed)));
    sockets.on('feed:watch', FeedRef, (socket, { feed }) => enter(socket, feed));
    sockets.on('feed:unwatch', FeedRef, (socket, { feed }) => socket.leave(feed));
  }

  changed(feed: Feed): void {
    this.#show(feed);
    if (!this.#tell || this.#untold.has(feed) || this.#untold.add(feed).size > 1) return;
    setTimeout(() => {
      this.#tell?.([...this.#untold]);
      this.#untold.clear();
    }, GATHER_MS).unref();
  }

  #show(feed: Feed): void {
    if (this.#pending.has(feed) || !this.sockets.members(feed)) return;
    this.#pending.add(feed);
    setTimeout(() => {
      this.#pending.delete(feed);
      this.sockets.io.local.to(feed).emit('feed:changed', { feed });
    }, QUIET_MS).unref();
  }
}
