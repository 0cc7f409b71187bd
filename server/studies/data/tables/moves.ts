import { offerIn } from '../../../../shared/engine/offer.ts';
import {
  seatSetup,
  type MatchEvent,
  type MatchState,
  type PlayedMove,
} from '../../../../shared/engine/state.ts';
import { roleOf } from '../../../../shared/engine/thread.ts';
import { Action, Role } from '../../../../shared/protocol/match.ts';
import { MoveNote } from '../../../../shared/protocol/participation.ts';
import type { StudyMove } from '../../../generated/sqlite/client.ts';
import { SEATS } from '../../terms.ts';
import type { Sample } from '../sample.ts';
import { category, flag, id, json, number, STAMP, table, text, time, type Table } from '../table.ts';
import { SCENARIO_CENTS as CENTS, termColumns } from './design-columns.ts';
import { jointValueOf, matchesOf, worthTo, type Played } from './played.ts';

interface Row extends Pick<Played, 'version' | 'setup'> {
  position: number;
  event: Extract<MatchEvent, { type: 'moved' }>;
  before: MatchState;
  move: PlayedMove;
  participantId?: string;
  note?: StudyMove;
}

const movesIn = ({ version, setup, seats, log }: Played, notes: StudyMove[]): Row[] =>
  log
    .flatMap(({ event, before }) =>
      event.type === 'moved' ? event.moves.map((move) => ({ event, before, move })) : [],
    )
    .map((played, index) => {
      const participantId = seats.find(({ seat }) => seat === played.event.seat)?.participantId;
      const note = notes.find((one) => one.participantId === participantId && one.key === played.event.key);
      return { ...played, version, setup, position: index + 1, participantId, note };
    });

async function* rowsOf(sample: Sample): AsyncGenerator<Row[]> {
  for await (const match of matchesOf(sample)) {
    const participantId = { in: match.seats.map((seat) => seat.participantId) };
    const where = { participantId, matchId: match.setup.id };
    yield movesIn(match, await sample.prisma.studyMove.findMany({ where }));
  }
}

const kindOf = ({ setup, event }: Row) => seatSetup(setup, event.seat).kind;

const delegateOf = ({ event, before }: Row) => (event.delegated ? before.delegations[event.seat] : undefined);

export const movesTable = (sample: Sample): Table =>
  table('moves', 'One row for each move, by either side.', () => rowsOf(sample), {
    match_id: id('As in matches.', (row) => row.setup.id),
    move: number('', 'Its place in the match, from 1.', (row) => row.position),
    round: number('', 'From 1. A round is a move by each side.', (row) => row.before.round),
    side: category(Role.options, "The mover's side.", (row) => roleOf(row.event.seat)),
    mover: category(
      ['human', 'bot', 'model'],
      'What the mover truly was.',
      (row) => delegateOf(row)?.kind ?? kindOf(row),
    ),
    delegate: text(
      "The bot or model that moved in a participant's seat. Blank for a proposal that they approved, which is their own move.",
      (row) => delegateOf(row)?.agent,
    ),
    participant_id: id(
      'The mover, or the one who handed their seat over. Blank for any other bot or model, and for someone who withdrew.',
      (row) => row.participantId,
    ),
    erased: flag(
      'The mover withdrew, so the words are gone.',
      (row) => kindOf(row) === 'human' && !row.participantId,
    ),
    action: category(
      Action.options,
      'What the move did. An offer that meets the open one is an accept.',
      (row) => row.move.action,
    ),
    price_cents: number(CENTS, 'The price offered or accepted.', (row) => row.move.priceCents),
    ...termColumns(sample, 'as offered or accepted', (row: Row) => row.move.terms),
    buyer_value_cents: number(CENTS, 'What a deal on this offer would leave the buyer.', (row) =>
      worthTo(row.setup, SEATS.buyer, offerIn(row.move)),
    ),
    seller_value_cents: number(CENTS, 'What it would leave the seller.', (row) =>
      worthTo(row.setup, SEATS.seller, offerIn(row.move)),
    ),
    joint_value_cents: number(CENTS, 'The two together.', ({ setup, move }) => {
      const offer = offerIn(move);
      return offer && jointValueOf(setup, offer);
    }),
    text: text('The message, as it was sent. Blank for a move with no words.', (row) => row.move.text),
    read_as: category(
      MoveNote.shape.readAs.options,
      "How the participant's page read the words alone. Blank if no page reported it.",
      (row) => row.note?.readAs,
    ),
    read_price_cents: number(CENTS, 'The price that it read in them.', (row) => row.note?.readPriceCents),
    corrected: flag(
      'The participant sent another action or price than was read.',
      (row) => row.note?.corrected,
    ),
    conditional: flag(
      'An offer that met the open one, but on a condition in its words.',
      (row) => row.move.conditional ?? false,
    ),
    interventions: json(
      "What guard rails changed in an agent's move: a list of kinds and details.",
      ({ event }) => (event.interventions?.length ? JSON.stringify(event.interventions) : null),
    ),
    agent_note: text(
      "An agent's private note on its move. Participants did not see it during play.",
      (row) => row.event.note,
    ),
    at: time('When the server took the move.', (row) => new Date(row.event.at)),
    reply_ms: number(
      'ms',
      "Since the turn began, or began again after a restart. An agent's includes any reply delay.",
      (row) => row.event.at - row.before.since,
    ),
    pasted: flag(
      'Text was pasted into the message. Blank where this is not recorded.',
      (row) => row.note?.pasted,
    ),
    tab_away: flag(
      'The page was hidden since their last move. Blank where this is not recorded.',
      (row) => row.note?.tabAway,
    ),
    ...STAMP,
  });

function eventsIn({ version, setup, seats, log }: Played) {
  const isErased = ({ seat, kind }: (typeof setup.seats)[number]) =>
    kind === 'human' && !seats.some((one) => one.seat === seat);
  const start = {
    type: 'created',
    at: setup.createdAt,
    setup: {
      ...setup,
      seats: setup.seats.map((seat) => (isErased(seat) ? { ...seat, occupant: 'withdrawn' } : seat)),
    },
  };
  return [start, ...log.map(({ event }) => event)].map((event, sequence) => ({
    version,
    matchId: setup.id,
    sequence,
    event,
  }));
}

export const eventsTable = (sample: Sample): Table =>
  table(
    'events',
    'The raw log of each match, from which its result can be replayed.',
    async function* () {
      for await (const match of matchesOf(sample)) yield eventsIn(match);
    },
    {
      match_id: id('As in matches.', (row) => row.matchId),
      sequence: number('', "Its place in the log. 0 holds the match's setup.", (row) => row.sequence),
      type: id('Such as created, moved, left or voided.', (row) => row.event.type),
      at: time('When the server recorded it.', (row) => new Date(row.event.at)),
      body: json('The whole event. Seat b1 is the buyer, and s1 the seller.', (row) =>
        JSON.stringify(row.event),
      ),
      ...STAMP,
    },
  );
