import { z } from 'zod';
import { MAX_CENTS } from '../price/money.ts';
import { MAX_INSTRUCTIONS_LENGTH, MAX_TEXT_LENGTH } from './limits.ts';
import { Currency, Package, Terms, Valuation, Values } from './terms.ts';

export const Role = z.enum(['buyer', 'seller']);
export type Role = z.infer<typeof Role>;

export const Rules = z.enum(['standard', 'benchmark']);
export type Rules = z.infer<typeof Rules>;

export const Mode = z.enum(['single', 'parallel', 'sequential']);
export type Mode = z.infer<typeof Mode>;

export const SeatKind = z.enum(['human', 'model', 'bot', 'remote']);
export type SeatKind = z.infer<typeof SeatKind>;

export const Status = z.enum(['waiting', 'playing', 'paused', 'ended']);
export type Status = z.infer<typeof Status>;

export const Action = z.enum(['offer', 'accept', 'reject', 'talk', 'quit']);
export type Action = z.infer<typeof Action>;

export const Seat = z.string().regex(/^[bs][1-9]$/, 'A seat is b1, b2, … or s1, s2, …');
export const Cents = z.int().positive().max(MAX_CENTS);
export const Id = z.string().min(1).max(200);

export const Move = z.object({
  to: Seat.optional().describe("The counterpart's seat; optional where there is only one."),
  action: Action.optional().describe('When absent, the server reads it from `text`.'),
  priceCents: Cents.optional().describe('With `offer`. It outranks any price in the text.'),
  terms: Package.optional().describe(
    'With `offer`, in a contract: values by term id. Those left out stay as last offered in the thread. When it is given, the text is not read for terms.',
  ),
  text: z.string().max(MAX_TEXT_LENGTH).optional(),
  conditional: z
    .boolean()
    .optional()
    .describe(
      'With `offer`: its words ask for something more, so it is a counter-offer even where it meets the open one.',
    ),
  confirm: z.boolean().optional().describe("Needed under standard rules to go beyond one's own limit."),
});
export type Move = z.infer<typeof Move>;

export const Turn = z.object({
  key: Id.describe('Chosen by the client. The same key again changes nothing and succeeds again.'),
  turnId: Id.optional().describe('Left out only by a `talk` that takes no turn, where `freeTalk` is set.'),
  moves: z.array(Move).min(1).max(9),
});
export type Turn = z.infer<typeof Turn>;

export const Intervention = z.object({
  kind: z.string().describe('A stable name, for counting.'),
  detail: z.string().describe('A sentence for a person.'),
});
export type Intervention = z.infer<typeof Intervention>;

/** What lay behind an agent's move. Shown only to those who may see that seat's secrets. */
export const Aside = z.object({
  note: z.string().optional(),
  interventions: z.array(Intervention).optional(),
});
export type Aside = z.infer<typeof Aside>;

export const Message = z.object({
  round: z.int(),
  leg: z.int().optional().describe('Only in a task with several legs.'),
  from: Seat,
  to: Seat,
  action: Action,
  priceCents: Cents.nullable().describe('The price offered or accepted.'),
  terms: Package.optional().describe('In a contract, every term that goes with that price.'),
  text: z.string(),
  conditional: z
    .boolean()
    .optional()
    .describe('An offer that met the open one, but on a condition in its words.'),
  delegated: z.boolean().optional().describe("Said by an agent, in a person's seat."),
  lapsed: z.boolean().optional().describe('A `quit` that the clock or a long absence made.'),
  free: z.boolean().optional().describe('Talk out of turn, which cost no round.'),
  ...Aside.shape,
});
export type Message = z.infer<typeof Message>;

export const Scores = z.object({ global: z.number(), buyer: z.number(), seller: z.number() });
export type Scores = z.infer<typeof Scores>;

export const EndCause = z.enum([
  'deal',
  'round-limit',
  'last-offer-declined',
  'walked-away',
  'clock',
  'abandoned',
  'time-called',
  'cancelled',
  'agent-fault',
]);
export type EndCause = z.infer<typeof EndCause>;

const Result = z.object({
  status: z.enum(['agreed', 'timeout', 'quit', 'void']),
  cause: EndCause,
  reason: z.string().describe('A sentence for a person.'),
  rounds: z.int(),
  buyer: Seat.nullable(),
  seller: Seat.nullable(),
  priceCents: Cents.nullable(),
  terms: Package.optional().describe('The terms of a contract that was agreed.'),
  values: Values.optional().describe('Of a contract that was agreed, unless the reveal is held.'),
  validDeal: z.boolean().nullable(),
  closedBy: z.enum(['agent', 'fallback']).nullable(),
  scores: Scores.nullable(),
  seatScores: z.record(Seat, z.number()).nullable(),
});
export const Outcome = Result.extend({
  legs: z.array(Result).optional().describe('Each leg of a task with several. Scores are their mean.'),
});
export type Outcome = z.infer<typeof Outcome>;

/** What a person tells the agent who takes their seat. */
export const Mandate = z.strictObject({
  agent: Id,
  targetCents: Cents,
  limitCents: Cents.describe(
    'The worst price that the agent may agree to. It cannot be beyond your own limit. In a contract, it and the target are on the opening terms.',
  ),
  instructions: z.string().trim().max(MAX_INSTRUCTIONS_LENGTH).default(''),
  mayClose: z.boolean().default(false).describe('False: it asks before any move but talk.'),
});
export type Mandate = z.infer<typeof Mandate>;

const Delegate = z.object({ name: z.string(), kind: z.enum(['bot', 'model']) });
export const Delegation = Mandate.extend({
  ...Delegate.shape,
  standIn: z
    .boolean()
    .optional()
    .describe('Put there by the organiser, for someone absent. It picks its own target.'),
});
export type Delegation = z.infer<typeof Delegation>;

/** A delegate's turn that waits for its person, who approves it by playing it. */
export const Proposal = z.object({
  turnId: z.string(),
  moves: z.array(Message.pick({ to: true, action: true, priceCents: true, terms: true, text: true })),
  note: z.string().optional(),
});
export type Proposal = z.infer<typeof Proposal>;

export const SeatView = z.object({
  seat: Seat,
  role: Role,
  name: z.string(),
  kind: z
    .enum([...SeatKind.options, 'undisclosed'])
    .describe('Undisclosed only in a study that withholds it.'),
  taken: z.boolean().describe('False until an invite is taken up.'),
  agent: z.string().optional().describe('The id of the bot or model in this seat.'),
  delegate: Delegate.optional().describe('The agent who is playing for this person.'),
  askingCents: Cents.optional(),
  limitCents: Cents.optional().describe('Only for those who may see every secret.'),
  valuation: Valuation.optional().describe('In a contract, for those who may see every secret.'),
});
export type SeatView = z.infer<typeof SeatView>;

export const TurnView = z.object({
  id: z.string(),
  to: z.array(Seat),
  pick: z.boolean().describe('True when the turn is one move, to a counterpart of your choice.'),
  final: z.boolean().optional().describe('The turn can only accept or reject the last offer.'),
});
export type TurnView = z.infer<typeof TurnView>;

export const Override = z.enum(['limitsCents', 'askingCents', 'maxRounds', 'firstMover', 'openThreads']);
export type Override = z.infer<typeof Override>;

/** What a match is played for, where it is not a casual one. */
export const Contest = z.object({
  kind: z.enum(['ranked', 'daily', 'tournament', 'class', 'study', 'practice']),
  id: Id.optional(),
});
export type Contest = z.infer<typeof Contest>;

const Progress = z.object({
  revision: z.int().describe('Counts what this viewer has been shown.'),
  status: Status,
  round: z.int(),
  leg: z.int().optional(),
  turn: TurnView.nullable(),
  toMove: z.array(Seat).describe('The seats whose move is awaited, as far as this viewer may know.'),
  deadline: z.number().optional().describe('When the turn clock runs out, in ms since 1970.'),
  fault: z.string().optional().describe('Why the match is paused.'),
  suspended: z.boolean().optional().describe('Paused by its organiser, who alone can resume it.'),
  delegation: Delegation.optional().describe('While your seat is handed over.'),
  proposal: Proposal.optional(),
  messages: z.array(Message),
  outcome: Outcome.nullable(),
});
export type Progress = z.infer<typeof Progress>;

export const View = Progress.extend({
  id: Id,
  task: Id,
  rules: Rules,
  mode: Mode,
  opener: Role.describe('The side that speaks first in each round, and chooses in sequential mode.'),
  maxRounds: z.int(),
  legs: z.int(),
  terms: Terms.optional().describe(
    'What a deal settles besides the price. Absent in a match on price alone.',
  ),
  currency: Currency.optional().describe('US dollars when absent.'),
  turnSeconds: z.int().nullable(),
  overrides: z.array(Override).describe("What the match's creator changed in the task."),
  counts: z.boolean().describe("Whether the result counts towards the boards' mean scores."),
  contest: Contest.optional(),
  freeTalk: z.boolean().optional().describe('Talk is allowed out of turn, and costs no round.'),
  allowsDelegation: z
    .boolean()
    .optional()
    .describe('In a contest, whether a seat can be handed to an agent.'),
  delegateModel: z.string().optional().describe('In a study, the one model that a seat can be handed to.'),
  pastLimit: z
    .enum(['allowed', 'blocked'])
    .optional()
    .describe("Whether the page passes one's own limit without asking, or not even `confirm` can."),
  held: z
    .boolean()
    .optional()
    .describe('Limits and scores stay hidden after the end, until the reveal is released.'),
  you: z
    .object({
      seat: Seat,
      role: Role,
      limitCents: Cents.describe('In a contract, your limit on the opening terms.'),
      valuation: Valuation.optional().describe(
        'In a contract, the cents that you gain for each further unit of a numeric term, or from each option of a choice. Only differences from the opening values count.',
      ),
    })
    .nullable(),
  seats: z.array(SeatView),
});
export type View = z.infer<typeof View>;

/** `messages` holds only those that are new to this viewer; `seats` and `counts` come only when a seat has changed. */
export const Update = Progress.extend({
  matchId: Id,
  seats: z.array(SeatView).optional(),
  counts: z.boolean().optional(),
});
export type Update = z.infer<typeof Update>;
