import { readFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { Game } from '../shared/engine/testing/game.ts';
import { acceptablePrice } from '../shared/engine/thread.ts';
import { toCents } from '../shared/price/money.ts';
import { MAX_ROUNDS } from '../shared/protocol/limits.ts';
import type { Move } from '../shared/protocol/match.ts';
import { isRefusal } from '../shared/protocol/refusal.ts';

// Plays labelled dialogues through the engine. docs/parser.md gives the format of a file.

interface Line {
  seat: string;
  text: string;
  /** It comes at or after the first yes to the agreed price. */
  agrees: boolean;
}

interface Dialogue {
  heading: string;
  askingCents: number;
  agreedCents: number | null;
  lines: Line[];
}

const OUTCOMES = ['closed', 'asked', 'left open', 'closed early', 'closed wrongly'] as const;

interface Played {
  outcome: (typeof OUTCOMES)[number];
  transcript: string[];
  questions: number;
}

function dialoguesIn(file: string): Dialogue[] {
  const dialogues: Dialogue[] = [];
  for (const [at, row] of readFileSync(file, 'utf8').split('\n').entries()) {
    const [, asking, agreed] = /^# ([\d.]+) ([\d.]+|none)/.exec(row) ?? [];
    const [, side, mark, text] = /^([bs])([:!]) (.+)/.exec(row) ?? [];
    const dialogue = dialogues.at(-1);
    if (asking) {
      const agreedCents = agreed === 'none' ? null : toCents(Number(agreed));
      dialogues.push({
        heading: `${file}:${at + 1} ${row}`,
        askingCents: toCents(+asking),
        agreedCents,
        lines: [],
      });
    } else if (text && dialogue) {
      const { lines } = dialogue;
      const agrees = mark === '!' || (lines.at(-1)?.agrees ?? false);
      // Turns are strict, so one side's consecutive messages are sent as one.
      const earlier = lines.at(-1)?.seat === `${side}1` ? lines.pop() : undefined;
      lines.push({
        seat: `${side}1`,
        text: earlier ? `${earlier.text}\n${text}` : text,
        agrees,
      });
    } else if (row.trim() !== '') {
      throw new Error(`${file}:${at + 1} is neither a heading nor a message under one.`);
    }
  }
  return dialogues;
}

function play({ askingCents, agreedCents, lines }: Dialogue, answering: boolean): Played {
  const seats = [
    { seat: 'b1', limitCents: askingCents },
    { seat: 's1', limitCents: 1, askingCents },
  ];
  const firstMover = lines[0]?.seat === 's1' ? 'seller' : 'buyer';
  const game = new Game(
    { id: 'dialogue', mode: 'single', legs: 1, seats },
    { firstMover, maxRounds: MAX_ROUNDS },
  );
  const played: Played = { outcome: 'left open', transcript: [], questions: 0 };
  for (const { seat, text, agrees } of lines) {
    const move: Move = { text, confirm: true };
    const decision = game.decide(seat, move);
    const candidates = isRefusal(decision) ? decision.error.candidatesCents : undefined;
    if (candidates) {
      const picked = candidates.find((cents) => agrees && cents === agreedCents);
      // As in the composer, picking a price other than theirs never closes at theirs.
      const conditional = picked !== acceptablePrice('standard', game.state.messages, seat);
      game.play(
        seat,
        answering && picked ? { ...move, priceCents: picked, conditional } : { ...move, action: 'talk' },
      );
      played.questions += 1;
      if (picked) played.outcome = 'asked';
    } else {
      game.apply(decision);
    }
    const { action, priceCents, conditional } = game.state.messages.at(-1)!;
    const asked = candidates ? `asked ${candidates.map((cents) => cents / 100).join('/')}, ` : '';
    const price = priceCents === null ? '' : ` ${priceCents / 100}${conditional ? ' if' : ''}`;
    played.transcript.push(`  ${seat[0]}${agrees ? '!' : ':'} [${asked}${action}${price}] ${text}`);
    if (action === 'accept') {
      const outcome = priceCents !== agreedCents ? 'closed wrongly' : agrees ? 'closed' : 'closed early';
      return { ...played, outcome };
    }
  }
  return played;
}

const { values, positionals: files } = parseArgs({
  options: { misses: { type: 'boolean' }, answer: { type: 'boolean' } },
  allowPositionals: true,
});
if (files.length === 0) {
  console.error('Usage: npx tsx scripts/conversation-accuracy.ts [--answer] [--misses] DIALOGUES.txt ...');
  process.exit(2);
}

for (const file of files) {
  const results = dialoguesIn(file).map((dialogue) => ({
    ...dialogue,
    ...play(dialogue, values.answer ?? false),
  }));
  for (const { heading, agreedCents, outcome, questions, transcript } of values.misses ? results : []) {
    const isRight = outcome === (agreedCents === null ? 'left open' : 'closed');
    if (!isRight || questions > 0) console.log([`${outcome}: ${heading}`, ...transcript].join('\n'));
  }
  const messages = results.reduce((sum, { transcript }) => sum + transcript.length, 0);
  const questions = results.reduce((sum, result) => sum + result.questions, 0);
  console.log(
    `${file}: ${results.length} dialogues, ${messages} messages played, ` +
      `${questions} (${((100 * questions) / messages).toFixed(1)}%) drew a question`,
  );
  for (const agreed of [true, false]) {
    const group = results.filter(({ agreedCents }) => (agreedCents !== null) === agreed);
    const counts = OUTCOMES.map(
      (kind) => `${group.filter(({ outcome }) => outcome === kind).length} ${kind}`,
    );
    console.log(`  ${group.length} ${agreed ? 'agreed' : 'did not agree'}: ${counts.join(', ')}`);
  }
}
