import type { Message, Outcome } from '../protocol/match.ts';
import { closingDeal } from './closing.ts';
import { fallbackAcceptance } from './fallback.ts';
import { combineLegs, dealOutcome, noDealOutcome } from './outcome.ts';
import {
  legTag,
  SPECTATOR,
  turnKey,
  type LeaveCause,
  type MatchEvent,
  type MatchState,
  type Phase,
  type PlayedMove,
  type Setup,
} from './state.ts';
import { opposite, roleOf } from './thread.ts';
import { awaited, dueIn, present } from './turns.ts';
import { hasNews } from './view.ts';

const NONE: readonly never[] = [];

export function initialState(setup: Setup): MatchState {
  const occupants: Record<string, string> = {};
  const revisions: Record<string, number> = { [SPECTATOR]: 0 };
  for (const { seat, occupant } of setup.seats) {
    if (occupant) occupants[seat] = occupant;
    revisions[seat] = 0;
  }
  const state: MatchState = {
    setup,
    occupants,
    status: 'waiting',
    leg: 1,
    round: 1,
    phase: 'opening',
    due: {},
    since: setup.createdAt,
    handedBack: {},
    messages: [],
    sealed: [],
    gone: [],
    fellBack: [],
    keys: [],
    delegations: {},
    proposals: {},
    handovers: [],
    held: setup.holdsReveal ?? false,
    private: setup.private ?? false,
    hidden: false,
    fault: null,
    suspended: false,
    extraSeconds: {},
    results: [],
    outcome: null,
    revisions,
  };
  startIfSeated(state, setup.createdAt);
  return state;
}

/** Spelt out, since V8 gives a spread of a spread a new shape, which slows every reader of a state. */
const copyOf = (state: MatchState): MatchState => ({
  setup: state.setup,
  occupants: state.occupants,
  status: state.status,
  leg: state.leg,
  round: state.round,
  phase: state.phase,
  due: state.due,
  since: state.since,
  handedBack: state.handedBack,
  messages: state.messages,
  sealed: state.sealed,
  gone: state.gone,
  fellBack: state.fellBack,
  keys: state.keys,
  delegations: state.delegations,
  proposals: state.proposals,
  handovers: state.handovers,
  held: state.held,
  private: state.private,
  hidden: state.hidden,
  fault: state.fault,
  suspended: state.suspended,
  extraSeconds: state.extraSeconds,
  results: state.results,
  outcome: state.outcome,
  revisions: state.revisions,
});

/** Applies an event that `decide` allowed. It cannot fail, and leaves `before` as it was. */
export function evolve(before: MatchState, event: MatchEvent): MatchState {
  // The steps below replace fields of this one copy, and never change what a field holds.
  const after = copyOf(before);
  apply(after, event);
  const revisions: Record<string, number> = {};
  for (const viewer in before.revisions) {
    revisions[viewer] = (before.revisions[viewer] ?? 0) + Number(hasNews(before, after, viewer));
  }
  after.revisions = revisions;
  return after;
}

export const replay = (setup: Setup, events: readonly MatchEvent[]): MatchState =>
  events.reduce(evolve, initialState(setup));

function apply(state: MatchState, event: MatchEvent): void {
  switch (event.type) {
    case 'joined':
      return join(state, event);
    case 'moved':
      return move(state, event);
    case 'said': {
      const { seat, key, text } = event;
      const said = toAll(state, seat, 'talk', text).map((message) => ({ ...message, free: true }));
      state.keys = [...state.keys, turnKey(seat, key)];
      state.messages = [...state.messages, ...said];
      return;
    }
    case 'left': {
      const { seat, cause, at } = event;
      const said = toAll(state, seat, 'quit', '');
      if (cause !== 'walked-away') for (const message of said) message.lapsed = true;
      return leave(state, seat, said, cause, at);
    }
    case 'delegated':
      state.delegations = { ...state.delegations, [event.seat]: event.delegation };
      state.proposals = without(state.proposals, event.seat);
      state.handovers = [...state.handovers, event.seat];
      return;
    case 'proposed':
      state.proposals = { ...state.proposals, [event.seat]: event.proposal };
      return handBack(state, event);
    case 'reclaimed':
      return reclaim(state, event);
    case 'revealed':
      state.held = false;
      state.private &&= Boolean(event.staysPrivate);
      return;
    case 'moderated':
      state.hidden = event.hidden;
      return;
    case 'paused':
      state.status = 'paused';
      state.fault = event.fault;
      state.suspended = Boolean(event.byOrganiser);
      state.since = event.at;
      return;
    case 'extended': {
      const extraSeconds = { ...state.extraSeconds };
      for (const seat of event.seats) extraSeconds[seat] = (extraSeconds[seat] ?? 0) + event.seconds;
      state.extraSeconds = extraSeconds;
      return;
    }
    case 'time-called':
      return endLeg(state, noDealOutcome(state, 'time-called'), event.at);
    case 'resumed':
      return resume(state, event.at);
    case 'voided':
      return endLeg(state, noDealOutcome(state, event.cause), event.at);
    default:
      event satisfies never;
  }
}

type EventOf<Type> = Extract<MatchEvent, { type: Type }>;

function join(state: MatchState, { seat, occupant, kind, at }: EventOf<'joined'>): void {
  if (kind) {
    const seats = state.setup.seats.map((other) => (other.seat === seat ? { ...other, kind } : other));
    state.setup = { ...state.setup, seats };
  }
  state.occupants = { ...state.occupants, [seat]: occupant };
  startIfSeated(state, at);
}

function move(state: MatchState, event: EventOf<'moved'>): void {
  const { seat, key, moves, note, interventions, delegated, at } = event;
  const said = moves.map((played) => {
    const message = messageOf(state, seat, played);
    if (delegated) message.delegated = delegated;
    if (note) message.note = note;
    if (interventions?.length) message.interventions = interventions;
    return message;
  });
  state.keys = state.keys.concat([turnKey(seat, key)]);
  if (moves[0]?.action === 'quit') return leave(state, seat, said, 'walked-away', at);
  state.due = without(state.due, seat);
  state.sealed = state.sealed.concat(said);
  if (event.fallback) state.fellBack = [...state.fellBack, seat];
  advance(state, at);
}

function reclaim(state: MatchState, event: EventOf<'reclaimed'>): void {
  state.delegations = without(state.delegations, event.seat);
  state.proposals = without(state.proposals, event.seat);
  handBack(state, event);
  // A pause that was only the delegate's is over.
  const awaitsAgents = awaited({ ...state, status: 'playing' }, 'agents').length > 0;
  if (state.status === 'paused' && !state.suspended && !awaitsAgents) resume(state, event.at);
}

function resume(state: MatchState, at: number): void {
  state.status = 'playing';
  state.fault = null;
  state.suspended = false;
  state.since = at;
}

function without<T>(bySeat: Readonly<Record<string, T>>, seat: string): Record<string, T> {
  const rest: Record<string, T> = {};
  for (const other in bySeat) if (other !== seat) rest[other] = bySeat[other] as T;
  return rest;
}

/** The time that a delegate took is not its person's. */
function handBack(state: MatchState, { seat, at }: { seat: string; at: number }): void {
  state.handedBack = { ...state.handedBack, [seat]: at };
}

function messageOf(state: MatchState, from: string, played: PlayedMove): Message {
  const message: Message = { round: state.round, from, ...played };
  const leg = legTag(state);
  if (leg) message.leg = leg;
  return message;
}

const toAll = (state: MatchState, from: string, action: Message['action'], text: string): Message[] =>
  present(state, opposite(roleOf(from))).map((to) =>
    messageOf(state, from, { to, action, priceCents: null, text }),
  );

function startIfSeated(state: MatchState, at: number): void {
  if (!state.setup.seats.every(({ seat }) => state.occupants[seat])) return;
  state.status = 'playing';
  begin(state, 'opening', at);
}

function begin(state: MatchState, phase: Phase, at: number): void {
  state.due = dueIn(state, phase);
  state.phase = phase;
  state.fellBack = NONE;
  state.since = at;
  advance(state, at);
}

const inSeatOrder = (a: Message, b: Message) => Number(a.from > b.from) - Number(a.from < b.from);

/** Once nobody owes a move, opens the sealed ones and goes on to a deal, the next phase or the end. */
function advance(state: MatchState, at: number): void {
  if (Object.keys(state.due).length > 0) return;
  // Seat order, since the order of arrival would tell a counterpart who was quicker.
  const opened = state.sealed.length > 1 ? state.sealed.toSorted(inSeatOrder) : state.sealed;
  state.messages = state.messages.concat(opened);
  state.sealed = NONE;
  const { setup, phase, round } = state;

  const deal = closingDeal(state);
  if (deal) return endLeg(state, dealOutcome(state, deal), at);
  if (phase === 'opening') return begin(state, 'answering', at);
  if (round < setup.maxRounds) {
    state.round++;
    return begin(state, 'opening', at);
  }
  if (phase === 'answering' && setup.rules === 'standard') return begin(state, 'final', at);
  const rescue = fallbackAcceptance(state);
  if (rescue) {
    state.sealed = [rescue];
    state.fellBack = [rescue.from];
    return advance(state, at);
  }
  const declined = phase === 'final' && opened.length > 0;
  endLeg(state, noDealOutcome(state, declined ? 'last-offer-declined' : 'round-limit'), at);
}

/** A departure is shown at once, after whatever that seat had sealed. None of that can close a deal any more. */
function leave(state: MatchState, seat: string, said: Message[], cause: LeaveCause, at: number): void {
  const due: Record<string, string[]> = {};
  for (const [mover, counterparts] of Object.entries(state.due)) {
    const to = counterparts.filter((counterpart) => counterpart !== seat);
    if (mover !== seat && to.length > 0) due[mover] = to;
  }
  state.due = due;
  state.gone = [...state.gone, seat];
  state.messages = [...state.messages, ...state.sealed.filter((m) => m.from === seat), ...said];
  state.sealed = state.sealed.filter((m) => m.from !== seat);
  if (present(state, roleOf(seat)).length > 0) advance(state, at);
  else endLeg(state, noDealOutcome(state, cause, seat), at);
}

function endLeg(state: MatchState, result: Outcome, at: number): void {
  const results = [...state.results, result];
  state.results = results;
  const playedOut =
    result.status === 'agreed' || (result.status === 'timeout' && result.cause !== 'time-called');
  if (playedOut && state.leg < state.setup.legs) {
    state.leg++;
    state.round = 1;
    return begin(state, 'opening', at);
  }
  state.status = 'ended';
  state.due = {};
  state.fault = null;
  state.suspended = false;
  state.messages = [...state.messages, ...state.sealed];
  state.sealed = NONE;
  state.outcome = combineLegs(state.setup, results, result);
}
