import type { Message, Outcome, Progress, SeatView, Update, View } from '../protocol/match.ts';
import { countsOnBoards } from './boards.ts';
import { isServerAgent, legTag, ORGANISER, seatSetup, SPECTATOR, type MatchState } from './state.ts';
import { roleOf } from './thread.ts';
import { deadlineOf, hasClocks, pendingProposal, turnOf } from './turns.ts';

// Everything that leaves the state does so here. A viewer is a seat, SPECTATOR or ORGANISER.

/** Display names by seat. They are kept apart from the log, so that a name can change or be erased. */
export type Names = Readonly<Record<string, string>>;

/** True after the end, for the organiser, and for spectators of a match in which only the server's agents play. */
export const seesSecrets = (state: MatchState, viewer: string): boolean =>
  viewer === ORGANISER ||
  (!state.held &&
    (state.status === 'ended' ||
      (viewer === SPECTATOR && state.setup.seats.every(({ kind }) => isServerAgent(kind)))));

const seesAllThreads = (state: MatchState, viewer: string): boolean =>
  state.setup.mode === 'single' || seesSecrets(state, viewer);

const mayRead = (state: MatchState, viewer: string, { from, to }: Message): boolean =>
  from === viewer ||
  to === viewer ||
  seesAllThreads(state, viewer) ||
  (state.setup.openThreads && viewer !== SPECTATOR);

/** The messages that a viewer may read, from the given place in the transcript on, with its own sealed ones. */
function readable(state: MatchState, viewer: string, start = 0): Message[] {
  const messages = state.messages.slice(start).filter((m) => mayRead(state, viewer, m));
  for (const message of state.sealed) if (message.from === viewer) messages.push(message);
  return messages;
}

function newlyReadable(before: MatchState, after: MatchState, viewer: string): Message[] {
  const start = seesAllThreads(before, viewer) === seesAllThreads(after, viewer) ? before.messages.length : 0;
  const [known, now] = [readable(before, viewer, start), readable(after, viewer, start)];
  return known.length > 0 ? now.filter((m) => !known.includes(m)) : now;
}

const isDisguised = ({ setup }: MatchState, seat: string, viewer: string): boolean =>
  viewer !== seat && viewer !== ORGANISER && seatSetup(setup, seat).shownAs !== undefined;

function shown(state: MatchState, viewer: string, message: Message): Message {
  if (!(message.note || message.interventions) || message.from === viewer) return message;
  if (seesSecrets(state, viewer) && !isDisguised(state, message.from, viewer)) return message;
  const { note: _note, interventions: _interventions, ...said } = message;
  return said;
}

/** In a market, who is awaited would tell a seat whom its rivals chose. */
function toMove(state: MatchState, viewer: string): string[] {
  const due = state.status === 'playing' ? Object.keys(state.due) : [];
  return seesAllThreads(state, viewer) ? due : due.filter((seat) => seat === viewer);
}

/** Time granted to one seat alone is no business of the others, who see only what all were given. */
function visibleDeadline(state: MatchState, viewer: string): number | undefined {
  if (!hasClocks(state.setup)) return undefined;
  const forAll = Math.min(...state.setup.seats.map(({ seat }) => state.extraSeconds[seat] ?? 0));
  const deadlines = toMove(state, viewer).flatMap(
    (seat) => deadlineOf(state, seat, seat === viewer || viewer === ORGANISER ? undefined : forAll) ?? [],
  );
  return deadlines.length > 0 ? Math.min(...deadlines) : undefined;
}

export const shownOutcome = ({ outcome, held }: MatchState): Outcome | null =>
  outcome && held
    ? { ...outcome, validDeal: null, scores: null, seatScores: null, values: undefined, legs: undefined }
    : outcome;

function progress(state: MatchState, viewer: string, messages: Message[]): Progress {
  const shownProgress: Progress = {
    revision: state.revisions[viewer] ?? 0,
    status: state.status,
    round: state.round,
    turn: turnOf(state, viewer),
    toMove: toMove(state, viewer),
    messages: messages.map((message) => shown(state, viewer, message)),
    outcome: viewer === ORGANISER ? state.outcome : shownOutcome(state),
  };
  const leg = legTag(state);
  const deadline = visibleDeadline(state, viewer);
  const delegation = state.delegations[viewer];
  const proposal = pendingProposal(state, viewer);
  if (delegation) shownProgress.delegation = delegation;
  if (proposal) shownProgress.proposal = proposal;
  if (leg) shownProgress.leg = leg;
  if (deadline) shownProgress.deadline = deadline;
  if (state.fault) shownProgress.fault = state.fault;
  if (state.suspended) shownProgress.suspended = true;
  return shownProgress;
}

function delegateIn({ delegations }: MatchState, seat: string): Pick<SeatView, 'delegate'> | undefined {
  const delegation = delegations[seat];
  return delegation && { delegate: { name: delegation.name, kind: delegation.kind } };
}

const seatsChanged = (before: MatchState, after: MatchState): boolean =>
  before.occupants !== after.occupants || before.delegations !== after.delegations;

export function seatViews(state: MatchState, viewer: string, names: Names): SeatView[] {
  const secrets = seesSecrets(state, viewer);
  return state.setup.seats.map(({ seat, kind, occupant, askingCents, limitCents, valuation, shownAs }) => ({
    seat,
    role: roleOf(seat),
    name: names[seat] ?? 'Open seat',
    kind,
    taken: seat in state.occupants,
    ...delegateIn(state, seat),
    ...(isDisguised(state, seat, viewer) ? shownAs : isServerAgent(kind) && occupant && { agent: occupant }),
    ...(askingCents && (state.setup.rules === 'standard' || seat === viewer || secrets) && { askingCents }),
    ...(secrets && { limitCents }),
    ...(secrets && valuation && { valuation }),
  }));
}

function ownSeat({ setup }: MatchState, seat: string): View['you'] {
  const { limitCents, valuation } = seatSetup(setup, seat);
  return { seat, role: roleOf(seat), limitCents, ...(valuation && { valuation }) };
}

export function view(state: MatchState, viewer: string, names: Names): View {
  const { setup } = state;
  return {
    id: setup.id,
    task: setup.task,
    rules: setup.rules,
    mode: setup.mode,
    opener: setup.opener,
    maxRounds: setup.maxRounds,
    legs: setup.legs,
    ...(setup.terms && { terms: setup.terms }),
    ...(setup.currency && { currency: setup.currency }),
    turnSeconds: setup.turnSeconds,
    overrides: setup.overrides,
    counts: countsOnBoards(state),
    ...(setup.contest && { contest: setup.contest }),
    ...(setup.freeTalk && { freeTalk: true }),
    ...(setup.allowsDelegation && { allowsDelegation: true }),
    ...(setup.delegateModel && { delegateModel: setup.delegateModel }),
    ...(setup.pastLimit &&
      !setup.seats.some(({ seat, kind }) => seat === viewer && isServerAgent(kind)) && {
        pastLimit: setup.pastLimit,
      }),
    ...(state.held && viewer !== ORGANISER && { held: true }),
    you: viewer === SPECTATOR || viewer === ORGANISER ? null : ownSeat(state, viewer),
    seats: seatViews(state, viewer, names),
    ...progress(state, viewer, readable(state, viewer)),
  };
}

/** What one event changed for a viewer. Between a state and itself, it is an update with nothing new. */
export function update(before: MatchState, after: MatchState, viewer: string, names: Names): Update {
  const news = progress(after, viewer, newlyReadable(before, after, viewer));
  const changed: Update = Object.assign(news, { matchId: after.setup.id });
  if (seatsChanged(before, after) || seesSecrets(before, viewer) !== seesSecrets(after, viewer)) {
    changed.seats = seatViews(after, viewer, names);
    changed.counts = countsOnBoards(after);
  }
  return changed;
}

/** Whether an event changed anything that a viewer sees. Only then does that viewer's revision rise. */
export const hasNews = (before: MatchState, after: MatchState, viewer: string): boolean =>
  before.status !== after.status ||
  before.held !== after.held ||
  before.suspended !== after.suspended ||
  before.round !== after.round ||
  before.leg !== after.leg ||
  seatsChanged(before, after) ||
  before.proposals[viewer] !== after.proposals[viewer] ||
  (seesAllThreads(after, viewer) && before.messages.length !== after.messages.length) ||
  newlyReadable(before, after, viewer).length > 0 ||
  turnOf(before, viewer)?.id !== turnOf(after, viewer)?.id ||
  toMove(before, viewer).join() !== toMove(after, viewer).join() ||
  visibleDeadline(before, viewer) !== visibleDeadline(after, viewer);
