import type { Review, Wording, WordingComment } from '../../../shared/protocol/practice.ts';
import { isRefusal, refuse, type Refusal } from '../../../shared/protocol/refusal.ts';
import { AgentFault, type Agent, type Call } from '../../agents/agent.ts';
import { askTwice, Unusable } from '../../agents/models/ask.ts';
import type { Connection } from '../../agents/models/connection.ts';
import { chargeFor } from '../../agents/spend/ledger.ts';
import { addSpend, releaseSpend } from '../../db/writes.ts';
import { newId } from '../../ids.ts';
import type { Services } from '../../services.ts';
import type { Seated } from '../seated.ts';
import { commentsIn, marksOnMoves, wordingPrompt, type MoveMark } from './prompt.ts';

/** Longer than any call, so a claim of this age belongs to a process that died. */
const LAPSES_AFTER_MS = 15 * 60_000;
const SEAT = 'coach';

/** Has the first model on offer comment on a player's wording: once for each match, from their daily allowance. */
export class WordingCoach {
  readonly #model: { agent: Agent; connection: Connection } | undefined;
  readonly #stopping = new AbortController();
  readonly #asking = new Set<Promise<unknown>>();

  constructor(private readonly services: Services) {
    const { agents } = services;
    const listed = agents.list().find(({ kind }) => kind === 'model');
    const connection = listed && agents.connectionTo(listed.id);
    this.#model = connection && { agent: agents.find(connection.settings.id) as Agent, connection };
    services.every(LAPSES_AFTER_MS / 3, () => this.#releaseLapsed());
    services.onStop(() => {
      this.#stopping.abort();
      return Promise.allSettled(this.#asking);
    });
  }

  /** The stored comments, or else the model that could be asked for them. */
  async standing({ view, player }: Seated, { marks }: Review): Promise<Wording | null> {
    const where = { matchId: view.id, playerId: player.id };
    const note = await this.services.db.prisma.wordingNote.findFirst({ where });
    if (note?.comments) return { model: note.model, comments: JSON.parse(note.comments) as WordingComment[] };
    return this.#model && marksOnMoves(marks).length > 0
      ? { model: this.#model.agent.name, comments: null }
      : null;
  }

  async comment(seated: Seated, review: Review): Promise<Wording | Refusal> {
    const { wordingNote } = this.services.db.prisma;
    const standing = await this.standing(seated, review);
    if (standing?.comments) return standing;
    if (!this.#model) return refuse('invalid', 'This server has no model to ask.');
    if (!standing) return refuse('invalid', 'None of your moves has a mark to comment on.');

    const { model } = standing;
    const key = { matchId: seated.view.id, playerId: seated.player.id };
    const spendId = `wording-${newId()}`;
    const claimed = await this.services.db.exclusively(`wording:${key.matchId}`, async () => {
      if (await wordingNote.findFirst({ where: key })) return false;
      return wordingNote.create({ data: { ...key, spendId, model, askedAt: new Date() } });
    });
    if (!claimed)
      return refuse('rate-limited', 'The model is already writing these comments. Try again shortly.');

    const asking = this.#ask(seated, marksOnMoves(review.marks), spendId, this.#model).finally(() =>
      this.#release(spendId),
    );
    this.#asking.add(asking);
    const comments = await asking.finally(() => this.#asking.delete(asking));
    return isRefusal(comments) ? comments : { model, comments };
  }

  async #ask(
    { match, player, view }: Seated,
    marks: MoveMark[],
    spendId: string,
    { agent, connection }: { agent: Agent; connection: Connection },
  ): Promise<WordingComment[] | Refusal> {
    const { db, ledger, log } = this.services;
    const { billing } = connection.tariff;
    const most = billing?.worstCase(1, 1) ?? 0;
    // It is booked apart from the match, whose costs may be an organiser's.
    const booking = { ...match.state.setup, id: spendId, maxRounds: 1 };
    const oneMove = { ...agent, billing: billing && { unit: billing.unit, worstCase: () => most } };
    const reserved = await ledger.reserving(booking, { [SEAT]: oneMove }, player, (writes) =>
      db.commit(writes),
    );
    if (isRefusal(reserved)) {
      const why = reserved.error.matchId
        ? 'Finish your match with a paid model first.'
        : "Today's allowance for paid models does not cover these comments.";
      return refuse('spending-cap', why, { matchId: reserved.error.matchId });
    }

    const calls: Call[] = [];
    try {
      const comments = await connection.withLine(
        { signal: this.#stopping.signal, onCall: (call) => calls.push(call) },
        (line) =>
          askTwice(
            line,
            (options) => wordingPrompt(view, marks, line.settings.request.maxPromptBytes, options?.notice),
            (text) => commentsIn(text, view, marks),
            () => {},
          ),
      );
      if (comments instanceof Unusable) return refuse('unavailable', `The model's reply ${comments.why}.`);
      await db.prisma.wordingNote.updateMany({
        where: { spendId },
        data: { comments: JSON.stringify(comments), askedAt: null },
      });
      return comments;
    } catch (error) {
      if (!(error instanceof AgentFault) && !this.#stopping.signal.aborted) throw error;
      log.warn({ err: error, matchId: view.id }, 'A model could not comment on wording.');
      return refuse('unavailable', 'The model could not be reached. Try again later.');
    } finally {
      if (billing)
        await db.commit(calls.map((call) => addSpend(spendId, SEAT, billing.unit, chargeFor(billing, call))));
    }
  }

  /** Gives back what was not spent, and the claim too if it came to nothing. */
  async #release(spendId: string): Promise<void> {
    const { db } = this.services;
    await db.commit([releaseSpend(spendId)]);
    await db.prisma.wordingNote.deleteMany({ where: { spendId, comments: null } });
  }

  async #releaseLapsed(): Promise<void> {
    const where = { askedAt: { lt: new Date(Date.now() - LAPSES_AFTER_MS) } };
    for (const { spendId } of await this.services.db.prisma.wordingNote.findMany({ where }))
      await this.#release(spendId);
  }
}
