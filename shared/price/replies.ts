import type { Clause } from './clauses.ts';
import { BAD, GOOD, MODAL, NEGATION, PRICE_NOUN, SEEMS, SPEAKER } from './lexicon.ts';
import { containing, exactly, gap, oneOf, opening } from './phrases.ts';

/**
 * What a clause says in answer to the other side.
 * - `deal`: agrees, and can only be about the deal ("I accept").
 * - `approval`: agrees, perhaps to something else ("sounds good").
 * - `nod`: a bare "ok" or "yes".
 * - `arrangement`: takes the deal for done ("see you at six").
 */
export type Reply =
  | 'deal'
  | 'approval'
  | 'nod'
  | 'arrangement'
  | 'courtesy'
  | 'pause'
  | 'refusal'
  | 'hedge'
  | 'condition'
  | 'question'
  | 'other';

const NOD = oneOf(
  'ok|yes|sure|fine|great|perfect|good|cool|awesome|excellent|wonderful|fantastic|absolutely|all right|of course|why not|sure thing|sweet',
);
const LEAD = `(?:(?:${NOD}|well|then|now|wow|hey|fair enough|in that case|i (?:think|guess|suppose|believe)(?: that)?|(?:it )?(?:looks|sounds|seems) like) ){0,4}`;
const TAIL = `(?: (?:then|now|sir|man|mate|friend|my friend|(?:to|for|with|by) (?:me|us|both of us)|with (?:that|it|you)|thanks(?: you)?|too|indeed|enough|ok|${GOOD})){0,3}`;
const THE_OFFER = `(?:your|the|that|this)${gap(2)} ${PRICE_NOUN}`;
const INTENDS = `(?: (?:${MODAL.replace('|might|may', '')}|do|am|are|be|have to|(?:happy|glad|pleased|willing|ready|going|like|delighted|prepared) to|hereby)){0,4}`;
const WORKS = oneOf(
  `${SEEMS}(?: all)?(?: like)?(?: an?)?(?: more than)? (?:${GOOD}|plan)(?<!right|better|possible)(?: (?:plan|idea))?`,
  '(?:(?:will|would|should) )?works?',
  '(?:will|would) do',
);

const DEAL = [
  exactly(
    `${LEAD}(?:a |done |fair )?(?:deal|sold|agreed|done|accept|accepted|(?:deal|offer) accepted)(?: it is| deal| (?:at|for) SUM)?${TAIL}`,
    `${LEAD}(?:${SPEAKER}${INTENDS} (?:agree|accept)(?: (?:to |with )?(?:that|it|this))?|let us do (?:it|that|this|the deal)|you win|you are on|you got me|i am sold|(?:come )?(?:take|get) it)${TAIL}`,
  ),
  opening(
    `${LEAD}${oneOf(
      `(?:you|we) (?:have|got|have got)(?: yourself| ourselves)? an? (?:deal|agreement|sale|buyer)`,
      `you (?:have|got|have got) yourself|(?:it|that|this) is an? (?:done )?deal(?! ?breaker)|consider it (?:sold|done|yours)`,
      `(?:it|she|the \\S+) is (?:all )?(?:yours|sold)|they are (?:all )?yours|you can have (?:it|them)(?! (?:delivered|by|checked|inspected))`,
      `(?:${SPEAKER}${INTENDS} |happy to )(?:accept|take|agree (?:to|with|on)|go with|meet|match|pay|do) ${THE_OFFER}`,
      `${SPEAKER}${INTENDS} (?:take|buy) (?:it|them)(?! (?:to|in|into|apart|out|down|that|you|as|from|under|elsewhere|somewhere|back|for a))`,
      `${SPEAKER} will (?:pay (?:it|that)|take that(?! (?:as|into|under)))|${THE_OFFER} (?:${WORKS}|is accepted)`,
      `(?:(?:that|this|it) )?(?:sounds|seems) like an?(?: ${GOOD})? deal`,
      `let us (?:close|finalize|seal|proceed with|complete) (?:the|this) (?:deal|trade|sale|transaction)`,
    )}`,
  ),
];
const APPROVAL = exactly(
  `${LEAD}${oneOf(
    `(?:(?:that|this)(?: all| is)? |(?!works?\\b))${WORKS}(?: for me)?(?: (?:since|as|considering)${gap(12)})?`,
    `(?:it )?${WORKS} (?:for|to|with|by) me|(?:that|this) is an? ${GOOD} (?:deal|price|offer|compromise)|(?:that )?sounds about right`,
    `${SPEAKER}${INTENDS} (?:do|manage|swing|afford|live with|work with|go with|go for|handle) (?:that|it|this)(?: for you)?`,
    `${SPEAKER}${INTENDS} (?:make (?:that|it) work|(?:ok|fine|good|happy) with (?:that|it))|i am in|you got it|fair enough|(?:fine|good|ok) (?:by|with) me|can do`,
  )}${TAIL}`,
);
const NODS = exactly(`${LEAD}${NOD}${TAIL}`);
const ARRANGEMENT = opening(
  `${LEAD}${oneOf(
    `(?:${SPEAKER} will )?see you|(?:${SPEAKER} (?:will|can) )?(?:be (?:there|over|by|right)|come|pick|bring|head|swing by|stop by|meet you|send|have it ready|get the (?:cash|money))`,
    `(?:when|where|what time|how soon)${gap(4)} (?:pick|come|meet|get|deliver|move|sign|start|pay|want|like|send|available|located|free)`,
    `what is (?:your|the) address|(?:can you )?send (?:me|over)|i am on my way|${gap(4).replace(' \\S+', '\\S+ ')}doing business|enjoy`,
  )}`,
);
const COURTESY = opening(
  `${LEAD}SUM(?: it is| then)?$`,
  `${LEAD}(?:thanks(?! (?:you )?(?:for|anyway))|cheers|(?:well|then|wow|sir|i guess|i suppose|no problem|no worries)$|${SPEAKER} appreciate it)`,
);

const REFUSAL = [
  exactly(
    `(?:(?:sorry|well|then|ok) )?(?:no|no thanks(?: you)?|never|pass|hard pass|(?:absolutely|of course|afraid|i think) not|thanks anyway|${SPEAKER} (?:can|will|could) not)(?: sorry)?`,
  ),
  containing(
    BAD,
    'no (?:deal|way|chance|can do|sale)|not (?:a chance|interested|at that|for that|for me|a deal|have a deal)|forget it|get real|be serious',
    `(?:not|never|unable to)${gap(4)} (?:accept|agree|afford|justify|(?:do|take|pay|swing|manage|go|sell|make)${gap(3)} (?:that|it|this|SUM|${PRICE_NOUN}))`,
    `${SPEAKER}${gap(3)} (?:decline|reject|refuse|pass(?! (?:it|by|that))|walk away|look elsewhere)|(?:must|have to) (?:decline|pass)|end (?:the )?negotiations?|i am out|(?:do|need|have to do) better`,
  ),
];
const HOLDS_THE_LINE = containing(
  '(?:any|much|no) (?:lower|higher|more|less)|(?:lower|higher|more|less) than (?:that|this|SUM)|not (?:refuse|pass|say no)',
);
const HEDGE = containing(
  'maybe|perhaps|might|not sure|not know$|think (?:about|it over)|(?:let me|need to|have to|will) (?:think|ask|check|talk|see|sleep|consider)',
  'get back to you|not yet|hold on|wait$|before (?:i|we)|first$|sarcas\\w+|yes right|not$|in your dreams|as if',
);
const DEMAND = containing(
  `you (?:\\S+ )?(?:have to|must|need to|got to|gotta)|${SPEAKER} (?:\\S+ )?(?:need|want|expect|require) (?:you|it|cash|the|a|free)`,
  'cash only|only (?:with|for|after|when)|(?:one|a) condition|pending|contingent|depend\\w+',
);
const EXTRA = opening(
  '(?:you )?(?:throw in|include|deliver|add)|(?:SUM )?with (?:free|the|delivery)|SUM (?:delivered|shipped|including)',
);
const POLITE_IF = opening(
  '(?:that|this|it) (?:is|works)|you (?:want|like|insist|have any|need|know what|are (?:ok|still|ready))|needed|necessary',
);
const QUESTION = opening(
  `${LEAD}(?:(?:is|are|does|did|has|was) (?:it|the|there|that|this|you|they)|(?:do|can|could|would|will|have) (?:you|i|we)|how|what|why|which|when|where|any)`,
);

export function replyOf({ text, link, asked }: Clause, endsSentence: boolean): Reply {
  if (link === 'if' || link === 'unless') return POLITE_IF.test(text) ? 'other' : 'condition';
  if (REFUSAL.some((refusal) => refusal.test(text)) && !HOLDS_THE_LINE.test(text)) return 'refusal';
  if (ARRANGEMENT.test(text) && !NEGATION.test(text)) return 'arrangement';
  if (asked && endsSentence) return 'question';
  if (DEAL.some((deal) => deal.test(text))) return HEDGE.test(text) ? 'hedge' : 'deal';
  if (APPROVAL.test(text)) return 'approval';
  if (HEDGE.test(text)) return 'hedge';
  if (NODS.test(text)) return 'nod';
  if (text === 'hmm') return 'pause';
  if (QUESTION.test(text)) return 'question';
  if (DEMAND.test(text) || EXTRA.test(text)) return 'condition';
  return COURTESY.test(text) ? 'courtesy' : 'other';
}
