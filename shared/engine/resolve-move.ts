import { objectionToTerms } from '../price/terms/check.ts';
import { readOffer, termsAt } from '../price/terms/read-offer.ts';
import type { Move } from '../protocol/match.ts';
import { resolveWith, type Table } from './resolve-with.ts';

export type { Table };

/** Turns a move as it was sent into the move that it plays, on price alone or in a contract. */
export const resolveMove = (table: Table, move: Move) =>
  resolveWith({ readOffer, termsAt, objectionToTerms }, table, move);
