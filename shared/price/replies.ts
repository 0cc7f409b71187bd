import type { Clause } from './clauses.ts';
import { BAD, DEALING, GOOD, NEGATION, PRICE_NOUN, SEEMS, SPEAKER } from './lexicon.ts';
import { containing, exactly, gap, oneOf, opening } from './phrases.ts';

/**
 * What a clause says in answer to the other side.
 * - `deal`: agrees, and can only be about the deal ("I accept").
 * - `approval`: agrees, perhaps to something else ("sounds good").
 * - `nod`: a bare "ok" or "yes".
 * - `farewell`: takes the deal for done ("see you at six").
 * - `courtesy`: goes with a yes and adds nothing to it ("thanks", "when can I pick it up?").
 */
export type Reply =
  | 'deal'
  | 'approval'
  | 'nod'
  | 'farewell'
  | 'courtesy'
  | 'pause'
  | 'refusal'
  | 'hedge'
  | 'condition'
  | 'question'
  | 'other';

const NOD = oneOf(
  'ok|yes|sure|fine|great|perfect|good|cool|awesome|excellent|wonderful|fantastic|terrific|absolutely|all right',
  'of course|why not|sure thing|sweet|bet|what the (?:heck|hell)',
);
const LEAD = `(?:${oneOf(
  `${NOD}|ok\\w{1,3}|well|then|now|wow|hey|for you|fair enough|in that case|you know(?: what)?`,
  'i (?:think|guess|suppose|believe)(?: that)?|(?:it )?(?:looks|sounds|seems) like',
)} ){0,4}`;
const TAIL = `(?: ${oneOf(
  `then|now|today|anyway|sir|man|mate|(?:my )?friend|thanks(?: you)?(?: so much| much)?|too|indeed|${GOOD}`,
  '(?:to|for|with|by) (?:me|us(?: both)?|(?:the )?both of us)|(?<!deal )with (?:that|it|you)',
  'nicely|for sure|for it',
)}){0,3}`;
const THE_OFFER = `(?:your|the|that|this|those|these)${gap(2)} ${PRICE_NOUN}`;
const THAT_PRICE = `(?:that|this)(?: (?:much|low|high|${PRICE_NOUN}))?`;
const I_WILL = `${SPEAKER}(?: ${oneOf(
  'can|could|will|would|shall|do|am|are|be|have to|hereby|(?:have )?decided to|probably|go ahead and|more th[ae]n',
  '(?:happy|glad|pleased|willing|ready|going|like|love|delighted|prepared|able) to|should be able to',
)}){0,4}`;
const WORKS = oneOf(
  `(?:${SEEMS}|does (?:sound|seem))(?: all)?(?: like)?(?: an?)?(?: more than)? (?:${GOOD}|plan)(?<!right|better|possible)(?: plan| idea| and ${GOOD})?`,
  '(?:(?:will|would|should|can|could|does) (?:probably )?)?works?(?: out)?(?: well)?|(?:will|would) do|will have to (?:work|do)',
);
const whole = (...choices: string[]) => exactly(`${LEAD}${oneOf(...choices)}${TAIL}`);
const starts = (...choices: string[]) => opening(`${LEAD}${oneOf(...choices)}`);

const DEAL = [
  whole(
    '(?:a |done |fair )?(?:deal|sold|agreed|done|accept|(?:deal |offer )?accepted)(?: it is|(?: deal){1,3}| (?:at|for) SUM)?',
    `${I_WILL} accept(?: that| it| this)?|${SPEAKER} (?:have )?accepted ${THE_OFFER}|let us (?:do (?:it|this|the deal)|sign|shake)`,
    `${I_WILL} deal (?:at|for) SUM`,
    `(?:let us|${I_WILL}) (?:call (?:it|that|this) a deal|make it happen)|${I_WILL} take you up on (?:that|it|${THE_OFFER})`,
    'you (?:have )?(?:convinced me|talked me into it|twisted my arm)|consider it done',
    `you win|you are on|i am sold|we are agreed|count me in|(?:let us )?shake on it|${THE_OFFER} (?:${WORKS}|is accepted)|i find ${THE_OFFER} ${GOOD}`,
  ),
  starts(
    '(?:you|we) (?:have|got|have got|have (?:reached|come to))(?: yourself| ourselves)?(?: an?)? (?:deal|agreement|sale|buyer)',
    'you (?:have|got|have got) yourself|you got me(?! (?:wrong|there|thinking|confused))',
    '(?:it|that|this) is an? (?:done )?deal(?! (?:breaker|at this price|for you|already|compared|considering))|consider it (?:sold|yours)',
    '(?:it is|she is|they are) (?:all )?yours(?! to )|(?<=\\S )the \\S+ is (?:all )?yours|you can have (?:it|them) (?:for|at) (?:SUM|that|that price)$',
    `(?:${I_WILL}|happy to) (?:accept|approve|take|agree (?:to|with|on)|go with|meet|match|pay|do) ${THE_OFFER}(?! (?:to|in|into|under|as|elsewhere))`,
    `${I_WILL} (?:take|buy) (?:it|them)(?: then| now| today| anyway| regardless| as is| thanks| off your hands| all| both| (?:at|for) (?:SUM|${THE_OFFER})|$)`,
    `${SPEAKER} will (?:pay (?:it|that)(?! (?:forward|back|off))|take that$)`,
    `(?:(?:that|this|it) )?(?:sounds|seems) like an?(?: ${GOOD})? deal`,
    'let us (?:close|finalize|seal|proceed with|complete) (?:the|this|at that) (?:deal|trade|sale|transaction|price)',
  ),
];
const APPROVAL = whole(
  `(?:(?:that|this)(?: all| is)? |(?!works?\\b))${WORKS}(?: for me)?(?: (?:as|considering|given)${gap(12)})?`,
  `(?:it )?${WORKS} (?:for|to|with|by) me|(?:that )?sounds about right|(?:fine|good|ok) (?:by|with) me`,
  `(?:that|this) ${SEEMS}(?: like)? an? ${GOOD} (?:deal|price|offer|compromise)|it sounds (?:fair|reasonable|fine)`,
  `(?:an? )?${GOOD}(?<!better) (?:price|offer|compromise)|let us (?:deal|make a deal then)|${I_WILL} (?:make|submit|send|put in) (?:the|that) offer`,
  `i can not (?:say no to|argue with|refuse|pass up|turn down) ${THAT_PRICE}`,
  `(?:${I_WILL}|let us) (?:do|take|manage|swing|stretch|afford|handle|(?:live|work|go) with|go for|settle for) ${THAT_PRICE}(?: for you)?`,
  `${I_WILL} (?:${DEALING}|have(?= it))(?: (?:it|them) to you|${gap(2)}) (?:(?<!close |closer )(?:for|at|to|with) that(?: price)?|that (?:low|high|much|price))|${I_WILL} pay that`,
  `that (?:is (?:an? ${PRICE_NOUN}|something) )?${I_WILL} (?:agree to|accept|do|live with|work with)`,
  `${I_WILL} (?:do it|go for it|make (?:that|the|this) deal|make (?:that|it) (?:work|happen)|agree(?: (?:to|with) (?:that|it|this))?)`,
  `${I_WILL} (?:ok|fine|good|happy|comfortable|satisfied|down) with (?:(?:(?:pay|tak|do|accept)ing )?${THAT_PRICE}|it|${THE_OFFER})|i am (?:in|down)|you got it${gap(12)}|fair enough|can do`,
);
const NODS = whole(
  NOD,
  '(?:that is )?(?:correct|no problem at all)|that is right',
  'the \\S+ is (?:all )?yours(?: (?:for|at) SUM)?|you can have (?:it|them)',
);
const FAREWELL = starts(
  `(?:${SPEAKER} will )?see you|(?:i am )?on my way|(?:\\S+ ){0,4}doing business|enjoy`,
  `${SPEAKER} will (?:be (?:there|over|by|right)|(?:come )?(?:pick|get) (?:it|them)|bring the|have it ready)`,
);
/** A goodbye that only someone with a deal would say. */
export const MEETS_SOON = containing(`see you${gap(2)} (?:today|tonight|tomorrow|soon|then|at \\S+)`);
const COURTESY = starts(
  'SUM(?: it is)?(?: then)?$|thanks(?! (?:you )?(?:for|anyway))|thanks.* (?:flexib\\w+|discount|working with|business|deal)|(?:get|grab) (?:it|them)$|cheers|i appreciate it',
  '(?:well|then|sir|for you|i guess|i suppose|no problem|no worries|take it|we do)$',
  'you (?:will|are going to) (?:love|like|enjoy|not (?:regret|be (?:sorry|disappointed)))|i (?:am(?: so)? excited|can not wait)',
);
/** "Can you come up a little?" makes no plan to meet. */
const MOVES_ON_PRICE = containing(
  '(?:come|meet(?: me| you)?)(?: back)? (?:(?:up|down)(?! (?:here|there|today|tonight|tomorrow))|in the middle|half way|closer|any)',
);
const ARRANGEMENT = starts(
  `(?:${SPEAKER} (?:will be able to|will|can) )?(?:be (?:there|over|by)|come|pick|bring|head|swing by|stop by|meet you|send)`,
  `(?:when|where|what time|how soon)(?! did you (?:get|pay))${gap(4)} (?:pick|collect|come|meet|get|deliver|move|sign|start|pay|want|like|send|be (?:by|here|there|over))`,
  `${SPEAKER} (?:(?:will|can) (?:get|have) the (?:SUM|cash|money|rest)|have (?:the )?cash$)`,
  '(?:can|could|will) (?:you|i|we)(?: be able to)? (?:come|meet|pick|stop by|send|be (?:here|there))|what is (?:your|the) address',
  'do you (?:need|want) (?:any |some )?(?:help|me to|a hand|to (?:pick|come get))|should i (?:bring|deliver)|(?:how about )?i (?:will |can )?(?:even )?throw(?!.* SUM)',
);
export const INSPECTION = containing(
  'look|see (?:it|them|the)|check|test|try|inspect|view|showing|tour|photos?|pictures?|pics?',
);

const REFUSAL = [
  exactly(
    `(?:(?:sorry|well|then|ok) )?${oneOf(
      'no|no thanks(?: you)?|never|(?:hard )?pass|(?:absolutely|of course|afraid|i think) not|thanks anyway',
      `${SPEAKER} (?:can|will|could) not`,
    )}(?: sorry)?`,
  ),
  containing(
    BAD,
    'no (?:deal|way|chance|can do|sale)|not (?:a chance|interested|at that|for that|for me|(?:have )?a deal)',
    `(?:not|never|unable to)${gap(4)} (?:accept|agree|afford|justify)`,
    `(?:not|never|unable to)${gap(4)} (?:do|take|pay|swing|manage|go|sell|make(?! me| you))${gap(3)} (?:that|it|this|SUM|${PRICE_NOUN})`,
    `(?:${SPEAKER}${gap(3)}|must|have to) (?:decline|reject|refuse|pass(?! (?:it|by|that))|walk away|look elsewhere)`,
    'not have (?:that much|that kind|enough|the money|SUM)',
    'forget it|get real|be serious|end (?:the )?negotiations?|i am out|(?:do|need) better',
  ),
];
const NO_REFUSAL = containing(
  '(?:any|much|no) (?:lower|higher|more|less)|(?:lower|higher|more|less) than (?:that|this|SUM)',
  'not (?:refuse|pass|say no)|is not too',
);
const HEDGE = containing(
  'maybe|perhaps|might(?! have a deal)|not sure|not know$|think (?:about|it over)|get back to you|not yet|hold on|(?<!me |not )wait$',
  '(?:let me|need to|have to|will) (?:think|ask|check|talk(?! to you)|see|sleep|consider)',
  '(?:look|shop)\\w* around|other options|before (?:i|we)|(?<!do |pay )first$|yes right|(?<!why )not$|in (?:my|your) dreams|as if',
);
const DEMAND = containing(
  `you (?:\\S+ )?(?:have to|must(?! be)|need to|got to|gotta)`,
  `${SPEAKER} (?:\\S+ )?(?:need|want|expect|require) (?:you|it(?! gone| sold| out|$)|cash|the(?! space| money| room)|a|free)`,
  'cash only|^after$|only (?:with|for|after|when)|(?:one|a) condition|pending|contingent|depend\\w+',
  '^(?:you )?(?:throw in|include|deliver|add)|^(?:SUM )?with (?:free|the|delivery)',
  '(?:for|at) (?:the right|my|a (?:better|lower|higher|fair)) price',
  `throw${gap(3)} (?:in|into)${gap(5)} SUM`,
  '^SUM (?:delivered|shipped|including)',
);
/** An "if" that is only manners. */
const COURTEOUS_IF = exactly(
  `(?:that|this|it(?! works$)) (?:works|suits|helps|(?:is|sounds|would be) (?:${GOOD}|all right))(?: (?:(?:for|with|to|by) )?you)?`,
  `you (?:are (?:ok|fine|good|happy) with (?:that|it)|think (?:that|it) is ${GOOD}|agree|accept|do not mind|have it|have not sold it)`,
  'possible|(?:it|that|this|they|the \\S+) (?:is|are) (?:available|for sale|on offer)|(?:the|your) offer stands',
);
/** An "if" that leads into a remark, and takes nothing back. */
const REMARKING_IF = opening(
  `(?:that|this|it(?! works(?! for))) (?:works|is (?:${GOOD}|all right|what|the|your|as|all|so|true))|needed|necessary`,
  'you (?:want|like|insist|say$|have any|need|know what|are (?:ok|ready|sure|serious)|are$)',
  `\\S+${gap(8)} (?:(?:call|text|email|message) me|let me know)`,
);
/** "If you think I'm paying that" is never the start of a yes. */
const SCORNFUL_IF = opening('you (?:think|thought|expect|believe)');

function replyOfIf(text: string): Reply {
  if (COURTEOUS_IF.test(text)) return 'courtesy';
  if (SCORNFUL_IF.test(text)) return 'hedge';
  return REMARKING_IF.test(text) ? 'other' : 'condition';
}

export const QUESTION = starts(
  '(?<!that )(?:is|are|does|did|has|was) (?:it|the|there|that|this|you|they|SUM)',
  '(?:do|can|could|would|will|have) (?:you|i|we|that|it|SUM)|how|what|why|which|when|where|any(?! (?:less|more|lower|higher) than)',
);

export function replyOf({ text, link, asked }: Clause, endsSentence: boolean): Reply {
  const isPlan = () => !NEGATION.test(text) && !INSPECTION.test(text) && !MOVES_ON_PRICE.test(text);
  if (link === 'if' || link === 'unless') return replyOfIf(text);
  if (REFUSAL.some((refusal) => refusal.test(text)) && !NO_REFUSAL.test(text)) return 'refusal';
  if (FAREWELL.test(text) && isPlan()) return 'farewell';
  const isDeal = DEAL.some((deal) => deal.test(text));
  const probes = asked && (link === 'and' || link === 'but') && QUESTION.test(text);
  if (!isDeal && !probes && ARRANGEMENT.test(text) && isPlan() && !APPROVAL.test(text)) return 'courtesy';
  if (asked && endsSentence && !/^(?:since|because)$/.test(link)) return 'question';
  if (HEDGE.test(text)) return 'hedge';
  if (isDeal) return DEMAND.test(text) ? 'condition' : 'deal';
  if (APPROVAL.test(text)) return 'approval';
  if (NODS.test(text)) return 'nod';
  if (text === 'hmm') return 'pause';
  if (QUESTION.test(text)) return 'question';
  if (DEMAND.test(text)) return 'condition';
  return COURTESY.test(text) ? 'courtesy' : 'other';
}
