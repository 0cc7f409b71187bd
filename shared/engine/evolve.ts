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
  return startIfSeated(state, setup.createdAt);
}

/** Applies an event that `decide` allowed. It cannot fail. */
export function evolve(before: MatchState, event: MatchEvent): MatchState {
  const after = apply(before, event);
  const revisions = { ...before.revisions };
  for (const viewer in revisions) {
    if (hasNews(before, after, viewer)) revisions[viewer] = (revisions[viewer] ?? 0) + 1;
  }
  return { ...after, revisions };
}

export const replay = (setup: Setup, events: readonly MatchEvent[]): MatchState =>
  events.reduce(evolve, initialState(setup));

function apply(state: MatchState, event: MatchEvent): MatchState {
  switch (event.type) {
    case 'joined': {
      const { seat, occupant, kind, at } = event;
      const seats =
        kind && state.setup.seats.map((other) => (other.seat === seat ? { ...other, kind } : other));
      const setup = seats ? { ...state.setup, seats } : state.setup;
      return startIfSeated({ ...state, setup, occupants: { ...state.occupants, [seat]: occupant } }, at);
    }
    case 'moved': {
      const { seat, key, moves, note, interventions, delegated, at } = event;
      const aside = {
        ...(delegated && { delegated }),
        ...(note && { note }),
        ...(interventions?.length && { interventions }),
      };
      const said = moves.map((move) => ({ ...messageOf(state, seat, move), ...aside }));
      const keys = [...state.keys, turnKey(seat, key)];
      if (moves[0]?.action === 'quit') return leave({ ...state, keys }, seat, said, 'walked-away', at);
      const due = without(state.due, seat);
      const fellBack = event.fallback ? [...state.fellBack, seat] : state.fellBack;
      return advance({ ...state, keys, due, fellBack, sealed: [...state.sealed, ...said] }, at);
    }
    case 'said': {
      const { seat, key, text } = event;
      const said = present(state, opposite(roleOf(seat))).map((to) => ({
        ...messageOf(state, seat, { to, action: 'talk', priceCents: null, text }),
        free: true,
      }));
      return { ...state, keys: [...state.keys, turnKey(seat, key)], messages: [...state.messages, ...said] };
    }
    case 'left': {
      const said = present(state, opposite(roleOf(event.seat))).map((to) =>
        messageOf(state, event.seat, { to, action: 'quit', priceCents: null, text: '' }),
      );
      return leave(state, event.seat, said, event.cause, event.at);
    }
    case 'delegated':
      return {
        ...state,
        delegations: { ...state.delegations, [event.seat]: event.delegation },
        proposals: without(state.proposals, event.seat),
        handovers: [...state.handovers, event.seat],
      };
    case 'proposed':
      return handBack({ ...state, proposals: { ...state.proposals, [event.seat]: event.proposal } }, event);
    case 'reclaimed': {
      const delegations = without(state.delegations, event.seat);
      const back = handBack(
        { ...state, delegations, proposals: without(state.proposals, event.seat) },
        event,
      );
      const resumed: MatchState = { ...back, status: 'playing', fault: null, since: event.at };
      // A pause that was only the delegate's is over.
      return back.status === 'paused' && !back.suspended && awaited(resumed, 'agents').length === 0
        ? resumed
        : back;
    }
    case 'revealed':
      return { ...state, held: false, private: state.private && Boolean(event.staysPrivate) };
    case 'moderated':
      return { ...state, hidden: event.hidden };
    case 'paused':
      return {
        ...state,
        status: 'paused',
        fault: event.fault,
        suspended: Boolean(event.byOrganiser),
        since: event.at,
      };
    case 'extended': {
      const extraSeconds = { ...state.extraSeconds };
      for (const seat of event.seats) extraSeconds[seat] = (extraSeconds[seat] ?? 0) + event.seconds;
      return { ...state, extraSeconds };
    }
    case 'time-called':
      return endLeg(state, noDealOutcome(state, 'time-called'), event.at);
    case 'resumed':
      return { ...state, status: 'playing', fault: null, suspended: false, since: event.at };
    case 'voided':
      return endLeg(state, noDealOutcome(state, event.cause), event.at);
  }
}

function without<T>(bySeat: Readonly<Record<string, T>>, seat: string): Record<string, T> {
  const { [seat]: _removed, ...rest } = bySeat;
  return rest;
}

/** The time that a delegate took is not its person's. */
const handBack = (state: MatchState, { seat, at }: { seat: string; at: number }): MatchState => ({
  ...state,
  handedBack: { ...state.handedBack, [seat]: at },
});

function messageOf(state: MatchState, from: string, move: PlayedMove): Message {
  const message = { round: state.round, from, ...move };
  const leg = legTag(state);
  return leg ? { ...message, leg } : message;
}

const startIfSeated = (state: MatchState, at: number): MatchState =>
  state.setup.seats.every(({ seat }) => state.occupants[seat])
    ? begin({ ...state, status: 'playing' }, 'opening', at)
    : state;

const begin = (state: MatchState, phase: Phase, at: number): MatchState =>
  advance({ ...state, phase, due: dueIn(state, phase), fellBack: [], since: at }, at);

/** Once nobody owes a move, opens the sealed ones and goes on to a deal, the next phase or the end. */
function advance(waiting: MatchState, at: number): MatchState {
  if (Object.keys(waiting.due).length > 0) return waiting;
  // Seat order, since the order of arrival would tell a counterpart who was quicker.
  const opened = waiting.sealed.toSorted((a, b) => Number(a.from > b.from) - Number(a.from < b.from));
  const state = { ...waiting, messages: [...waiting.messages, ...opened], sealed: [] };
  const { setup, phase, round } = state;

  const deal = closingDeal(state);
  if (deal) return endLeg(state, dealOutcome(state, deal), at);
  if (phase === 'opening') return begin(state, 'answering', at);
  if (round < setup.maxRounds) return begin({ ...state, round: round + 1 }, 'opening', at);
  if (phase === 'answering' && setup.rules === 'standard') return begin(state, 'final', at);
  const rescue = fallbackAcceptance(state);
  if (rescue) return advance({ ...state, sealed: [rescue], fellBack: [rescue.from] }, at);
  const declined = phase === 'final' && opened.length > 0;
  return endLeg(state, noDealOutcome(state, declined ? 'last-offer-declined' : 'round-limit'), at);
}

/** A departure is shown at once, after whatever that seat had sealed. None of that can close a deal any more. */
function leave(before: MatchState, seat: string, said: Message[], cause: LeaveCause, at: number): MatchState {
  const due: Record<string, string[]> = {};
  for (const [mover, counterparts] of Object.entries(before.due)) {
    const to = counterparts.filter((counterpart) => counterpart !== seat);
    if (mover !== seat && to.length > 0) due[mover] = to;
  }
  const state = {
    ...before,
    due,
    gone: [...before.gone, seat],
    messages: [...before.messages, ...before.sealed.filter((m) => m.from === seat), ...said],
    sealed: before.sealed.filter((m) => m.from !== seat),
  };
  if (present(state, roleOf(seat)).length > 0) return advance(state, at);
  return endLeg(state, noDealOutcome(state, cause, seat), at);
}

function endLeg(state: MatchState, result: Outcome, at: number): MatchState {
  const results = [...state.results, result];
  const playedOut =
    result.status === 'agreed' || (result.status === 'timeout' && result.cause !== 'time-called');
  if (playedOut && state.leg < state.setup.legs) {
    return begin({ ...state, results, leg: state.leg + 1, round: 1 }, 'opening', at);
  }
  return {
    ...state,
    results,
    status: 'ended',
    due: {},
    fault: null,
    suspended: false,
    messages: [...state.messages, ...state.sealed],
    sealed: [],
    outcome: combineLegs(state.setup, results, result),
  };
}
