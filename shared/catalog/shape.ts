import type { Role } from '../protocol/match.ts';
import type { Task } from './task.ts';

const COUNTS = ['no', 'one', 'two', 'three', 'four', 'five', 'six', 'seven', 'eight', 'nine'];

const counted = (count: number, noun: string) => `${COUNTS[count]} ${noun}${count === 1 ? '' : 's'}`;

/** Who is in the market, for everyone to read. Nothing, one to one. */
export function marketInBrief({ mode, buyers, sellers }: Task): string[] {
  if (mode === 'single') return [];
  const parties = `${counted(buyers.length, 'buyer')} and ${counted(sellers.length, 'seller')}`;
  return [`The market has ${parties}, and ends with its first deal.`];
}

/** How a task differs from one price for one thing between two people, as it bears on one side. */
export function shapeOfPlay(task: Task, role: Role): string[] {
  return [...whatThePriceBuys(task), ...(task.mode === 'single' ? [] : whoTalks(task, role))];
}

export const whoListens = (openThreads: boolean): string =>
  openThreads
    ? 'Everyone can read every conversation, so any price you name is known to all.'
    : 'Each conversation is private: nobody sees what is said in the others.';

function whatThePriceBuys({ legs, sellers, item }: Task): string[] {
  if (legs) {
    return [
      `You bargain first over ${legs.map((leg) => leg.item).join(', then over ')}.`,
      'Your limit applies to each on its own, and each is played however the last one ended.',
    ];
  }
  const bundle = sellers.some(({ products }) => products.length > 1);
  return bundle ? [`Every price is one total for ${item}; nothing is sold separately.`] : [];
}

function whoTalks({ mode, buyers, sellers }: Task, role: Role): string[] {
  const [own, facing] = role === 'buyer' ? [buyers.length, sellers.length] : [sellers.length, buyers.length];
  const other = role === 'buyer' ? 'seller' : 'buyer';
  const chooser = sellers.length === 1 ? 'seller' : 'buyer';
  const theOthers = facing === 1 ? `the ${other}` : `each ${other}`;
  const sentences = own > 1 ? [`You are competing with ${counted(own - 1, `other ${role}`)}.`] : [];

  if (mode === 'parallel') {
    sentences.push(
      facing === 1
        ? `The ${other} talks to all of you in every round.`
        : `In every round you talk to each of the ${counted(facing, other)} separately.`,
    );
  } else if (role === chooser) {
    sentences.push(
      `Each round you choose one of the ${counted(facing, other)} to talk to, and you can switch back and forth.`,
    );
  } else {
    sentences.push(
      `In every round, ${theOthers} chooses whom to talk to, so you may have to wait to be asked.`,
    );
  }
  sentences.push(
    own > 1
      ? 'The first deal closes the market: if a rival gets there before you, you are left with your alternative.'
      : 'You can close with only one of them, and a good price from one is your best argument with another.',
  );
  return sentences;
}
