import { seatSetup, type Setup } from '../engine/state.ts';
import { formatMoney } from '../price/money.ts';
import type { Briefing, Fact, PrivateBrief } from '../protocol/briefing.ts';
import { askingPriceInWords } from './asking-price.ts';
import { FIGURE, figureNamed } from './placeholders.ts';
import { inSequence, scriptOf } from './script.ts';
import { whoListens } from './shape.ts';
import { scaleSums } from './sums.ts';
import { isInEnglish, type Task } from './task.ts';
import { findTask } from './tasks.ts';

/** The words of a match in its own scale, with private briefs for just these seats. */
export function briefingOf(setup: Setup, seats: string[], task = findTask(setup.task)): Briefing {
  if (!task) throw new Error(`Match ${setup.id} is of the task ${setup.task}, which is not in the catalog.`);
  const script = scriptOf(task);
  const scaled = (facts: Fact[]) =>
    facts.map(({ label, value }) => ({ label, value: scaleSums(value, setup.scale, setup.currency) }));
  return {
    title: task.title,
    scenario: task.scenario,
    item: task.item,
    summary: scaleSums(script.summary, setup.scale, setup.currency),
    listings: script.listings.map((listing) => ({
      ...listing,
      products: listing.products.map((product) => ({ ...product, facts: scaled(product.facts) })),
      facts: scaled(listing.facts),
    })),
    market: scaled(script.market),
    legs: task.legs?.map((leg) => leg.item) ?? [],
    briefs: seats.map((seat) => briefOf(task, setup, seat)),
    ...(task.locale && { locale: task.locale }),
  };
}

/** A match of a task from outside the catalog carries its words, so no later edit or deletion changes it. */
export function withWords(setup: Setup, task: Task): Setup {
  if (task.set !== 'own') return setup;
  const seats = setup.seats.map(({ seat }) => seat);
  // Its author chose the limits, which keeps it off the boards and is told to invitees.
  const overrides = [...new Set([...setup.overrides, 'limitsCents' as const])];
  return { ...setup, overrides, words: briefingOf(setup, seats, task) };
}

function briefOf(task: Task, setup: Setup, seat: string): PrivateBrief {
  const part = scriptOf(task).parts.get(seat);
  if (!part) throw new Error(`Task ${setup.task} has no seat ${seat}.`);
  const filled = (text: string) =>
    scaleSums(text, setup.scale, setup.currency).replaceAll(FIGURE, (_, name: string) =>
      formatMoney(figureNamed(name, seatSetup(setup, seat), setup.terms) ?? 0, setup.currency),
    );
  const english = isInEnglish(task);
  const paragraphs = [
    part.situation,
    part.knowledge,
    setup.mode === 'single' || !english ? part.shape : `${part.shape} ${whoListens(setup.openThreads)}`,
    part.alternative,
    inSequence(task, [english ? askingPriceInWords(setup, seat) : '', part.aim]),
  ];
  return {
    seat,
    headline: part.headline,
    paragraphs: paragraphs.filter((paragraph) => paragraph !== '').map(filled),
    arguments: part.arguments,
    answers: part.answers,
  };
}
