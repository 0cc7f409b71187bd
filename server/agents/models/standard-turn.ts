import type { AgentTurn, Situation, TurnContext } from '../agent.ts';
import { guarded, plainWords, scheduled } from '../guards/contract.ts';
import { Interventions, type Log } from '../guards/interventions.ts';
import { leftOpen } from '../guards/moves.ts';
import { stanceOf } from '../guards/stance.ts';
import { guardsIn } from '../guards/switches.ts';
import { asOneTurn, type Decided } from '../guards/turn.ts';
import { quotes } from '../guards/words.ts';
import { noteOn } from '../notes.ts';
import { askTwice, Unusable, type Compose } from './ask.ts';
import { together, type Connection } from './connection.ts';
import type { Line } from './line.ts';
import { choicesIn, partnerAmong } from './partner.ts';
import { composePrompt, type Style } from './prompt/compose.ts';
import { readProposal } from './proposal.ts';
import { clip, SILENCE } from './text.ts';
import { soundWords } from './wording.ts';

const MAX_NOTE_LENGTH = 300;

/** The model proposes a move for each thread, and the guard rails decide what is played. */
export async function standardTurn(
  connection: Connection,
  style: Style,
  situation: Situation,
  context: TurnContext,
): Promise<AgentTurn> {
  const interventions = new Interventions();
  const turn = choicesIn(situation);
  const decided = await together(turn, context, (choices, threadContext) =>
    connection.withLine(threadContext, (line) =>
      decideMove(line, style, situation, choices, interventions.logFor(choices, turn.length)),
    ),
  );
  const note = noteOn(
    situation.view,
    decided.map((thread) => ({ to: thread.stance.to, note: clip(thread.note, MAX_NOTE_LENGTH) })),
  );
  return {
    ...asOneTurn(decided, guardsIn(situation, connection.settings.guards)),
    ...(note && { note }),
    ...interventions.aside(),
  };
}

async function decideMove(
  line: Line,
  style: Style,
  situation: Situation,
  choices: string[],
  log: Log,
): Promise<Decided & { note: string }> {
  const { request, difficulty } = line.settings;
  const guards = guardsIn(situation, line.settings.guards);
  const compose: Compose = (options) =>
    composePrompt(style, situation, choices, request.maxPromptBytes, options);
  const proposal = await askTwice(line, compose, (text) => readProposal(text, situation, choices), log);
  if (proposal instanceof Unusable) {
    const stance = stanceOf(situation, partnerAmong(situation, choices, null), difficulty);
    if (!guards.scheduledMove) {
      log('unusable-reply', `The reply ${proposal.why}, so it counts as a message with no price.`);
      return { stance, play: leftOpen(stance), log, text: SILENCE, note: '', fallback: false };
    }
    const instead = situation.view.delegation ? 'gave no ground' : 'played the scheduled move';
    log('unusable-reply', `The reply ${proposal.why}, so code ${instead}.`);
    const play = scheduled({ situation, to: stance.to, difficulty, guards });
    return { stance, play, log, text: plainWords(play, stance), note: '', fallback: false };
  }

  const stance = stanceOf(situation, partnerAmong(situation, choices, proposal.named, log), difficulty);
  const { play, fallback } = guarded(proposal.play, { situation, to: stance.to, difficulty, guards }, log);
  const move = { table: stance, play, meant: proposal.play };
  const words = await soundWords(line, compose, situation, move, proposal, log);
  // The reveal shows notes to the other side.
  const note = quotes(proposal.note, stance.delegation?.instructions ?? '') ? '' : proposal.note;
  return { stance, play, log, text: words ?? plainWords(play, stance), note, fallback };
}
