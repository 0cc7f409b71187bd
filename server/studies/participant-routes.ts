import { parse as parseCookies } from 'cookie';
import { Router, type Request, type Response } from 'express';
import type { z } from 'zod';
import { briefing } from '../../shared/engine/briefing.ts';
import type { Player } from '../../shared/protocol/api.ts';
import { Turn } from '../../shared/protocol/match.ts';
import {
  Answering,
  Arrival,
  Confirming,
  Door,
  DoorQuery,
  MoveNote,
  Onward,
  Participation,
  Pulse,
  SurveyReturn,
  WithReceipt,
} from '../../shared/protocol/participation.ts';
import { isRefusal, type Refusal } from '../../shared/protocol/refusal.ts';
import { findFor, leave, playTurn, viewerOf, viewFor } from '../matches/actions.ts';
import { readJson, send } from '../web/api.ts';
import { checked } from '../web/input.ts';
import {
  answer,
  confirmPresence,
  next,
  noteMove,
  personWith,
  pulse,
  returnFromSurvey,
  withdraw,
} from './actions.ts';
import { arrive, doorOf } from './arrive.ts';
import { NO_SUCH_RECEIPT } from './part.ts';
import { playerOf } from './start-match.ts';
import type { Studies } from './studies.ts';

const RECEIPT_COOKIE = 'counteroffer_receipt';

/** The browser sends it to that one match's routes, and nowhere else. Whoever is signed in there stays so. */
function withTableCookie(response: Response, shown: Participation | Refusal): Participation | Refusal {
  if (!isRefusal(shown) && shown.screen.kind === 'table') {
    const path = `/api/matches/${shown.screen.matchId}`;
    response.cookie(RECEIPT_COOKIE, shown.receipt, {
      path,
      httpOnly: true,
      sameSite: 'strict',
      secure: response.req.secure,
    });
  }
  return shown;
}

export function participantRoutes(studies: Studies): void {
  const { api } = studies.services;
  const showing = <Input>(
    name: string,
    summary: string,
    input: z.ZodType<Input>,
    action: (studies: Studies, input: Input) => Promise<Participation | Refusal>,
  ) =>
    api.open('post', `/participation/${name}`, { summary, input, output: Participation }, async (call) =>
      withTableCookie(call.response, await action(studies, call.input)),
    );

  api.open(
    'get',
    '/study-doors/:id',
    { summary: "See a study's entry page", input: DoorQuery, output: Door },
    ({ id, input }) => doorOf(studies, id, input.recruiter),
  );
  api.open(
    'post',
    '/study-doors/:id',
    { summary: 'Enter a study, or come back to it', input: Arrival, output: Participation, limit: 'guests' },
    async ({ id, input, response }) => withTableCookie(response, await arrive(studies, id, input)),
  );
  showing('state', 'See where you are in a study, and say that you are there', Pulse, pulse);
  showing('next', 'Finish a step', Onward, next);
  showing('confirm', 'Say that you are there for a partner, or ready', Confirming, confirmPresence);
  showing('return', 'Come back from a Qualtrics survey', SurveyReturn, returnFromSurvey);
  showing('withdraw', 'Withdraw, and be erased', WithReceipt, withdraw);
  api.open('post', '/participation/answer', { summary: 'Save one answer', input: Answering }, ({ input }) =>
    answer(studies, input),
  );
  api.open(
    'post',
    '/participation/move-note',
    { summary: 'Say how a move was written', input: MoveNote },
    ({ input }) => noteMove(studies, input),
  );
  seatAtTables(studies);
}

/**
 * A receipt is no token, so the rest of the API does not know a participant. It opens just what a table needs:
 * the socket's events, and these four routes of their own match, which answer ahead of the usual ones.
 */
function seatAtTables(studies: Studies): void {
  const { api, sockets, matches, limits } = studies.services;
  const receiptIn = ({ headers }: Request) => parseCookies(headers.cookie ?? '')[RECEIPT_COOKIE];
  const asPlayer =
    (handler: (id: string, player: Player, body: unknown) => Promise<object>) =>
    async (request: Request, response: Response) => {
      const person = await personWith(studies, receiptIn(request) ?? '');
      const id = String(request.params.matchId);
      const tooFast = await limits.countCall(person?.id, request.ip ?? '');
      const match = !tooFast && person && (await findFor(matches, id, playerOf(person)));
      const seated =
        person && match && !isRefusal(match) && Object.values(match.state.occupants).includes(person.id);
      send(
        response,
        tooFast ?? (seated ? await handler(id, playerOf(person), request.body) : NO_SUCH_RECEIPT),
      );
    };
  const reading = (read: (match: Parameters<typeof viewFor>[0], player: Player) => object) =>
    asPlayer(async (id, player) => {
      const match = await matches.find(id);
      return isRefusal(match) ? match : read(match, player);
    });

  const table = Router()
    .get(
      '/matches/:matchId',
      reading((match, player) => ({ match: viewFor(match, player), invites: {} })),
    )
    .get(
      '/matches/:matchId/briefing',
      reading(({ state }, player) => ({ briefing: briefing(state, viewerOf(state, player)) })),
    )
    .post(
      '/matches/:matchId/leave',
      asPlayer((id, player) => leave(matches, id, player)),
    )
    .post(
      '/matches/:matchId/moves',
      readJson,
      asPlayer(async (id, player, body) => {
        const turn = checked(Turn, body);
        return isRefusal(turn) ? turn : playTurn(matches, id, player, turn.value);
      }),
    );
  api.router.param('id', (request, response, onward) =>
    receiptIn(request) ? table(request, response, onward) : onward(),
  );

  sockets.io.use((socket, onward) => {
    const { receipt } = socket.handshake.auth;
    if (typeof receipt !== 'string') return onward();
    personWith(studies, receipt).then((person) => {
      socket.data.player = person ? playerOf(person) : undefined;
      onward();
    }, onward);
  });
}
