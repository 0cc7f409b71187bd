import { formatMoney } from '../../../../shared/price/money.ts';
import { seededRandom, type Random } from '../../../../shared/random.ts';
import type { Situation } from '../../agent.ts';

type Pools = (readonly string[] | undefined)[];

/** Any price, as this currency writes it. */
function pricesIn(currency: string | undefined): RegExp {
  const [before, after] = formatMoney(0, currency).replace(/[$.]/g, '\\$&').split('0');
  return new RegExp(String.raw`${before}\d(?:[\d,.’\u00a0\u202f]*\d)?${after}`, 'g');
}

/** Picks lines for one turn, and remembers all that this seat has said in any thread so as to say nothing twice. */
export class Speaker {
  private said: string;
  /** The same with the prices blanked, since one line with a new price still sounds like a recording. */
  private shapes: string;
  private readonly random: Random;
  private readonly prices: RegExp;

  constructor(private readonly situation: Situation) {
    const { view, seed } = situation;
    this.prices = pricesIn(view.currency);
    this.said = view.messages.flatMap((m) => (m.from === view.you.seat ? m.text : [])).join('\n');
    this.shapes = this.said.replace(this.prices, '{price}');
    this.random = seededRandom(seed, 'speech', view.turn.id);
  }

  /** An unused line from the first pool that still has one. */
  fresh(pools: Pools, priceCents?: number): string | undefined {
    for (const pool of pools) {
      for (const line of this.shuffled(pool ?? [])) {
        const shape = this.fill(line);
        if (!this.shapes.includes(shape.replace(this.prices, '{price}'))) return this.say(shape, priceCents);
      }
    }
    return undefined;
  }

  /** A fresh line, or else a used one behind a new lead-in. */
  varied(pools: Pools, leadIns: readonly string[], priceCents?: number): string | undefined {
    const unused = this.fresh(pools, priceCents);
    if (unused) return unused;
    const shapes = this.shuffled(pools.flatMap((pool) => pool ?? [])).map((line) => this.fill(line));
    for (const leadIn of this.shuffled(leadIns)) {
      for (const shape of shapes) {
        const led = leadIn + (leadIn.endsWith(', ') ? uncapitalised(shape) : shape);
        if (!this.said.includes(this.priced(led, priceCents))) return this.say(led, priceCents);
      }
    }
    return undefined;
  }

  /** For what has to be said, even if that means saying it again. */
  always(pools: Pools, leadIns: readonly string[], priceCents?: number): string {
    const [line = ''] = this.shuffled(pools.flatMap((pool) => pool ?? []));
    return this.varied(pools, leadIns, priceCents) ?? this.priced(this.fill(line), priceCents);
  }

  private say(shape: string, priceCents?: number): string {
    const sentence = this.priced(shape, priceCents);
    this.said += `\n${sentence}`;
    this.shapes += `\n${sentence.replace(this.prices, '{price}')}`;
    return sentence;
  }

  private priced(shape: string, priceCents?: number): string {
    const { currency } = this.situation.view;
    return priceCents === undefined
      ? shape
      : shape.replace('{price}', () => formatMoney(priceCents, currency));
  }

  private fill(line: string): string {
    const { view, briefing } = this.situation;
    return line
      .replace(/\[([^|\]]*)\|([^\]]*)\]/g, view.you.role === 'buyer' ? '$1' : '$2')
      .replace('{item}', () => briefing.item)
      .replaceAll("'", '’');
  }

  /** Starting at a drawn place is shuffle enough, at the cost of one draw. */
  private shuffled<T>(items: readonly T[]): T[] {
    const start = Math.floor(this.random() * items.length);
    return [...items.slice(start), ...items.slice(0, start)];
  }
}

/** Leaves "I" and acronyms as they are. */
const uncapitalised = (sentence: string) =>
  sentence.replace(/^(?!I\b)[A-Z](?![A-Z])/, (initial) => initial.toLowerCase());
