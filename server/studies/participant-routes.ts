import { parse as parseCookies } from 'cookie';
import type { Request, Response } from 'express';
import type { z } from 'zod';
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

/** A receipt is no token, so the rest of the API does not know a participant. It opens just what a table needs. */
function seatAtTables(studies: Studies): void {
  const { api, sockets } = studies.services;
  async function playerWith(receipt: string | undefined) {
    const person = receipt && (await personWith(studies, receipt));
    return person ? playerOf(person) : undefined;
  }
  const byCookie = ({ headers }: Request) => playerWith(parseCookies(headers.cookie ?? '')[RECEIPT_COOKIE]);
  api.acceptPass('get', '/matches/:id', byCookie);
  api.acceptPass('get', '/matches/:id/briefing', byCookie);
  for (const action of ['moves', 'leave', 'delegate', 'reclaim'])
    api.acceptPass('post', `/matches/:id/${action}`, byCookie);

  sockets.io.use((socket, onward) => {
    const { receipt } = socket.handshake.auth;
    if (typeof receipt !== 'string') return onward();
    playerWith(receipt).then((player) => {
      socket.data.player = player;
      onward();
    }, onward);
  });
}
