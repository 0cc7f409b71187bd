import type { Turn, Update, View } from '../../shared/protocol/match.ts';
import { isRefusal } from '../../shared/protocol/refusal.ts';
import { returnDrafts, type Drafts } from '../composer/drafts.ts';
import type { Failure } from '../net/http.ts';
import { joinSocket, type GameSocket } from '../net/socket.ts';
import { readStored, store } from '../ui/use-stored.ts';
import { applyUpdate } from './apply-update.ts';

const ACK_MS = 5000;
const RETRY_MS = 1500;
const TYPING = { sendEveryMs: 1500, showForMs: 3500 };

/** A turn that the server has not acknowledged. It is stored, so that a reload sends it again under its key. */
export interface Pending {
  turn: Turn;
  drafts: Drafts;
}

export const pendingKey = (matchId: string): string => `pending:${matchId}`;

interface Snapshot {
  view?: View;
  connection: 'opening' | 'up' | 'lost' | 'back';
  /** The people who are typing. */
  typing: string[];
  /** Why the last turn was refused. */
  refusal?: Failure;
}

/** One match as its socket tells it, and the way to move in it. */
export class LiveMatch {
  #snapshot: Snapshot = { connection: 'opening', typing: [] };
  #socket?: GameSocket;
  #notify = () => {};
  #typedAt = 0;
  readonly #typingTimers = new Map<string, number>();

  constructor(private readonly matchId: string) {}

  readonly snapshot = (): Snapshot => this.#snapshot;

  /** Follows the match for as long as the one subscriber stays. */
  readonly subscribe = (notify: () => void): (() => void) => {
    const { matchId } = this;
    const lost = () => this.#set({ connection: 'lost' });
    const connect = () => {
      this.#set({ connection: this.#snapshot.connection === 'lost' ? 'back' : 'up' });
      void this.#sync();
    };
    const { socket, leave } = joinSocket({
      connect,
      disconnect: lost,
      connect_error: lost,
      'match:update': (update) => update.matchId === matchId && void this.#apply(update),
      'match:typing': (typing) => typing.matchId === matchId && this.#showTyping(typing.seat),
    });
    this.#socket = socket;
    this.#notify = notify;
    if (socket.connected) connect();
    return () => {
      if (socket.connected) socket.emit('match:unwatch', { matchId });
      this.#socket = undefined;
      leave();
    };
  };

  send(pending: Pending): void {
    store(pendingKey(this.matchId), pending);
    this.dismissRefusal();
    if (this.#snapshot.view) void this.#deliver();
  }

  dismissRefusal(): void {
    if (this.#snapshot.refusal) this.#set({ refusal: undefined });
  }

  typed(to: string): void {
    if (Date.now() - this.#typedAt < TYPING.sendEveryMs) return;
    this.#typedAt = Date.now();
    this.#socket?.volatile.emit('match:typing', { matchId: this.matchId, to });
  }

  async #sync(): Promise<void> {
    if (await this.#watch()) await this.#deliver();
  }

  /** Fetches the whole view, and says whether it came. */
  async #watch(): Promise<boolean> {
    if (!this.#socket?.connected) return false;
    const watching = this.#socket.timeout(ACK_MS).emitWithAck('match:watch', { matchId: this.matchId });
    const answer = await watching.catch(() => undefined);
    if (answer && !isRefusal(answer)) {
      this.#set({ view: answer.match });
      return true;
    }
    if (answer?.error.code !== 'not-found') this.#syncSoon();
    return false;
  }

  #syncSoon(): void {
    setTimeout(() => void this.#sync(), RETRY_MS);
  }

  async #deliver(): Promise<void> {
    const key = pendingKey(this.matchId);
    const pending = readStored<Pending>(key);
    if (!pending || !this.#socket?.connected) return;
    const moving = this.#socket
      .timeout(ACK_MS)
      .emitWithAck('match:move', { matchId: this.matchId, ...pending.turn });
    const answer = await moving.catch(() => undefined);
    if (!answer) return this.#syncSoon();

    if (!isRefusal(answer)) await this.#apply(answer.update);
    // Another tab may have settled it first.
    if (readStored<Pending>(key)?.turn.key !== pending.turn.key) return;
    store(key, undefined);
    if (!isRefusal(answer)) return;
    returnDrafts(this.matchId, pending.drafts);
    this.#set({ refusal: answer.error });
    await this.#watch();
  }

  async #apply(update: Update): Promise<void> {
    const { view, typing } = this.#snapshot;
    const next = view && applyUpdate(view, update);
    if (!next) return void (await this.#watch());
    this.#set({
      view: next,
      typing: typing.filter((seat) => !update.messages.some(({ from }) => from === seat)),
    });
  }

  #showTyping(seat: string): void {
    const others = () => this.#snapshot.typing.filter((other) => other !== seat);
    clearTimeout(this.#typingTimers.get(seat));
    this.#typingTimers.set(
      seat,
      window.setTimeout(() => this.#set({ typing: others() }), TYPING.showForMs),
    );
    this.#set({ typing: [...others(), seat] });
  }

  #set(changes: Partial<Snapshot>): void {
    this.#snapshot = { ...this.#snapshot, ...changes };
    this.#notify();
  }
}
