import { resolveWith } from '../../shared/engine/resolve-with.ts';
import { readMove } from '../../shared/price/read-move.ts';
import type { DraftReader } from './read-draft.ts';

export const PRICE_READER: DraftReader = {
  resolve: (table, move) => resolveWith({ readOffer: readMove }, table, move),
};
