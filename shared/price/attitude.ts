import { SUM, type Clause } from './clauses.ts';
import { containing, exactly, opening } from './phrases.ts';
import { MEETS_SOON, replyOf, type Reply } from './replies.ts';
import { ASKS_FOR_EXTRAS } from './topics.ts';

/** How a whole message answers the other side, prices apart. */
export interface Attitude {
  /** `firm` can only mean the deal; `polite` may answer something else; `parting` is polite, with a goodbye. */
  assent: 'firm' | 'parting' | 'polite' | null;
  /** It would be a yes, but for a condition. */
  conditional: boolean;
  hasCondition: boolean;
  hedges: boolean;
  declines: boolean;
  /** One for each clause. */
  replies: Reply[];
}

const HAGGLES = containing(
  'lower|higher|cheaper|discount|negotia\\w+|come (?:down|up)|wiggle|flexib\\w+|budge',
  'best price|lowest|highest',
);
const WANTS_A_LOOK = containing(
  '(?:come|like to|want to|need to)(?: \\S+){0,3} (?:look|see|test|inspect|view)',
);
const LOGISTICS = containing('when|where|what time|cash|address|today|tonight|tomorrow|pick|venmo|paypal');
const WHEN_OR_WHERE = opening('when|where|what time');
const OPENS_WITH_OK = opening('ok(?! (?:so|but|well))');
/** After "deal", "maybe we can have a coffee" takes nothing back. */
const SOCIABLE = opening(
  '(?:maybe|perhaps) (?:i|we) can(?!.* (?:SUM|work|think|talk|price|first|look|see|test))',
);
const SUITS_YOU = opening('(?:does|would|will|is) that (?:work|ok|be ok|suit)');
const HISTORY = containing('was|were|did|has');
const WILLING = opening('i (?:will|would)');
export const STATEMENT = opening('i|we|that|it|this|SUM|thanks|your|the|my|sounds');
const GIVES_IN = exactly('(?:ok|fine) SUM|SUM (?:it is|works|is (?:ok|fine))');
const PROVISO = opening('you|i (?:will|have|need|can not|do not|keep)|only|no');

export const isClearYes = (reply?: Reply): boolean => reply === 'deal' || reply === 'approval';
export const isYes = (reply?: Reply): boolean => isClearYes(reply) || reply === 'nod';

const isSociable = (text: string): boolean => SOCIABLE.test(text) && !HAGGLES.test(text);

export function attitudeOf(clauses: readonly Clause[]): Attitude {
  const replies = clauses.map((clause, at) => replyOf(clause, clauses[at + 1]?.sentence !== clause.sentence));
  // "Ok a dollar makes no odds" runs its yes into a remark.
  const runsOn = replies[0] === 'other' && OPENS_WITH_OK.test(clauses[0]!.text);
  const lastYes = Math.max(replies.findLastIndex(isYes), runsOn ? 0 : -1);
  const lastClearYes = replies.findLastIndex(isClearYes);
  const firm = replies.includes('deal');

  const declines = refusalStands(clauses, replies, lastClearYes);
  const lastHedge = clauses.findLastIndex(
    ({ text, link }, at) =>
      replies[at] === 'hedge' &&
      link !== 'because' &&
      !(firm && isSociable(`${text} ${clauses[at + 1]?.text}`)),
  );
  const hedges = lastHedge > (firm ? lastClearYes : -1);
  const hasCondition = setsCondition(clauses, replies);
  const turnsAt = (at: number) => clauses[at]?.link === 'but' && replies[at - 1] !== 'refusal';
  const reserved = clauses[lastYes + 1]?.link === 'or' || turnsAt(lastYes + 1) || turnsAt(lastYes + 2);
  const makesPlans = lastClearYes >= 0 && replies.lastIndexOf('courtesy') > lastClearYes;
  // In "140? Fine.", the question is only an echo.
  const questions = clauses.filter(
    ({ figures, text }, at) =>
      replies[at] === 'question' &&
      !(figures.length > 0 && at < lastYes) &&
      !(makesPlans && SUITS_YOU.test(text)) &&
      !(lastYes >= 0 && text === 'deal') &&
      !(lastClearYes >= 0 && LOGISTICS.test(text) && !HISTORY.test(text)),
  );
  const willing = lastYes >= 0 && !declines && !hedges && !questions.some(({ text }) => HAGGLES.test(text));

  function assent(): Attitude['assent'] {
    if (!willing || hasCondition || reserved) return null;
    if (firm) return 'firm';
    if (questions.length > 0 || clauses.some(({ text }) => WANTS_A_LOOK.test(text))) return null;
    const yields = lastYes === clauses.length - 1 && clauses[lastYes]!.link === 'but';
    const arranges = clauses.some(({ text }, at) =>
      replies[at] === 'farewell'
        ? MEETS_SOON.test(text)
        : replies[at] === 'courtesy' && WHEN_OR_WHERE.test(text),
    );
    if (lastClearYes < 0 && replies.includes('other') && !yields && !arranges) return null;
    return replies.includes('farewell') ? 'parting' : 'polite';
  }
  const conditional = willing && (hasCondition || (reserved && lastClearYes >= 0 && questions.length === 0));
  return { assent: assent(), conditional, hasCondition, hedges, declines, replies };
}

/** "Steep, but fine" and "too much... ok, deal" give in; "no, that sounds good" and "fair, but no" do not. */
function refusalStands(clauses: readonly Clause[], replies: readonly Reply[], lastClearYes: number): boolean {
  const refusal = replies.lastIndexOf('refusal');
  if (refusal < 0) return false;
  const turn = clauses.findIndex(({ link }, at) => at > refusal && link === 'but');
  const givesIn = clauses.some(({ text }, at) => at >= turn && GIVES_IN.test(text));
  if (turn >= 0 && (lastClearYes >= 0 || replies[turn] === 'nod' || givesIn)) return false;
  return !(lastClearYes > refusal && replies[lastClearYes] === 'deal');
}

function setsCondition(clauses: readonly Clause[], replies: readonly Reply[]): boolean {
  const firm = replies.includes('deal');
  const committing = new Set(
    clauses
      .filter(({ figures }, at) => isYes(replies[at]) || figures.length > 0)
      .map(({ sentence }) => sentence),
  );
  return clauses.some(({ link, sentence, text, figures }, at) => {
    const previous = clauses[at - 1]?.sentence === sentence ? clauses[at - 1] : undefined;
    if (replies[at] === 'condition') {
      // After "Deal.", a whole sentence such as "If you have a van, bring it" takes nothing back.
      const isRemark = link === 'if' && (previous !== undefined || clauses[at + 1]?.sentence === sentence);
      return !firm || !isRemark || committing.has(sentence);
    }
    if (figures.length > 0 && ASKS_FOR_EXTRAS.test(text)) return true;
    if (!previous || replies[at - 1] === 'refusal') return false;
    // "140, but you collect it" and "wash it and we have a deal" set conditions with no "if".
    if (link === 'but')
      return !firm && previous.figures.length > 0 && figures.length === 0 && PROVISO.test(text);
    if (link !== 'and' || isYes(replies[at - 1])) return false;
    if (previous.text === SUM)
      return replies[at] === 'other' && PROVISO.test(text) && !text.startsWith('you can');
    return (
      (replies[at] === 'deal' || (figures.length > 0 && WILLING.test(text))) && !STATEMENT.test(previous.text)
    );
  });
}
