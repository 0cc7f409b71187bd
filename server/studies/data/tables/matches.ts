import { offerIn } from '../../../../shared/engine/offer.ts';
import { seatSetup } from '../../../../shared/engine/state.ts';
import { opposite, roleOf } from '../../../../shared/engine/thread.ts';
import { EndCause, Role } from '../../../../shared/protocol/match.ts';
import { matchSteps, type Levels } from '../../../../shared/studies/conditions.ts';
import type { StudySeat } from '../../../generated/sqlite/client.ts';
import { isInterrupted } from '../../settle.ts';
import { SEATS, zoneOf } from '../../terms.ts';
import type { Sample } from '../sample.ts';
import { category, flag, id, json, number, STAMP, table, text, time, type Table } from '../table.ts';
import { factorColumns, SCENARIO_CENTS as CENTS, termColumns } from './design-columns.ts';
import { jointValueOf, matchesOf, type Played } from './played.ts';

type Row = Played & StudySeat;

const RESULTS = ['deal', 'walk-away', 'round-cap', 'timeout', 'dropout', 'partner-left', 'fault'];

async function* rowsOf(sample: Sample): AsyncGenerator<Row[]> {
  for await (const match of matchesOf(sample)) yield match.seats.map((seat) => ({ ...match, ...seat }));
}

const otherSeat = ({ seat }: Row) => SEATS[opposite(roleOf(seat))];
const dealIn = ({ state: { outcome } }: Row) => (outcome?.status === 'agreed' ? offerIn(outcome) : null);
const wasPlayedOut = (row: Row) => row.result !== null && !isInterrupted(row);
const firstOffer = ({ state }: Row, seat: string) =>
  state.messages.find(({ from, action }) => from === seat && action === 'offer')?.priceCents;

function jointValue(row: Row) {
  const deal = dealIn(row);
  return deal ? jointValueOf(row.setup, deal) : wasPlayedOut(row) ? 0 : null;
}

export const matchesTable = (sample: Sample): Table =>
  table(
    'matches',
    'One row for each person in each match, so a pair gives two rows with one match_id.',
    () => rowsOf(sample),
    {
      match_id: id(
        'The match, and so the dyad. Rows that share it are not independent.',
        (row) => row.matchId,
      ),
      participant_id: id('As in participants.', (row) => row.participantId),
      partner_id: id(
        'The other participant. Blank against a bot or model, or if the partner withdrew.',
        (row) => row.seats.find(({ seat }) => seat !== row.seat)?.participantId,
      ),
      step: id("The step's id in the design.", (row) => row.step),
      match_number: number(
        '',
        "Its place among the design's matches, from 1.",
        (row) => matchSteps(row.version.design).findIndex((step) => step.id === row.step) + 1,
      ),
      ...factorColumns(sample, ['between', 'within'], (row: Row) => JSON.parse(row.levels) as Levels),
      task: id("The scenario's id.", (row) => row.setup.task),
      currency: id("The ISO 4217 code of the scenario's currency.", (row) => row.setup.currency ?? 'USD'),
      side: category(Role.options, "This person's side.", (row) => roleOf(row.seat)),
      opened: flag('This person spoke first.', (row) => row.setup.opener === roleOf(row.seat)),
      assigned_counterpart: text(
        '"participant", or the bot or model of their condition.',
        (row) => row.assignedCounterpart,
      ),
      actual_counterpart: text(
        'Who played. It differs for a stand-in, and in a pilot that calls no model.',
        (row) => row.actualCounterpart,
      ),
      told: category(
        ['person', 'ai', 'nothing'],
        'What they were told that the counterpart was.',
        (row) => row.told,
      ),
      misled: flag('That was untrue, or withheld that it was a machine.', (row) => row.misled),
      delegates: text(
        'The bots and models that they handed their seat to, in order, with spaces between. Each mandate is in events.',
        ({ log, seat }) =>
          log
            .flatMap(({ event }) =>
              event.type === 'delegated' && event.seat === seat ? event.delegation.agent : [],
            )
            .join(' ') || null,
      ),
      own_limit_cents: number(
        CENTS,
        'Their limit. In a contract, on the opening terms.',
        (row) => seatSetup(row.setup, row.seat).limitCents,
      ),
      other_limit_cents: number(
        CENTS,
        "The counterpart's limit.",
        (row) => seatSetup(row.setup, otherSeat(row)).limitCents,
      ),
      asking_cents: number(
        CENTS,
        'The listed price.',
        (row) => seatSetup(row.setup, SEATS.seller).askingCents,
      ),
      zone_cents: number(
        CENTS,
        'The most that the two could gain together. On price alone, the gap between the limits.',
        (row) => zoneOf(row.setup),
      ),
      max_rounds: number('rounds', 'The cap on rounds.', (row) => row.setup.maxRounds),
      turn_seconds: number('s', 'The clock on each turn. Blank for none.', (row) => row.setup.turnSeconds),
      started_at: time('When the match began.', (row) => new Date(row.setup.createdAt)),
      ended_at: time(
        'When it ended.',
        ({ log, state }) =>
          state.outcome && new Date(log.findLast(({ before }) => !before.outcome)?.event.at ?? 0),
      ),
      result: category(
        RESULTS,
        'How it ended for this person. A dropout is their own. Blank while it is in play.',
        (row) => row.result,
      ),
      cause: category(EndCause.options, 'The rule that ended it.', (row) => row.state.outcome?.cause),
      ended_by: category(
        Role.options,
        'The side that walked away, ran out of time or dropped out.',
        ({ state }) => state.gone[0] && roleOf(state.gone[0]),
      ),
      deal: flag("Blank after a partner's dropout or a fault.", (row) =>
        wasPlayedOut(row) ? row.result === 'deal' : null,
      ),
      rounds: number('rounds', 'Rounds played.', (row) => row.state.outcome?.rounds),
      own_first_offer_cents: number(CENTS, 'The first price that they offered.', (row) =>
        firstOffer(row, row.seat),
      ),
      other_first_offer_cents: number(CENTS, "The counterpart's first.", (row) =>
        firstOffer(row, otherSeat(row)),
      ),
      price_cents: number(CENTS, 'The agreed price. Blank with no deal.', (row) => dealIn(row)?.priceCents),
      ...termColumns(sample, 'as agreed', (row: Row) => dealIn(row)?.terms),
      surplus_cents: number(
        CENTS,
        "What the deal leaves this person, price and terms together. 0 with no deal, and blank after a partner's dropout or a fault.",
        (row) => row.surplusCents,
      ),
      share: number(
        'fraction',
        'Their surplus divided by zone_cents. Also blank where there is no zone.',
        (row) => row.share,
      ),
      joint_value_cents: number(
        CENTS,
        "Both sides' surplus together. 0 and blank as surplus_cents is.",
        jointValue,
      ),
      pareto_distance_cents: number(
        CENTS,
        'Of an agreed contract: how far it is from one that cannot be bettered for both.',
        (row) => row.state.outcome?.values?.paretoDistanceCents,
      ),
      nash_distance_cents: number(
        CENTS,
        'Of an agreed contract: how far it is from an even split of the best joint value.',
        (row) => row.state.outcome?.values?.nashDistanceCents,
      ),
      score: number('points', "The benchmark's score for their side.", (row) => row.score),
      earned_cents: number(
        'cents of pay_currency',
        'Its worth under the bonus rule, before matches are combined, rounded and capped.',
        (row) => row.earnedCents,
      ),
      settings: json("All of the design's settings for this match.", (row) => row.settings),
      ...STAMP,
    },
  );
