import { findFigures, type Figure } from './figures.ts';
import { tokensIn } from './in-currency.ts';
import { GOOD } from './lexicon.ts';
import { ending, exactly, opening } from './phrases.ts';
import type { Token } from './tokens.ts';
import { plainWords } from './words.ts';

/** Stands in a clause's words for a number that may be a price. */
export const SUM = 'SUM';

export interface Clause {
  words: string[];
  /** The words, joined by spaces. */
  text: string;
  /** One for each `SUM` in the words. */
  figures: Figure[];
  /** The conjunction that leads into it, or ''. */
  link: string;
  sentence: number;
  /** Its sentence ends in a question mark. */
  asked: boolean;
}

const CONJUNCTION = exactly(
  'but|however|although|though|because|cause|since|so|if|unless|provided|assuming|otherwise',
);
const LONG_CONJUNCTION = opening(
  'as long as|so long as|on (?:the )?condition|only if|even if|subject to|providing|once(?= you)',
);
/** Chat runs on without commas, so a new subject starts a new clause ... */
const NEW_SUBJECT = opening(
  'i|we|how about|what about|let us|(?:would|could|can|will) you|you (?:have|got|can|will)',
  '(?:that|it) is(?! [.!?,;\\n]| then)|the (?:lowest|highest|best|most|least)|which (?:is|would|will)',
  'my (?:best|final|last|lowest|highest|max|offer|budget|limit)(?: \\S+)? (?:is|would)',
);
/** ... except where the words before govern it: "no way I pay", "you think we would", "can I". */
const GOVERNOR = ending(
  '(?:accept|agree|think|believe|know|said) that|^that|agree',
  'think|thought|believe|doubt|sure|know|see|say|said|mean|wish|wonder|wondering|hoping|hope|suggest|propose|let',
  '(?:no|any) (?:way|chance)(?: in hell)?(?: that)?|anyway|way that',
  '(?:how|what) about|if|whether|before|until|than|as|what|why|how|when|where|what (?:time|day)|in which|like',
  'am|are|is|(?<!(?:i|we|can|could|will|would) )do|did|can|could|will|would|shall|should|may|(?:why do|why can) not',
  'lowest|highest|best|most|least|all|much|max|(?:the|a) (?:price|deal|offer|one)|something',
  '(?<!(?:can|will|absolutely|afraid) )not',
);
/** A preposition governs "what I paid", and never a question. */
const PREPOSITION = ending('to|at|on|of|with|over|above|below|beyond|under|within|outside|past|exceeds');
const ASKS_THEM = opening('(?:would|could|can|will) you');
/** A sum straight after a verdict is the next thought: "140 is too high 120 is better". */
const VERDICT = ending('too (?:high|low|much|steep|expensive)|not do that');
/** So is a question or a goodbye straight after a yes: "sounds good when can I come". */
const APPROVED = ending(
  `(?:sounds|is|be) ${GOOD}|(?:that|will) works?|(?:works|${GOOD}) (?:for|to|with) me|^deal|(?:can|could|will) \\S+ that`,
);
const AFTERWORD = opening(
  '(?:(?:when|where) )?(?:can|could|should) (?:i|we)|what time|thanks|see you|you are|(?:that |it )?(?:will|would) (?:save|help|be)',
);
const EMBEDS_IF = ending('know|sure|see|wonder|wondering|ask|asking|what|as');
const HANDS_OVER = ending('(?:give you|sell|sell you|take|buy|do) the \\w+');
const PRAISE = ending('fair|reasonable|good|fine');
const PROMISES = opening('(?:ok )?i (?:will|can|could|would)');
const PROMISED = exactly('throw|include|add|deliver');
/** Filler within a sentence, and a yes on its own. */
const EMPHATIC = exactly('definitely|certainly|gladly');
const LONGEST_WORD = 24;
/** How many words back a governing word may stand. */
const LOOK = 6;

/** Splits prose into clauses of plain words, each with about one subject and one verb. */
export function splitClauses(prose: string, currency?: string): Clause[] {
  const { words, figures } = toWords(prose, currency);
  const clauses: Clause[] = [];
  let current: string[] = [];
  let link = '';
  let sentence = 0;
  let sentenceStart = 0;
  let figuresUsed = 0;

  const behind = () => current.slice(-LOOK).join(' ');

  function close(nextLink = ''): void {
    if (current.length > 0) {
      // In "I'll take 90 and throw in the lock", the second verb is the speaker's too.
      if (link === 'and' && PROMISED.test(current[0]!) && PROMISES.test(clauses.at(-1)?.text ?? ''))
        current.unshift('i', 'will');
      const count = current.filter((word) => word === SUM).length;
      const own = figures.slice(figuresUsed, (figuresUsed += count));
      clauses.push({ words: current, text: current.join(' '), figures: own, link, sentence, asked: false });
      [current, link] = [[], ''];
    }
    if (link === 'or' && nextLink === 'if') link = 'otherwise';
    else if (nextLink && !(link && nextLink === 'and')) link = nextLink;
  }

  for (let at = 0; at < words.length; at += 1) {
    const word = words[at]!;
    if (/^[.!?;,\n]$/.test(word)) {
      close();
      if (word === ',') continue;
      if (word === '?') for (const clause of clauses.slice(sentenceStart)) clause.asked = true;
      if (clauses.length > sentenceStart) [sentence, sentenceStart] = [sentence + 1, clauses.length];
      continue;
    }
    const ahead = `${word} ${words[at + 1] ?? '.'} ${words[at + 2] ?? '.'} ${words[at + 3] ?? '.'}`;
    const long = LONG_CONJUNCTION.exec(ahead)?.[0];
    if (long) {
      close(long === 'even if' ? long : 'if');
      at += long.split(' ').length - 1;
    } else if (
      CONJUNCTION.test(word) &&
      !(word === 'if' && EMBEDS_IF.test(behind())) &&
      !isAdverb(word, behind() || link)
    ) {
      close(word.replace(/provided|assuming/, 'if').replace(/however|although|though/, 'but'));
    } else if ((word === 'and' || word === 'or') && !staysJoined(behind(), words[at + 1] ?? '')) {
      close(word);
    } else {
      const isNew =
        word === SUM ? VERDICT.test(behind()) : NEW_SUBJECT.test(ahead) && !governs(behind(), ahead);
      if (isNew || (AFTERWORD.test(ahead) && APPROVED.test(behind()))) close();
      current.push(word);
    }
  }
  close();
  return clauses;
}

/** "100 or 120", "go ahead and take it", "fair and reasonable" and "give you the bed and the table for 90" are single clauses. */
const staysJoined = (behind: string, next: string): boolean =>
  next === SUM
    ? behind.endsWith(SUM)
    : behind.endsWith('go ahead') ||
      (PRAISE.test(next) && PRAISE.test(behind)) ||
      (next === 'the' && HANDS_OVER.test(behind));

const governs = (behind: string, ahead: string): boolean =>
  (GOVERNOR.test(behind) && !ahead.startsWith('how about')) ||
  (PREPOSITION.test(behind) && !ASKS_THEM.test(ahead));

const isAdverb = (word: string, behind: string): boolean =>
  word === 'so' && /\b(?:is|thanks|thanks you|not|if)$/.test(behind);

const isWord = (token?: Token): boolean => /^[\p{L}\d$]/u.test(token?.text ?? '');

function toWords(prose: string, currency?: string): { words: string[]; figures: Figure[] } {
  const tokens = tokensIn(prose, currency);
  const all = new Map(findFigures(tokens).map((figure) => [figure.first, figure]));
  const words: string[] = [];
  const figures: Figure[] = [];
  for (let at = 0; at < tokens.length; at += 1) {
    const { text, start, end } = tokens[at]!;
    const figure = all.get(at);
    if (figure) {
      if (figure.kind !== 'measure') figures.push(figure);
      words.push(figure.kind === 'measure' ? String(text === 'one' ? text : figure.value) : SUM);
      at = figure.next - 1;
    } else if (text === '-' || text === '/') {
      const joinsSums = words.at(-1) === SUM && all.has(at + 1);
      const isHyphen = tokens[at - 1]?.end === start && tokens[at + 1]?.start === end && prose[start] === '-';
      if (joinsSums) words.push('to');
      else if (text === '/') words.push(words.at(-1) === 'w' ? 'with' : 'per');
      else if (!isHyphen) words.push(',');
    } else if (/^[()[\]]$/.test(text)) {
      words.push(',');
    } else if (EMPHATIC.test(text) && !isWord(tokens[at - 1]) && !isWord(tokens[at + 1])) {
      words.push('sure');
    } else if (/^[\p{L}\d.!?;,\n&@🤝👍👌]/u.test(text)) {
      words.push(...plainWords(text.slice(0, LONGEST_WORD)));
    }
  }
  return { words, figures };
}
