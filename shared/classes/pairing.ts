import { opposite } from '../engine/thread.ts';
import type { Role } from '../protocol/match.ts';
import type { Random } from '../random.ts';

export const shuffled = <T>(random: Random, items: readonly T[]): T[] =>
  items
    .map((item) => ({ item, key: random() }))
    .sort((one, other) => one.key - other.key)
    .map(({ item }) => item);

interface Arrival {
  id: string;
  wish: Role | undefined;
}

/** Gives each arrival a side. Wishes are met as far as they leave the sides even, counting those already `taken`. */
export function assignSides(arrivals: Arrival[], taken: Role[], random: Random): Map<string, Role> {
  const half = Math.ceil((arrivals.length + taken.length) / 2);
  const count = { buyer: 0, seller: 0 };
  for (const role of taken) count[role]++;
  const sides = new Map<string, Role>();
  const queue = shuffled(random, arrivals).sort((one, other) => Number(!one.wish) - Number(!other.wish));
  for (const { id, wish } of queue) {
    const wanted = wish ?? (count.buyer <= count.seller ? 'buyer' : 'seller');
    const side = count[wanted] < half ? wanted : opposite(wanted);
    count[side]++;
    sides.set(id, side);
  }
  return sides;
}

/**
 * Pairs as many buyers and sellers as there can be pairs, and as many as possible of them `suit` each other.
 * Those pairs are a maximum matching, found by augmenting paths.
 */
export function pairUp(
  buyers: string[],
  sellers: string[],
  suit: (buyer: string, seller: string) => boolean,
): { pairs: [buyer: string, seller: string][]; unpaired: string[] } {
  const buyerOf = new Map<string, string>();
  function place(buyer: string, tried: Set<string>): boolean {
    const free = sellers.find((seller) => !buyerOf.has(seller) && suit(buyer, seller));
    const found =
      free ??
      sellers.find((seller) => {
        if (tried.has(seller) || !suit(buyer, seller)) return false;
        return place(buyerOf.get(seller) as string, tried.add(seller));
      });
    if (found !== undefined) buyerOf.set(found, buyer);
    return found !== undefined;
  }
  const rest = buyers.filter((buyer) => !place(buyer, new Set()));
  for (const seller of sellers) {
    const buyer = buyerOf.has(seller) ? undefined : rest.pop();
    if (buyer !== undefined) buyerOf.set(seller, buyer);
  }
  return {
    pairs: [...buyerOf].map(([seller, buyer]) => [buyer, seller]),
    unpaired: [...rest, ...sellers.filter((seller) => !buyerOf.has(seller))],
  };
}
