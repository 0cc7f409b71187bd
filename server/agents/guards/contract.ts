import {
  limitOn,
  offerIn,
  priceOn,
  sameTerms,
  standingTerms,
  legalPrice,
  repriced,
} from '../../../shared/engine/offer.ts';
import { tableOf } from '../../../shared/engine/table.ts';
import { acceptableOffer, standingOffer, surplus } from '../../../shared/engine/thread.ts';
import { describeTerms } from '../../../shared/price/terms/describe.ts';
import type { Package } from '../../../shared/protocol/terms.ts';
import type { Situation } from '../agent.ts';
import { roundFor, type Difficulty } from '../schedule.ts';
import type { Log } from './interventions.ts';
import { guardMove, scheduledMove } from './moves.ts';
import { plainSentence } from './sentences.ts';
import { stanceOf, type Play, type Stance } from './stance.ts';
import type { Guards } from './switches.ts';

/** In a contract, an offer or an acceptance has every term. */
export type FullPlay = Play & { terms?: Package; conditional?: boolean };

interface Rails {
  situation: Situation;
  to: string;
  difficulty: Difficulty;
  guards: Guards;
}

/** The thread with every figure in it turned into a price on these terms, so that the rails weigh whole packages. */
function stanceOn({ situation, to, difficulty }: Rails, terms: Package): Stance {
  const table = tableOf(situation.view, to);
  const view = { ...situation.view, messages: repriced(situation.view.messages, table, terms) };
  const stance = stanceOf({ ...situation, view }, to, difficulty);
  const shifted = (priceCents: number) => {
    const cents = legalPrice(priceOn(table, { priceCents }, terms));
    return cents === priceCents ? cents : roundFor(table.role, cents);
  };
  const { openingCents, targetCents, boundCents, reserveCents } = stance.schedule;
  const asked = table.askingCents;
  return {
    ...stance,
    limitCents: limitOn(table, terms),
    // A seller need not give back what its own terms gain it.
    askingCents: asked && Math.max(shifted(asked), table.role === 'seller' ? asked : 0),
    schedule: {
      openingCents: shifted(openingCents),
      targetCents: shifted(targetCents),
      boundCents: shifted(boundCents),
      reserveCents: shifted(reserveCents),
    },
  };
}

function withTerms(play: Play, terms: Package, { situation, to }: Rails): FullPlay {
  const { rules, messages, seat } = tableOf(situation.view, to);
  const open = offerIn(acceptableOffer(rules, messages, seat));
  if (play.action === 'accept' && open) return { action: 'accept', ...open };
  return play.priceCents === null ? play : { ...play, terms };
}

/** What is played in place of a model's move. The rails change its price, and never its terms. */
export function guarded(proposed: FullPlay, rails: Rails, log: Log): { play: FullPlay; fallback: boolean } {
  const result = corrected(proposed, rails, log);
  const { play, fallback } = result;
  // The rails take any price that meets the open offer for a yes, which a price on a condition is not.
  const { you, turn } = rails.situation.view;
  if (
    !proposed.conditional ||
    proposed.priceCents === null ||
    play.action !== 'accept' ||
    fallback ||
    turn.final
  )
    return result;
  const met = surplus(you.role, proposed.priceCents, play.priceCents) >= 0;
  return met ? { play: { ...play, action: 'offer', conditional: true }, fallback } : result;
}

function corrected(proposed: FullPlay, rails: Rails, log: Log): ReturnType<typeof guarded> {
  const { situation, to, difficulty, guards } = rails;
  const { terms, rules, messages, seat } = tableOf(situation.view, to);
  if (!terms) return guardMove(proposed, stanceOf(situation, to, difficulty), guards, log);

  const own = standingOffer(messages, seat)?.terms;
  const offered = proposed.terms ?? own ?? standingTerms(terms, messages);
  const isTrade = !sameTerms(offered, acceptableOffer(rules, messages, seat)?.terms ?? offered);
  // New terms that are as good to the model, or better, may be far better for the other side.
  const eased = {
    ...guards,
    nearMiss: guards.nearMiss && !isTrade,
    backtrack: guards.backtrack && sameTerms(offered, own),
  };
  const { play, fallback } = guardMove(proposed, stanceOn(rails, offered), eased, log, isTrade);
  return { play: withTerms(play, offered, rails), fallback };
}

/** The move when the model gave none, on the terms that stand. */
export function scheduled(rails: Rails): FullPlay {
  const { situation, to, difficulty, guards } = rails;
  const { terms, messages, seat } = tableOf(situation.view, to);
  if (!terms) return scheduledMove(stanceOf(situation, to, difficulty), guards);
  const own = situation.view.delegation && standingOffer(messages, seat)?.terms;
  const offered = own ?? standingTerms(terms, messages);
  return withTerms(scheduledMove(stanceOn(rails, offered), guards), offered, rails);
}

/** Says the move, with any terms that it changes. */
export function plainWords(play: FullPlay, stance: Stance): string {
  const { terms, messages } = stance;
  const changed =
    play.action === 'offer' &&
    terms &&
    play.terms &&
    describeTerms(terms, play.terms, standingTerms(terms, messages));
  return plainSentence(play, stance) + (changed ? ` That is with ${changed}.` : '');
}
