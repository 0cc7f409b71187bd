import type { Mode, Move } from '../../protocol/match.ts';
import { isRefusal } from '../../protocol/refusal.ts';
import { seededRandom } from '../../random.ts';
import { decide, type Decision } from '../decide.ts';
import { evolve, initialState } from '../evolve.ts';
import { createSetup, type Market, type MatchOptions, type Seating } from '../setup.ts';
import type { MatchState, Setup } from '../state.ts';
import { turnOf } from '../turns.ts';
import { view } from '../view.ts';

const cents = (dollars: number) => Math.round(dollars * 100);

export const offer = (dollars: number, to?: string): Move => ({
  action: 'offer',
  priceCents: cents(dollars),
  to,
});
export const accept = (to?: string): Move => ({ action: 'accept', to });
export const reject = (to?: string): Move => ({ action: 'reject', to });
export const talk = (to?: string): Move => ({ action: 'talk', text: 'Let me think.', to });
export const quit = (): Move => ({ action: 'quit' });
export const say = (text: string): Move => ({ text });

/** A market from each seat's limit in dollars. Every seller asks $520. */
export const marketWith = (limits: Record<string, number>, mode: Mode = 'single', legs = 1): Market => ({
  id: 'test',
  mode,
  legs,
  seats: Object.entries(limits).map(([seat, limit]) => ({
    seat,
    limitCents: cents(limit),
    ...(seat.startsWith('s') && { askingCents: 52_000 }),
  })),
});

export const PHONE = marketWith({ b1: 560, s1: 350 });

interface GameOptions extends MatchOptions {
  seating?: Record<string, Partial<Seating>>;
  seed?: number;
}

export function setupOf(market: Market, { seating, seed = 0, ...options }: GameOptions = {}) {
  const seats = market.seats.map(({ seat }) => [
    seat,
    { kind: 'human', occupant: `${seat}-player`, ...seating?.[seat] },
  ]);
  return createSetup(market, Object.fromEntries(seats), options, {
    id: 'm',
    now: 0,
    random: seededRandom(seed),
  });
}

/** A match on the market's own limits, played one turn at a time. */
export class Game {
  state: MatchState;
  now = 0;

  constructor(market: Market = PHONE, options: GameOptions = {}) {
    const limitsCents = Object.fromEntries(market.seats.map(({ seat, limitCents }) => [seat, limitCents]));
    this.state = initialState(setupOf(market, { limitsCents, ...options }) as Setup);
  }

  decide(seat: string, ...moves: Move[]): Decision {
    const turn = {
      key: `key-${this.state.keys.length}`,
      turnId: turnOf(this.state, seat)?.id ?? 'none',
      moves,
    };
    return decide(this.state, seat, turn, this.now);
  }

  apply(decision: Decision): this {
    if (isRefusal(decision)) throw new Error(`${decision.error.code}: ${decision.error.message}`);
    for (const event of decision) this.state = evolve(this.state, event);
    return this;
  }

  play(seat: string, ...moves: Move[]): this {
    return this.apply(this.decide(seat, ...moves));
  }

  /** Plays each move for whoever is due. */
  alternate(...moves: Move[]): this {
    for (const move of moves) this.play(this.due, move);
    return this;
  }

  get due(): string {
    return Object.keys(this.state.due)[0] ?? 'b1';
  }

  view(viewer: string) {
    return view(this.state, viewer, {});
  }
}
