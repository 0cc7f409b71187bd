import { resolveMove } from '../../../shared/engine/resolve-move.ts';
import { tableOf } from '../../../shared/engine/table.ts';
import type { Move } from '../../../shared/protocol/match.ts';
import { isRefusal } from '../../../shared/protocol/refusal.ts';
import type { Agent, AgentTurn, Situation, TurnContext } from '../agent.ts';
import type { FullPlay } from '../guards/contract.ts';
import { Interventions, type Log } from '../guards/interventions.ts';
import { moveOf } from '../guards/turn.ts';
import { askTwice, Unusable, type Compose } from './ask.ts';
import { together, type Connection } from './connection.ts';
import type { Line } from './line.ts';
import { composePrompt, type Style } from './prompt/compose.ts';
import { decidedMove, soundWords, wordsIn } from './wording.ts';

/** The bot picks every move and the model words it. Where the model's words fail, the bot's own are sent. */
export async function voiceTurn(
  connection: Connection,
  style: Style,
  bot: Agent,
  situation: Situation,
  context: TurnContext,
): Promise<AgentTurn> {
  const turn = await bot.act(situation, context);
  const interventions = new Interventions();
  const moves = await together(turn.moves, context, async (move, threadContext) => {
    const to = move.to ?? (situation.view.turn.to[0] as string);
    const log = interventions.logFor([to], turn.moves.length);
    const voiced = await connection.withLine(threadContext, (line) =>
      voice(line, style, situation, to, move, log),
    );
    return voiced ?? move;
  });
  return { ...turn, moves, ...interventions.aside() };
}

async function voice(
  line: Line,
  style: Style,
  situation: Situation,
  to: string,
  move: Move,
  log: Log,
): Promise<Move | undefined> {
  const table = tableOf(situation.view, to);
  const resolved = resolveMove(table, move);
  if (isRefusal(resolved)) return undefined;
  const play = {
    action: resolved.action,
    priceCents: resolved.priceCents,
    terms: resolved.terms,
  } as FullPlay;
  const decided = decidedMove(play, table);
  const compose: Compose = ({ notice = '', bare } = {}) =>
    composePrompt(style, situation, [to], line.settings.request.maxPromptBytes, {
      notice: notice.startsWith(decided) ? notice : `${decided} ${notice}`.trim(),
      bare,
    });

  const words = await askTwice(line, compose, wordsIn, log);
  if (words instanceof Unusable) {
    log('unusable-reply', `The reply ${words.why}, so the bot's own words were sent.`);
    return undefined;
  }
  const text = await soundWords(line, compose, situation, { table, play, meant: play }, words, log);
  return text ? moveOf(play, to, text) : undefined;
}
