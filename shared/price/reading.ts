import type { Message, Role, Rules } from '../protocol/match.ts';

/** What the speaker of one message can see. Prices are the standing ones, before this message. */
export interface PriceContext {
  role: Role;
  /** An ISO 4217 code. US dollars when absent. */
  currency?: string;
  listCents: number | null;
  lastOwnOfferCents: number | null;
  lastCounterpartOfferCents: number | null;
  /** What "$50 off" comes off, where the dialogue makes that something other than the seller's price. */
  discountBaseCents?: number | null;
}

export type PriceReading =
  | { kind: 'offer'; priceCents: number }
  | { kind: 'accept'; priceCents: number }
  | { kind: 'none' }
  | { kind: 'ambiguous'; candidatesCents: number[] };

/** One buyer–seller conversation, from the speaker's side. */
export interface Conversation {
  rules: Rules;
  seat: string;
  role: Role;
  currency?: string;
  askingCents: number | null;
  messages: readonly Pick<Message, 'from' | 'action' | 'priceCents' | 'text' | 'conditional' | 'terms'>[];
}

/** The move that a text makes in its conversation. `accept` is only given where the engine would allow it. */
export type MoveReading =
  /** A conditional offer asks for something more, so it needs an answer even where it meets their price. */
  | { action: 'offer'; priceCents: number; conditional?: boolean }
  | { action: 'accept'; priceCents: number }
  | { action: 'talk'; declines: boolean }
  | { action: 'ambiguous'; candidatesCents: number[] };
