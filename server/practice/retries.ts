import { isServerAgent, type MatchEvent, type Setup } from '../../shared/engine/state.ts';
import { roleOf } from '../../shared/engine/thread.ts';
import type { View } from '../../shared/protocol/match.ts';
import { isRefusal, refuse, type Refusal } from '../../shared/protocol/refusal.ts';
import type { Agent } from '../agents/agent.ts';
import { putPreparation } from '../db/practice-writes.ts';
import { newId } from '../ids.ts';
import { viewFor } from '../matches/actions.ts';
import { agentSeating } from '../matches/seating.ts';
import type { Services } from '../services.ts';
import { sheetOf } from './aids.ts';
import { practiceTerms } from './contests.ts';
import { playsIn, positionsOf } from './positions.ts';
import type { Seated } from './seated.ts';
import { TACTICIAN } from './tactician.ts';

/** A stand-in keeps the prices of whoever it replaces, but not their words: those are not its own, nor ours to copy. */
function withoutWords(event: MatchEvent, place: number): MatchEvent[] {
  if (event.type !== 'moved') return event.type === 'said' ? [] : [event];
  const { type, at, seat } = event;
  return [
    { type, at, seat, key: `copied-${place}`, moves: event.moves.map((move) => ({ ...move, text: '' })) },
  ];
}

/** Starts a private copy of a finished match, just before one of the player's turns. */
export async function retryFrom(
  services: Services,
  seated: Seated,
  { index, paceMs = 0 }: { index: number; paceMs?: number },
): Promise<{ match: View } | Refusal> {
  const { matches, ledger } = services;
  const { match, player, view } = seated;
  const mine = view.you.seat;
  const plays = playsIn(await matches.store.eventsOf(view.id));
  const position = positionsOf(match.state, plays, mine).find(({ indexes }) => indexes.includes(index));
  if (!position) return refuse('invalid', `index: message ${index} is not one of your turns.`);

  const agents: Record<string, Agent> = {};
  const replaced: string[] = [];
  const {
    holdsReveal: _held,
    allowsDelegation: _delegable,
    delegateModel: _delegate,
    freeTalk: _talk,
    pastLimit: _unwarned,
    ...original
  } = position.state.setup;
  const seats = original.seats.map((sitting) => {
    const { seat, kind, occupant, entrant: _entrant, closesByFallback: _fallback, ...stakes } = sitting;
    if (seat === mine) return sitting;
    const same = isServerAgent(kind) && occupant ? services.agents.find(occupant, roleOf(seat)) : undefined;
    const agent = same && !isRefusal(same) ? same : TACTICIAN;
    if (agent !== same) replaced.push(seat);
    agents[seat] = agent;
    return { seat, ...stakes, ...agentSeating(agent) };
  });
  const now = Date.now();
  const setup: Setup = {
    ...original,
    ...practiceTerms(`retry:${view.id}`),
    id: newId(now),
    createdAt: now,
    seats,
    turnSeconds: null,
    paceMs,
  };
  const events = plays
    .slice(0, position.played)
    .flatMap((event, place) =>
      'seat' in event && replaced.includes(event.seat) ? withoutWords(event, place) : event,
    )
    .map((event) => ({ ...event, at: now }));
  const sheet = await sheetOf(services, seated);
  const branch = await ledger.reserving(setup, agents, player, (reservations) =>
    matches.create(setup, {
      creatorId: player.id,
      names: { [mine]: player.name },
      events,
      writes: [...reservations, ...(sheet ? [putPreparation(setup.id, player.id, sheet)] : [])],
    }),
  );
  return isRefusal(branch) ? branch : { match: viewFor(branch, player) };
}
