import type { Table } from '../../../shared/engine/resolve-move.ts';
import { tableOf } from '../../../shared/engine/table.ts';
import { readOffer, type OfferReading } from '../../../shared/price/terms/read-offer.ts';
import { MAX_TEXT_LENGTH } from '../../../shared/protocol/limits.ts';
import type { Move } from '../../../shared/protocol/match.ts';
import type { AgentTurn, Situation, TurnContext } from '../agent.ts';
import { Interventions, type Log } from '../guards/interventions.ts';
import { askTwice, Unusable } from './ask.ts';
import { together, type Connection } from './connection.ts';
import { choicesIn, partnerAmong } from './partner.ts';
import { composePrompt, type Style } from './prompt/compose.ts';
import { clip, SILENCE } from './text.ts';
import { taggedTerms } from './written-terms.ts';

const PARTNER_TAG = /#{1,4} ?TO ?\( ?(?:(s|b)(?:eller|uyer)? ?){0,2}([1-9]) ?\)(?: ?#{1,4})?/gi;

/** Free text with a price tag, played as it is written: no guard rail applies. */
export async function benchmarkTurn(
  connection: Connection,
  style: Style,
  situation: Situation,
  context: TurnContext,
): Promise<AgentTurn> {
  const interventions = new Interventions();
  const { maxPromptBytes } = connection.settings.request;
  const turn = choicesIn(situation);
  const moves = await together(turn, context, async (choices, threadContext) => {
    const log = interventions.logFor(choices, turn.length);
    const reply = await connection.withLine(threadContext, (line) =>
      askTwice(
        line,
        (options) => composePrompt(style, situation, choices, maxPromptBytes, options),
        String,
        log,
      ),
    );
    if (!(reply instanceof Unusable)) return moveFrom(reply, situation, choices, log);
    log('unusable-reply', `The reply ${reply.why}, so it counts as a message with no price.`);
    return { to: partnerAmong(situation, choices, null), action: 'talk', text: SILENCE } satisfies Move;
  });
  return { moves: withOneAccept(moves), ...interventions.aside() };
}

function moveFrom(reply: string, situation: Situation, choices: string[], log: Log): Move {
  const number = [...reply.matchAll(PARTNER_TAG)].at(-1)?.[2];
  const to = partnerAmong(situation, choices, choices.find((seat) => seat.slice(1) === number) ?? null, log);
  const said = reply.replace(PARTNER_TAG, '').trim();
  const text = clip(said, MAX_TEXT_LENGTH) || SILENCE;
  const reading = readTagged(said, tableOf(situation.view, to));
  if ('priceCents' in reading) return { to, ...reading, text };
  if (reading.action === 'ambiguous') {
    log('ambiguous-price', 'The reply named no one clear price, so it counts as a message with none.');
  }
  if (reading.action === 'unclear-terms') {
    log(
      'unclear-terms',
      'The reply gave a term that is unknown, unclear or out of bounds, so it counts as no offer.',
    );
  }
  return { to, action: 'talk', text };
}

function readTagged(said: string, table: Table): OfferReading {
  const { offered, rest } = table.terms ? taggedTerms(said, table.terms) : { rest: said, offered: undefined };
  return typeof offered === 'string'
    ? { action: 'unclear-terms', why: offered }
    : readOffer(rest, table, offered);
}

/** Under these rules an accept is an offer at their price, and the winner rule picks among several. */
function withOneAccept(moves: Move[]): Move[] {
  const first = moves.find(({ action }) => action === 'accept');
  return moves.map((move) =>
    move.action === 'accept' && move !== first ? { ...move, action: 'offer' } : move,
  );
}
