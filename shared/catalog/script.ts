import type { Answer, Fact, Listing, Product } from '../protocol/briefing.ts';
import type { Role } from '../protocol/match.ts';
import type { Brief, Prose } from '../protocol/scenario-file.ts';
import { linesThatHold, subjectOf, type Subject } from './lines.ts';
import { marketInBrief, shapeOfPlay } from './shape.ts';
import { isInEnglish, seatAt, type Facts, type Task } from './task.ts';

/** One seat's words, with its limit and the sums of money still to be filled in. */
export interface Part {
  headline: string;
  situation: string;
  knowledge: string;
  alternative: string;
  aim: string;
  shape: string;
  arguments: string[];
  answers: Answer[];
}

/** All of a task's words that are the same in every match. It is written without reading a limit or an asking price. */
export interface Script {
  summary: string;
  listings: Listing[];
  market: Fact[];
  parts: Map<string, Part>;
}

type Seller = Task['sellers'][number];

const scripts = new WeakMap<Task, Script>();

export function scriptOf(task: Task): Script {
  const script = scripts.get(task) ?? writeScript(task);
  scripts.set(task, script);
  return script;
}

function writeScript(task: Task): Script {
  const parts = new Map<string, Part>();
  task.buyers.forEach(({ profile, brief }, index) => {
    const wishes = [...(task.needs ? [`You want ${task.needs}.`] : []), ...(profile ? [profile] : [])];
    parts.set(seatAt('buyer', index), writePart(task, 'buyer', brief, task.sellers, wishes));
  });
  task.sellers.forEach((seller, index) => {
    parts.set(seatAt('seller', index), writePart(task, 'seller', seller.brief, [seller], []));
  });
  return {
    summary: inSequence(task, [task.summary, ...(isInEnglish(task) ? marketInBrief(task) : [])]),
    listings: task.sellers.map(({ label, products, facts }, index) => ({
      seat: seatAt('seller', index),
      label,
      products: products.map((id) => listed(task, id)),
      facts: factList(facts),
    })),
    market: factList(task.market),
    parts,
  };
}

/** An author's Markdown may begin or end with a list or a table, which a sentence must not run into. */
export const inSequence = ({ set }: Task, texts: string[]): string =>
  texts.filter((text) => text !== '').join(set === 'own' ? '\n\n' : ' ');

function writePart(task: Task, role: Role, side: Brief, sellers: Seller[], wishes: string[]): Part {
  const subjects = sellers.flatMap((seller) => subjectsWith(task, seller, wishes.join(' ')));
  const holding = (lines: Prose | undefined) => linesThatHold(lines, subjects);
  return {
    headline: holding(side.headline)[0] ?? (isInEnglish(task) ? `You are the ${role}.` : task.title),
    situation: inSequence(task, [holding(side.situation).join(' '), wishes.join(' ')]),
    knowledge: holding(side.knowledge).join(' '),
    alternative: holding(side.alternative).join(' '),
    aim: holding(side.aim).join(' '),
    shape: isInEnglish(task) ? shapeOfPlay(task, role).join(' ') : '',
    arguments: holding(side.arguments),
    answers: (side.answers ?? []).flatMap(({ keywords, says }) =>
      holding(says)
        .slice(0, 1)
        .map((sentence) => ({ keywords, says: sentence })),
    ),
  };
}

/** One subject for each leg, holding only the products that its price buys. */
export function subjectsWith(task: Task, seller: Seller, needs: string): Subject[] {
  const orders = task.legs?.map((leg) => leg.products) ?? [task.order ?? seller.products];
  return orders.map((ids) => {
    const goods = ids.map((id) => productOf(task, id)).map(({ name, facts }) => ({ Name: name, ...facts }));
    return subjectOf([...goods, seller.facts, task.market, { Seller: seller.label, Item: task.item }], needs);
  });
}

function productOf(task: Task, id: string): Task['products'][string] {
  const product = task.products[id];
  if (!product) throw new Error(`Task ${task.id} names the product "${id}", which does not exist.`);
  return product;
}

function listed(task: Task, id: string): Product {
  const { name, picture, facts } = productOf(task, id);
  return { id, name, ...(picture && { picture }), facts: factList(facts) };
}

const factList = (facts: Facts): Fact[] => Object.entries(facts).map(([label, value]) => ({ label, value }));
