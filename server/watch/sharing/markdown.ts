import { formatMoney } from '../../../shared/price/money.ts';
import { describeTerms } from '../../../shared/price/terms/describe.ts';
import type { Message, View } from '../../../shared/protocol/match.ts';
import { headline, VERBS } from '../../../shared/review/words.ts';
import { valuationCells, valuesSentence } from './markdown-terms.ts';
import { KINDS, type FinishedRecord } from './record.ts';

/** All that can be markup within a line, GitHub's bare links, mentions and formulas included. */
const MARKUP = /[\\`*_[\]<>|~&#@]|\$(?!\d)|:(?=\S)|(?<=www)\./gi;

/** Someone's text, as text. It becomes one line, so that it cannot begin a block of its own. */
const plain = (text: string) =>
  text
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .trim()
    .replace(MARKUP, '\\$&');

const row = (...cells: string[]) => `| ${cells.join(' | ')} |`;

function termsSection(match: View): string[] {
  const [headings = [], ...rows] = valuationCells(match).map((cells) => cells.map(plain));
  const table = [headings, headings.map((_, column) => (column ? '---:' : '---')), ...rows];
  const about = ["The limits above are on the listing's terms.", valuesSentence(match)];
  return ['## Terms', about.filter(Boolean).join(' '), table.map((cells) => row(...cells)).join('\n')];
}

export function toMarkdown({ match, briefing, bluffs, startedAt }: FinishedRecord): string {
  const { seats, outcome, messages } = match;
  const nameOf = (seat: string) =>
    `${plain(seats.find((other) => other.seat === seat)?.name ?? '')} (${seat})`;

  function turn(message: Message, index: number): string[] {
    const { round, leg, from, to, action, priceCents, text, delegated, note, interventions = [] } = message;
    const terms =
      match.terms && message.terms ? ` with ${plain(describeTerms(match.terms, message.terms))}` : '';
    const before = messages[index - 1];
    const bluff = bluffs.find((found) => found.index === index);
    const who = `From ${nameOf(from)}${delegated ? ', through an agent' : ''}${match.mode === 'single' ? '' : `, to ${nameOf(to)}`}`;
    return [
      (before?.round !== round || before.leg !== leg) &&
        `### ${leg ? `Part ${leg}, round` : 'Round'} ${round}`,
      `${who}: **${VERBS[action]}${priceCents ? ` ${formatMoney(priceCents, match.currency)}` : ''}**${terms}`,
      text && `> “${plain(text)}”`,
      bluff &&
        `_Bluff:_ gave ${formatMoney(bluff.claimedCents, match.currency)} as the limit, which is really ${formatMoney(bluff.limitCents, match.currency)}.`,
      note && `_Private note:_ ${plain(note)}`,
      ...interventions.map(({ detail }) => `_Guard rail:_ ${plain(detail)}`),
    ].filter((block): block is string => Boolean(block));
  }

  const table = [
    row('Seat', 'Side', 'Played by', 'Limit', 'Score'),
    row('---', '---', '---', '---:', '---:'),
    ...seats.map(({ seat, role, name, kind, limitCents = 0 }) =>
      row(
        seat,
        role,
        `${plain(name)} (${KINDS[kind]})`,
        formatMoney(limitCents, match.currency),
        outcome.seatScores?.[seat]?.toFixed(2) ?? 'none',
      ),
    ),
  ];
  return `${[
    `# ${plain(briefing.title)}: ${headline(outcome, match.currency)}`,
    `Counteroffer match \`${match.id}\`: task \`${match.task}\`, ${match.rules} rules, ${startedAt.slice(0, 10)}.`,
    `${match.terms ? plain(outcome.reason) : outcome.reason}${outcome.scores ? ` GlobalScore: ${outcome.scores.global.toFixed(2)}.` : ''}`,
    table.join('\n'),
    ...(match.terms ? termsSection(match) : []),
    '## Transcript',
    ...messages.flatMap(turn),
  ].join('\n\n')}\n`;
}
