import type { Market } from '../engine/setup.ts';
import { roleOf } from '../engine/thread.ts';
import type { TaskSummary } from '../protocol/briefing.ts';
import type { Mode, Role } from '../protocol/match.ts';
import type { Brief } from '../protocol/scenario-file.ts';
import type { Term } from '../protocol/terms.ts';

/** Values by label, in the order that people read them. */
export type Facts = Record<string, string>;

type Party = Omit<Market['seats'][number], 'seat' | 'askingCents'> & { brief: Brief };

/** A scenario that has been read and checked, with its sums in cents. */
export interface Task extends Pick<TaskSummary, 'id' | 'title' | 'teaser' | 'topology' | 'set'> {
  scenario: string | null;
  domain: string | null;
  flags: string[];
  mode: Mode;
  /** A BCP 47 tag; American English when absent. */
  locale?: string;
  currency?: string;
  scaled: boolean;
  item: string;
  summary: string;
  needs?: string;
  market: Facts;
  products: Record<string, { name: string; picture?: string; facts: Facts }>;
  terms?: Term[];
  buyers: (Party & { profile?: string })[];
  sellers: (Party & { label: string; askingCents: number; products: string[]; facts: Facts })[];
  legs?: { item: string; products: string[] }[];
  order?: string[];
}

export const seatAt = (role: Role, index: number): string => `${role === 'buyer' ? 'b' : 's'}${index + 1}`;

const figuresOf = ({ limitCents, limitRangeCents, valuation }: Party) => ({
  limitCents,
  ...(limitRangeCents && { limitRangeCents }),
  ...(valuation && { valuation }),
});

export const marketOf = ({ id, mode, legs, buyers, sellers, terms, currency, scaled }: Task): Market => ({
  id,
  mode,
  legs: legs?.length ?? 1,
  seats: [
    ...buyers.map((buyer, index) => ({ seat: seatAt('buyer', index), ...figuresOf(buyer) })),
    ...sellers.map((seller, index) => ({
      seat: seatAt('seller', index),
      ...figuresOf(seller),
      askingCents: seller.askingCents,
    })),
  ],
  ...(terms && { terms }),
  ...(currency && { currency }),
  ...(!scaled && { asStated: true }),
});

export function summaryOf(task: Task): TaskSummary {
  const { id, title, teaser, topology, set, scenario, domain, mode, terms, currency, locale } = task;
  return {
    id,
    title,
    teaser,
    topology,
    set,
    scenario,
    domain,
    mode,
    seats: marketOf(task).seats.map(({ seat }) => ({ seat, role: roleOf(seat) })),
    askingCents: Math.min(...task.sellers.map((seller) => seller.askingCents)),
    ...(terms && { terms: terms.map(({ label }) => label) }),
    ...(currency && { currency }),
    ...(locale && { locale }),
  };
}

/** Sentences about the market and the asking price are added to a brief only in its own language. */
export const isInEnglish = ({ locale = 'en' }: Task): boolean => /^en\b/.test(locale);
