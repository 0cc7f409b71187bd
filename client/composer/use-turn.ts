import { useState } from 'react';
import type { Offer } from '../../shared/engine/offer.ts';
import { tableOf } from '../../shared/engine/table.ts';
import { isRefusal } from '../../shared/protocol/refusal.ts';
import { isMyTurn, isSeated } from '../../shared/views/seats.ts';
import { useTable } from '../table/table-context.ts';
import { useHost } from '../table/table-host.ts';
import { dropSent, useDrafts, type Draft } from './drafts.ts';
import { isMove, readDraft, type ExplicitMove } from './read-draft.ts';
import { useReader } from './use-reader.ts';
import { newKey, useRemark } from './use-remark.ts';

export type TurnControls = ReturnType<typeof useTurn>;

const confirmed = (moves: ExplicitMove[]) => moves.map((move) => ({ ...move, confirm: true }));

/** The viewer's drafts, and the ways to make a turn of them. */
export function useTurn() {
  const { view, live, pending } = useTable();
  const reader = useReader(view);
  const host = useHost();
  const remark = useRemark(view.id);
  const [drafts = {}, setDrafts] = useDrafts(view.id);
  const [doubted, setDoubted] = useState<{ turnId: string; moves: ExplicitMove[]; overflow: ExplicitMove }>();

  const turn = pending || !isMyTurn(view) ? null : view.turn;
  const due = turn?.to ?? [];
  /** Whether the turn is a move to each of several counterparts, sent together. */
  const together = due.length > 1 && !turn?.pick;
  const read = (to: string, draft = drafts[to] ?? {}) =>
    reader && isSeated(view) ? readDraft(tableOf(view, to), draft, reader) : null;

  const isFree = (move: ReturnType<typeof read>): move is ExplicitMove =>
    Boolean(view.freeTalk) && view.status === 'playing' && isMove(move) && move.action === 'talk';

  function tellHost(key: string, move: ExplicitMove): void {
    const draft = drafts[move.to] ?? {};
    host?.onSent?.({ key, move, draft, reading: read(move.to, { text: draft.text }) });
  }

  function talkFreely(move: ExplicitMove): void {
    const { to, text = '' } = move;
    void remark.run({
      text,
      onSaved(key) {
        dropSent(view.id, to, text);
        tellHost(key, move);
      },
    });
  }

  function passesLimit(move: ExplicitMove): boolean {
    const played = isSeated(view) && reader?.resolve(tableOf(view, move.to), move);
    return isRefusal(played) && played.error.code === 'beyond-limit';
  }

  function send(chosen: ExplicitMove[]): void {
    if (!turn) return;
    // There is nothing to ask where the answer is fixed. If it is no, the server's refusal says so.
    const moves = view.pastLimit ? confirmed(chosen) : chosen;
    const overflow = view.pastLimit ? undefined : moves.find(passesLimit);
    setDoubted(overflow && { turnId: turn.id, moves, overflow });
    if (overflow) return;
    const split = (sent: boolean) =>
      Object.fromEntries(
        Object.entries(drafts).filter(([seat]) => moves.some(({ to }) => to === seat) === sent),
      );
    const key = newKey();
    live.send({ turn: { key, turnId: turn.id, moves }, drafts: split(true) });
    for (const move of moves) tellHost(key, move);
    setDrafts(split(false));
  }

  /** A button's answer takes the words in the box along, unless they say something else. */
  function answer(to: string, action: 'accept' | 'reject', offer?: Offer): ExplicitMove {
    const words = read(to, { text: drafts[to]?.text });
    const fits = isMove(words) && (words.action === 'talk' || words.action === action);
    return { to, action, ...offer, text: fits ? words.text : '' };
  }

  function edit(to: string, changes: Draft): void {
    const draft = { ...drafts[to], ...changes };
    setDrafts({ ...drafts, [to]: changes.text === '' ? { price: draft.price, terms: draft.terms } : draft });
    live.dismissRefusal();
    if (changes.text) live.typed(to);
  }

  const declineAll = (seats: string[]) => seats.map((to): ExplicitMove => ({ to, action: 'reject' }));

  return {
    Controls: reader?.Controls,
    drafts,
    due,
    together,
    /** Whether the threads have one button between them. It stays between turns, so that nothing jumps. */
    sharesSend:
      view.mode === 'parallel' && view.seats.filter(({ role }) => role !== view.you?.role).length > 1,
    /** Whether the viewer writes their own moves. With a delegate, that is only to change what it proposes. */
    writing: !view.delegation || (view.proposal !== undefined && Object.keys(drafts).length > 0),
    read,
    isFree,
    remarkFailure: remark.failure,
    edit,
    setDrafts,
    send,
    /** The counterparts who are owed a move that is not written yet. */
    unwritten: turn?.pick ? [] : due.filter((to) => !isMove(read(to))),
    overflow: doubted && doubted.turnId === turn?.id ? doubted.overflow : undefined,

    copyToAll(from: string): void {
      setDrafts({ ...drafts, ...Object.fromEntries(due.map((to) => [to, drafts[from] ?? {}])) });
    },
    /** Sends the draft for one counterpart, or for all where they go together. */
    submit(to?: string): void {
      const only = to ? read(to) : null;
      if (isFree(only)) return talkFreely(only);
      const moves = due.filter((seat) => !turn?.pick || seat === to).map((seat) => read(seat));
      if (moves.length > 0 && moves.every(isMove) && (!to || due.includes(to))) send(moves);
    },
    accept(to: string, offer: Offer): void {
      send([answer(to, 'accept', offer), ...declineAll(together ? due.filter((seat) => seat !== to) : [])]);
    },
    decline(to: string): void {
      if (together) edit(to, { action: 'reject', price: undefined });
      else send([answer(to, 'reject')]);
    },
    confirm: () => doubted && send(confirmed(doubted.moves)),
    cancel: () => setDoubted(undefined),
  };
}
