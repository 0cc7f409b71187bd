import type { Task } from '../../shared/catalog/task.ts';
import { extremesOf, marketBest, pairOf, valuesOf } from '../../shared/engine/frontier.ts';
import { offerIn, termWorth } from '../../shared/engine/offer.ts';
import type { MatchState, Setup } from '../../shared/engine/state.ts';
import type { CheckReport, Finding } from '../../shared/protocol/scenarios.ts';
import type { Term } from '../../shared/protocol/terms.ts';
import { selfPlay } from './bot-matches.ts';
import { leaksIn } from './leaks.ts';
import type { ReadScenario } from './read-scenarios.ts';

const BOTS = ['bot:tactician', 'bot:linear', 'bot:boulware'];
const DRAWS = 100;

/** Where a finding begins, each as a share. */
const NOTICED = { noZone: 0.05, oneSide: 0.75, deals: 0.6, term: 0.02 };

const mean = (values: number[]) => values.reduce((sum, value) => sum + value, 0) / (values.length || 1);
const percent = (share: number) => `${Math.round(share * 100)}%`;

/** Plays a scenario with bots, and says what is wrong with it. The same scenario gets the same report. */
export async function checkScenario({ scenario, task }: ReadScenario): Promise<CheckReport> {
  const played: Played[] = [];
  for (const bot of BOTS) {
    for (let draw = 0; draw < DRAWS; draw++) played.push(measure(await selfPlay(task, played.length, bot)));
  }
  const possible = played.filter(({ best }) => best > 0);
  const deals = possible.flatMap(({ values }) => (values && values.jointCents > 0 ? values : []));
  const buyerShare = deals.length > 0 ? mean(deals.map((deal) => deal.buyerCents / deal.jointCents)) : null;
  return {
    matches: played.length,
    dealRate: mean(played.map(({ values }) => Number(values !== undefined))),
    meanRounds: mean(played.map(({ rounds }) => rounds)),
    buyerShare,
    jointValueShare: task.terms
      ? mean(possible.map(({ values, best }) => (values?.jointCents ?? 0) / best))
      : null,
    findings: [
      ...leaksIn(scenario, task),
      ...aboutTheZone(1 - possible.length / played.length, deals.length / possible.length, buyerShare),
      ...aboutAskingPrices(task),
      ...aboutTerms(task, played),
    ],
  };
}

type Played = ReturnType<typeof measure>;

function measure({ setup, outcome }: MatchState) {
  const result = outcome?.legs?.[0] ?? outcome;
  const { buyer, seller, rounds = 0 } = result ?? {};
  const offer = offerIn(result);
  const values = offer && buyer && seller ? valuesOf(pairOf(setup, buyer, seller), offer) : undefined;
  return { setup: { terms: setup.terms, seats: setup.seats }, best: marketBest(setup), values, rounds };
}

function* aboutTheZone(noZone: number, dealRate: number, buyerShare: number | null): Generator<Finding> {
  const path = ['buyers', 0, 'limit'];
  if (noZone >= NOTICED.noZone) {
    const when =
      noZone === 1 ? 'There is no zone of agreement' : `${percent(noZone)} of matches have no zone`;
    const message = `${when}: no deal suits both sides. Unless that is the lesson, raise a buyer’s limit or lower a seller’s.`;
    yield { kind: 'no-zone', path, message };
  }
  if (dealRate < NOTICED.deals) {
    const message = `Bots close only ${percent(dealRate)} of the matches that have a zone. It may be too narrow, or too far below the asking price.`;
    yield { kind: 'few-deals', path, message };
  }
  if (buyerShare !== null && Math.max(buyerShare, 1 - buyerShare) > NOTICED.oneSide) {
    const [side, share, mend] =
      buyerShare > 0.5 ? ['buyer', buyerShare, 'Raise'] : ['seller', 1 - buyerShare, 'Lower'];
    const message = `It is lopsided: with the same bot on both sides, the ${side} takes ${percent(share)} of the gain. ${mend} the asking price, or move the limits.`;
    yield { kind: 'lopsided', path: ['sellers', 0, 'asking'], message };
  }
}

function* aboutAskingPrices({ sellers }: Task): Generator<Finding> {
  for (const [index, { label, askingCents, limitCents, limitRangeCents }] of sellers.entries()) {
    if (askingCents > (limitRangeCents?.[1] ?? limitCents)) continue;
    const message = `The asking price of “${label}” ${limitRangeCents ? 'is not always' : 'is not'} above that seller’s own limit, so a sale at that price gains nothing.`;
    yield { kind: 'asks-too-little', path: ['sellers', index, 'asking'], message };
  }
}

const spread = (worths: number[]) => Math.max(...worths) - Math.min(...worths);

/** How much the choice of this term can change what one seat gets, and what a pair gets together. */
function swingsOf(term: Term, { seats }: Pick<Setup, 'seats'>) {
  const swing = (...some: Setup['seats']) =>
    spread(
      extremesOf(term).map((value) =>
        some.reduce((sum, { valuation }) => sum + termWorth(valuation, term, value), 0),
      ),
    );
  const side = (letter: string) => seats.filter(({ seat }) => seat.startsWith(letter));
  return {
    alone: Math.max(...seats.map((seat) => swing(seat))),
    together: Math.max(...side('b').flatMap((buyer) => side('s').map((seller) => swing(buyer, seller)))),
  };
}

function* aboutTerms({ terms = [] }: Task, played: Played[]): Generator<Finding> {
  const noticeable = NOTICED.term * mean(played.map(({ best }) => Math.abs(best)));
  for (const [index, term] of terms.entries()) {
    const swings = played.map(({ setup }) => swingsOf(term, setup));
    const path = ['terms', index, 'label'];
    if (mean(swings.map(({ alone }) => alone)) <= noticeable) {
      const message = `“${term.label}” does not matter: to every seat it is worth at most ${percent(NOTICED.term)} of the gain on the table. Give it more worth, or take it out.`;
      yield { kind: 'idle-term', path, message };
    } else if (swings.every(({ together }) => together <= noticeable)) {
      const message = `“${term.label}” gains one side just what it costs the other, so it is only a second price. For a trade, make one side care more.`;
      yield { kind: 'no-trade', path, message };
    }
  }
}
