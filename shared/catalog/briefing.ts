import { seatSetup, type Setup } from '../engine/state.ts';
import { formatMoney } from '../price/money.ts';
import type { Briefing, Fact, PrivateBrief } from '../protocol/briefing.ts';
import { askingPriceInWords } from './asking-price.ts';
import { scriptOf, type Script } from './script.ts';
import { whoListens } from './shape.ts';
import { scaleSums } from './sums.ts';
import { findTask } from './tasks.ts';

/** The words of a match in its own scale, with private briefs for just these seats. */
export function briefingOf(setup: Setup, seats: string[]): Briefing {
  const task = findTask(setup.task);
  if (!task) throw new Error(`Match ${setup.id} is of the task ${setup.task}, which is not in the catalog.`);
  const script = scriptOf(task);
  const scaled = (facts: Fact[]) =>
    facts.map(({ label, value }) => ({ label, value: scaleSums(value, setup.scale) }));
  return {
    title: task.title,
    scenario: task.scenario,
    item: task.item,
    summary: scaleSums(script.summary, setup.scale),
    listings: script.listings.map((listing) => ({
      ...listing,
      products: listing.products.map((product) => ({ ...product, facts: scaled(product.facts) })),
      facts: scaled(listing.facts),
    })),
    market: scaled(script.market),
    legs: task.legs?.map((leg) => leg.item) ?? [],
    briefs: seats.map((seat) => briefOf(script, setup, seat)),
  };
}

function briefOf(script: Script, setup: Setup, seat: string): PrivateBrief {
  const part = script.parts.get(seat);
  if (!part) throw new Error(`Task ${setup.task} has no seat ${seat}.`);
  const limit = formatMoney(seatSetup(setup, seat).limitCents);
  const paragraphs = [
    part.situation,
    part.knowledge,
    setup.mode === 'single' ? part.shape : `${part.shape} ${whoListens(setup.openThreads)}`,
    part.alternative,
    `${askingPriceInWords(setup, seat)} ${part.aim}`,
  ];
  return {
    seat,
    headline: part.headline,
    paragraphs: paragraphs
      .filter((paragraph) => paragraph !== '')
      .map((paragraph) => scaleSums(paragraph, setup.scale).replaceAll('{limit}', () => limit)),
    arguments: part.arguments,
    answers: part.answers,
  };
}
