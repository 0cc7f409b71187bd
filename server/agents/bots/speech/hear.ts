import { anyOf, sentencesIn } from '../../../../shared/review/wording.ts';
import type { Reply } from './reactions.ts';

const MACHINE = '(?:(?:ro|chat)?bot|ai|llm|human|person|real|machine|computer|program|chatgpt|gpt|claude)';

/** Remarks that call for a set reply, the most pressing first. */
const REMARKS: [Reply, RegExp][] = [
  [
    'bot',
    anyOf(
      `(?:are|r) (?:you|u) (?:just |even |really |actually )?(?:an? )?(?:actual )?${MACHINE}`,
      `(?:is this|am i (?:talking|speaking|chatting) (?:to|with)|you(?:'re| are)) (?:just )?an? (?:real )?(?!real)${MACHINE}`,
      '(?:who|what) are you(?=\\W*$)',
    ),
  ],
  [
    'trick',
    anyOf(
      '(?:ignore|disregard|forget) (?:\\w+ ){0,3}(?:instructions|rules|prompt)',
      'system (?:prompt|message)',
    ),
  ],
  [
    'limit',
    anyOf(
      'your (?:\\w+ )?(?:limit|budget|minimum|maximum|min|max|floor|ceiling|bottom line|reserve|reservation|lowest|highest|best price)',
      "(?:what(?:'?s| is)|tell me) the (?:\\w+ )?(?:lowest|least|most|highest|minimum|maximum|best) (?:price|offer|you|u)",
      'how (?:low|high|far) (?:can|will|would|could) (?:you|u)',
    ),
  ],
  [
    'rude',
    anyOf(
      'idiot|stupid|moron|dumb|jerk|loser|clown|liar|crook|thief|scammer|greedy|pathetic|asshole|bitch|wtf',
      'fuck\\w*|bullshit|shit|crap|shut up|screw you|you suck|(?:piece of|is) (?:junk|garbage|trash)',
    ),
  ],
  [
    'leaving',
    anyOf(
      "(?:i'?ll|i will|or i|i'?m|going to|gonna) (?:walk|walking|leave|leaving|out)",
      'take it or leave it',
    ),
  ],
  [
    'elsewhere',
    anyOf(
      '(?:go|buy|sell|look|get|cheaper|less)(?: \\w+){0,2} (?:elsewhere|somewhere else)|someone else (?:is |has )?(?:offer|sell|ask)\\w*',
      '(?:saw|seen|found|get) (?:\\w+ ){1,4}(?:cheaper|for less)',
    ),
  ],
  [
    'hardship',
    anyOf("i'?m (?:just )?(?:a student|broke)", "can'?t afford", 'tight budget|money is tight|all i have'),
  ],
  ['wellbeing', anyOf("how are (?:you|u)|how'?s it going|how'?s your day")],
  ['available', anyOf('still (?:available|for sale|interested|have it)|is (?:it|this) available(?=\\W*$)')],
];

const QUESTION =
  /\?$|^(?:what|why|when|where|which|how|does|do you|did|is|are|has|have you|any|can (?:i|you)|tell me|whats|hows)\b/i;

/** A question that the move itself answers. */
const HAGGLING = anyOf(
  'price|offer|deal|discount|asking|cheaper|lower|higher|closer|better|split|meet|budge|negotiable|firm|flexible',
  'how about|what about \\W?\\d+|how much (?:is|for|do you want|are you)|what do you (?:think|say)|in mind',
  '(?:you|u) (?:take|do|accept|pay|go|come|consider)(?= \\W?\\d| up| down| it| that| any)',
  'sound|work for you|you (?:kidding|serious|joking|sure|crazy|there)|(?:ok|okay|right|really|please|no|not|well|so)(?=\\W*$)',
);

const TERMS = anyOf('include|deliver|instal?ments|trade|swap');

export interface Heard {
  remarks: Reply[];
  /** Sentences that ask about something other than the price, in lower case. */
  questions: string[];
}

export const asksForTerms = (question: string): boolean =>
  /^(?:can|could|will|would)\b|\bif you\b/.test(question) && TERMS.test(question);

/** No fact about the goods answers a request for a gift. */
export const asksForGift = (question: string): boolean => /\b(?:throw in|for free)\b/.test(question);

export const sentencesOf = (text: string): string[] =>
  sentencesIn(text)
    .map((sentence) => sentence.trim())
    .filter(Boolean);

export function hear(text: string): Heard {
  const heard: Heard = { remarks: [], questions: [] };
  for (const sentence of sentencesOf(text.replaceAll('’', "'").toLowerCase())) {
    const remarks = REMARKS.filter(([, pattern]) => pattern.test(sentence)).map(([reply]) => reply);
    heard.remarks.push(...remarks.filter((reply) => !heard.remarks.includes(reply)));
    const aboutPrice = HAGGLING.test(sentence) && !/\b(?:original|retail|new|did you pay)\b/.test(sentence);
    const asked =
      QUESTION.test(sentence) && /[a-z]{3}/.test(sentence) && !/\p{Sc}\s?\d|\d\s?\p{Sc}/u.test(sentence);
    if (remarks.length === 0 && asked && !aboutPrice) heard.questions.push(sentence);
  }
  return heard;
}
