import { setImmediate as nextTurn } from 'node:timers/promises';
import { SPECTATOR, type MatchState } from '../../shared/engine/state.ts';
import { roleOf } from '../../shared/engine/thread.ts';
import { update } from '../../shared/engine/view.ts';
import type { Update } from '../../shared/protocol/match.ts';
import { isRefusal } from '../../shared/protocol/refusal.ts';
import { MatchRef, MatchTurn, Typing } from '../../shared/protocol/sockets.ts';
import { NEEDS_PLAYER } from '../accounts/identify.ts';
import { enter, type PlayerSocket, type Sockets } from '../web/sockets.ts';
import { findFor, playTurn, viewerOf, viewFor } from './actions.ts';
import type { Match } from './match-store.ts';
import type { Change, Matches } from './matches.ts';

const CROWD = 25;

/** Each viewer of a match has a room, so an update is built once for all who may see the same. */
const roomOf = (matchId: string, viewer: string) => `${matchId}/${viewer}`;

const knownRooms = new WeakMap<Match, { viewer: string; room: string }[]>();

/** Kept, since making and hashing the names again costs as much as the rest of a fan-out. */
function roomsOf(match: Match) {
  let rooms = knownRooms.get(match);
  if (!rooms) {
    const { revisions, setup } = match.state;
    rooms = Object.keys(revisions).map((viewer) => ({ viewer, room: roomOf(setup.id, viewer) }));
    knownRooms.set(match, rooms);
  }
  return rooms;
}

/** Nothing more will be sent. */
const isOver = ({ status, held }: MatchState) => status === 'ended' && !held;

function unwatch(socket: PlayerSocket, matchId: string): void {
  for (const room of socket.rooms) if (room.startsWith(roomOf(matchId, ''))) void socket.leave(room);
}

export function matchSockets(sockets: Sockets, matches: Matches): void {
  sockets.on('match:watch', MatchRef, async (socket, { matchId }) => {
    const { player } = socket.data;
    const match = await findFor(matches, matchId, player);
    if (isRefusal(match)) return match;
    const full = isOver(match.state)
      ? undefined
      : enter(socket, roomOf(matchId, viewerOf(match.state, player)));
    return full ?? { match: viewFor(match, player) };
  });

  sockets.on('match:unwatch', MatchRef, (socket, { matchId }) => unwatch(socket, matchId));

  sockets.on('match:move', MatchTurn, (socket, turn) => {
    const { player } = socket.data;
    return player ? playTurn(matches, turn.matchId, player, turn, socket.id) : NEEDS_PLAYER;
  });

  sockets.on('match:typing', Typing, (socket, { matchId, to }) => {
    const state = matches.store.cached(matchId)?.state;
    if (state?.status !== 'playing') return;
    const seat = viewerOf(state, socket.data.player);
    if (seat === SPECTATOR || roleOf(seat) === roleOf(to) || state.gone.includes(seat)) return;
    const viewers = state.setup.mode === 'single' ? [to, SPECTATOR] : [to];
    sockets.io.to(viewers.map((viewer) => roomOf(matchId, viewer))).emit('match:typing', { matchId, seat });
  });

  matches.onChange((change) => {
    if (change.before.occupants !== change.after.occupants) seatNewcomers(sockets, change);
    fanOut(sockets, change);
  });
}

/** Someone who was watching and has now taken a seat sees the match from there. */
function seatNewcomers(sockets: Sockets, { after }: Change): void {
  const gallery = roomOf(after.setup.id, SPECTATOR);
  for (const id of sockets.members(gallery) ?? []) {
    const socket = sockets.find(id);
    const viewer = viewerOf(after, socket?.data.player);
    if (!socket || viewer === SPECTATOR) continue;
    void socket.leave(gallery);
    void socket.join(roomOf(after.setup.id, viewer));
  }
}

/** A crowd is told after the players, and a few at a time, so that no move waits behind it. */
async function tellCrowd(sockets: Sockets, ids: string[], news: Update): Promise<void> {
  for (let start = 0; start < ids.length; start += CROWD) {
    await nextTurn();
    sockets.io.local.to(ids.slice(start, start + CROWD)).emit('match:update', news);
  }
}

/** Every process hears of every change, and tells its own sockets. */
function fanOut(sockets: Sockets, { match, before, after, origin }: Change): void {
  for (const { viewer, room } of roomsOf(match)) {
    const members = sockets.members(room);
    if (!members) continue;
    const onlyTheMover = members.size === 1 && origin !== undefined && members.has(origin);
    if (after.revisions[viewer] !== before.revisions[viewer] && !onlyTheMover) {
      const news = update(before, after, viewer, match.names);
      if (viewer !== SPECTATOR) for (const id of members) sockets.find(id)?.emit('match:update', news);
      else if (members.size > CROWD) void tellCrowd(sockets, [...members], news);
      else sockets.io.local.to(room).emit('match:update', news);
    }
    if (isOver(after) || (viewer === SPECTATOR && after.hidden))
      for (const id of members) void sockets.find(id)?.leave(room);
  }
}
