import { repriced, type Stake } from '../../shared/engine/offer.ts';
import { stakeIn } from '../../shared/engine/table.ts';
import type { Situation } from './agent.ts';

// To one seat, every contract is as good as some price on fixed terms. So all that bargains on price serves for both.

export const ownStake = ({ view }: Pick<Situation, 'view'>): Stake => stakeIn(view);

/** A contract as the match on price alone that is the same to this seat. */
export function onListingTerms(situation: Situation): Situation {
  const { view } = situation;
  return view.terms
    ? { ...situation, view: { ...view, messages: repriced(view.messages, ownStake(situation)) } }
    : situation;
}
