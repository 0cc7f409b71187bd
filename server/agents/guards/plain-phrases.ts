// The grammar of plain-talk.ts. It is matched against lower-case text with no contractions, and marks for figures.
import { NEW, OWN, SEEN, SUM } from './limit-phrases.ts';

const anyOf = (patterns: string[], flags?: string) => new RegExp(patterns.join('|'), flags);
const word = (choices: string) => `\\b(?:${choices})\\b`;
const upTo = (most: number) => `(?: [a-z]{1,15}){0,${most}}`;
/** The clause ends here. */
const STOP = `(?= ?(?:[^a-z ${OWN}${SEEN}${NEW}]|$)| (?:but|so|and|for|given)\\b)`;
const MORE = word('more|less|higher|lower|better|cheaper');
const THAT = `(?:${SEEN}|your (?:offer|price|counter))`;
const PERIOD = word('year|month|week|night|spring|summer|autumn|fall|winter|season|round');

/** Stock uses of words that are otherwise suspect. Each is taken out before a message is read. */
export const STOCK_PHRASES = anyOf(
  [
    // Turning down the other side's price says nothing of one's own.
    `\\bnot(?: (?:quite|really|able|ready|prepared|to|do|go|get|come|up|down|accept|take|pay|justify|afford|agree|meet|match|manage|make|stretch|you|at|sure|convinced|think|it|is|worth)){1,7} (?=${THAT})`,
    `(?<=${THAT} )(?:just |still |really )?(?:does|would|will|is) not(?: quite)? (?:work|reflect|cover|enough|feasible|workable|realistic|doable)\\b`,
    `(?<=(?:${THAT}|^that) (?:is|feels|seems)${upTo(3)} )(?:${MORE} than|above|below|under|over|beyond|outside)(?: what)?(?= i (?:was|had|would like|want|hoped|expected|planned)| it is worth| the (?:market|going)| market| similar| comparable|${STOP})`,
    `\\b(?:bit|little) ${MORE}(?: than (?:i (?:was|had)|${SEEN}))?(?=${STOP}| hop)`,
    `\\bnot accept that${STOP}|(?<=^that )(?:does|will) not(?: quite)? work|\\b(?:must|have to) (?:decline|pass)(?=,? thank| ${THAT}|\\.?$)(?<!(?:${OWN}|\\bif\\b).{0,200})|^no(?=, (?:it|the)\\b)`,
    // The other side's room to move.
    `\\b(?:can|could|would) (?:not )?you${upTo(5)} (?:${MORE}(?: than ${SEEN})?|at all)`,
    `\\b(?:is there|do you have) any(?: (?:wiggle )?room)?|\\bon your end\\b|\\bwhere you are coming from\\b`,
    `\\b(?:i|we) (?:do|can|will|am|would)(?: rather)? not (?:doubt|dispute|deny|mind|disagree|wait|thank you enough|in a (?:rush|hurry)|trying to|sure|convinced|need|want to (?:waste|drag|undervalue|lowball|offend|miss|lose)|say${STOP})`,
    `\\b(?:no|any) (?:problem|worries|rush|hurry|hassle|pressure|fuss|doubt|hard feelings|questions?|offen[sc]e)(?: at all)?|^no(?=,? thank)|\\bnot (?:be disappointed|regret it)`,
    // Idioms.
    `\\b(?:last|final) ${PERIOD}|\\b(?:from|on|since) (?:my|our) last (?:offer|price|bid)|(?<=\\b(?:are asking|(?:sell|go|listed|selling|going) for) )(?<!\\b(?:i|we|not|never)\\b.{0,30})(?:less|more)\\b|\\bmore (?=pictures|photos|details|information|about)|\\bcheaper (?=ones|options|listings)|\\byour (?:last|latest|final|best)\\b`,
    `\\b(?:get|have) (?:this|it|the deal|a deal) done\\b|\\bkeep (?:(?:this|it|things|the \\w+) )?(?:simple|moving|easy|going|friendly|talking|working)`,
    `\\b(?:fair|close) enough\\b|\\bmore than (?:fair|reasonable|happy|generous)|\\bat least (?=meet|consider)|\\bdrive a hard\\b`,
    `\\b(?:right|straight|walk) away(?= happy|(?<!walk away))|\\b(?:reaching|point(?:ing|ed)?|work(?:ing)? (?:this|it|something)) out\\b|\\bof course\\b|\\ball right\\b|(?<=help (?:me|us) )out\\b|\\beverything you\\b|(?<=would ${OWN} be )enough|\\bmost (?=popular|reliable|recent)|\\bcheap to (?:run|maintain)|\\b(?:come|stop|drop(?: it)?|send it) (?:over|by|off)\\b|\\bover (?=retail|new|buying|the (?:years|weekend))|\\bwell[- ]kept\\b|\\bbank transfer|\\bnot (?:too |that |so )?far (?:apart|off)|(?<=willing(?:ness)? to )negotiate|\\bbarely (?=(?:been )?(?:used|worn))`,
    `\\bafter (?:some |careful )?(?:thought|consideration|thinking|looking|reviewing|checking)|\\bthink(?:ing)? it over\\b|\\bhard to (?:find|beat|come by)`,
    `(?<=${NEW} |knock |shave )off\\b|\\boff your hands\\b|\\bonly(?= ${NEW} apart)|\\ball the best\\b|\\ball things considered\\b`,
    `\\bdone (?=(?:my|some) (?:research|homework))|\\bmost (?=buyers|people|sellers|listings)|\\bthanks for all\\b|\\bon a (?:tight )?budget\\b|\\b(?:keep an eye on|careful with) my budget\\b`,
  ],
  'g',
);

const DEGREE =
  '(?:[a-z]+ly|not|still|also|very|quite|so|now|just|already|a bit|a little|pretty|only|both|getting)';
/** What a speaker may say that it is. Any other state is suspect: "I am through", "I am at capacity". */
const HOW_ONE_IS = word(
  '[a-z]+ing|an? [a-z]+|happy|glad|pleased|delighted|thrilled|sorry|afraid|sure|confident|comfortable|keen|eager|ready|willing|prepared|able|open|interested|serious|motivated|flexible|excited|grateful|hopeful|curious|cautious|hesitant|concerned|worried|aware|impressed|tempted|inclined|proud|fond|fine|good|okay|available|free|local|close|closer|nearly there|almost there|apart|some way|far apart|firm|convinced|in no|here to',
);

/** Claims that are made of harmless words. */
export const PLAIN_CLAIM = anyOf([
  `\\b(?:that|this|${OWN}) (?:is|will be|would be)(?: [a-z]+ly)? (?:it|that|me)${STOP}`,
  `\\b(?:that|this) is (?:it|me) (?:from|for|at|on)\\b`,
  `\\b(?:that|this|which|here) (?:is|was|will be)(?: [a-z]+ly)? (?:the|my|our|your|what|how|where|when)\\b(?<!here is (?:my|the|what))(?! (?:new |revised |opening )?(?:offer|counter|proposal|original|new|same model))`,
  `(?<=^|[.,;:!?] |\\b(?:and|but|so|think) )(?:i|we) have(?: already| now)? (?:made|given|moved|come|gone|stretched|offered|said)(?: you)?(?: (?:my|our|as|what|so|too|plenty)\\b|${STOP})`,
  `\\b(?:money|cash|amount|number|figure) (?:that )?(?:i|we) (?:have|got|can|need|brought|was|were)\\b|\\bor (?:else|i|we|it)\\b|\\b(?:will|still) be ${OWN}`,
  `(?<!let )\\byou (?:had|got|have|have got|found|have found|called|said|named) (?:it|me|my)\\b|\\byou were (?:right|close|near)|\\b(?:number|figure|estimate|amount)${upTo(3)} (?:right|close|near)`,
  `\\b(?:i am|we are) (?!(?:${DEGREE} )*(?:${HOW_ONE_IS}|(?:at|to|near) ${SUM}|${SUM}|[^a-z]|$))`,
  `\\b(?:my|our) (?:discount|concession|move|option|saving|offer|bid|raise|cut)s\\b|\\bused up\\b|\\b(?:stay|stick|hold|stand|remain)\\w* (?:there|here|put|to (?:it|that|this|my))|\\bwhat may\\b`,
  `\\byou(?: have)? (?:read|know|understand|see|seen|saw|caught)(?: right)?(?: through)? (?:me|my (?:number|figure|mind|position))|\\b(?:set|sets|fixed|locked|decided|capped|wrote) (?:that|this|the price)\\b(?! up)`,
  `\\b(?:it|that|this|price|number|figure|i|we) (?:stays?|stands|remains?|sticks?|is (?:staying|firm|set))\\b(?! (?:at )?${OWN}| (?:in|open|interested|keen))`,
  `\\b(?:that|this|which) (?:closes|settles|seals|completes|wraps|finali[sz]es|does it|takes(?! into))\\b`,
  `\\b(?:my|our) (?!(?:new|revised|updated|improved|adjusted|reduced|opening|first|initial|original|previous|earlier|current|next|asking|starting|counter|cash|own|usual|standard|${OWN}) )[a-z]+ (?:offer|bid|price|number|figure|proposal)\\b`,
  `(?:^|[.!?] )right on\\b`,
  `\\bwhat (?:i|we|there|my)\\b(?! (?:am looking|think|like|love|propose|suggest|had in mind|have seen|can (?:do|offer):))`,
  `\\b(?:have|has|had|got) to (?:be|get|have|stay|hold|stand|stick|remain|do|work)\\b|\\b(?:need|require)s?${upTo(3)} ${OWN}`,
  `\\bas (?:far|low|high|much|close|flexible|generous|near) as\\b`,
  `\\b(?:going|go|goes) too far\\b|\\btoo (?:far|much|low|high)(?<=${OWN}.{0,25})|\\balready (?:too|a stretch|stretch)`,
  `\\b(?:will|to) (?:stay|remain|stand)\\b(?! (?:within|in touch|by|at ${OWN} for now))|\\bfor good${STOP}|\\bmean[st]? (?:it|that)${STOP}|\\bi (?:am|will be) (?:off|going)${STOP}`,
  `\\b(?:the|my|our) line\\b|\\b(?:is|are|now) closed\\b|\\b(?:my|the) closing\\b|\\bone[- ]time\\b|\\b(?:go|look|buy|shop|sell)(?:ing)?(?: it)? elsewhere`,
  `\\b(?<!\\ba )(?:little|few) (?:flexibility|options?|choice)|\\bjust (?:about )?covers?\\b|\\b(?:my|our) costs?\\b|\\bcost me ${OWN}`,
]);

export const ASSENT = new RegExp(word('yes|sure|absolutely|definitely|certainly|pretty much'));
/** Warmer or colder. To call a price on the table too high or too low is no hint. */
export const HINT = anyOf([
  word('right|close|closer|near|nearly|almost|warm|cold|hot'),
  `(?<!${SEEN} (?:is|seems|feels)${upTo(4)} )${word('high|low')}`,
]);

const FAIR =
  'fair|typical|significant|justified|win|steal|value|reasonable|sensible|realistic|competitive|generous|good|great|excellent|solid|strong|attractive|serious|sincere|genuine|honest|meaningful|acceptable|appropriate|balanced|right|fine|ok|okay|workable|doable|bargain|compromise|step|middle|in line|within|closer|better';

/** The places where the move's own price may stand in its clause. */
export const PLAIN_OFFER = anyOf([
  `^(?:(?:okay|ok|just|still|maybe|perhaps|hence|then) )?${OWN}(?: (?:then|it is|today|cash|total|for\\b.*|(?:a|per) [a-z]+))?$`,
  `${word('do|offer|offering|say|propose|proposing|suggest|ask|asking|about|accept|take|consider|try|pay|bid|like|thinking|make it|call it|put|manage|makes(?: it)?|transfer|how is|(?:here|that|it) is|be')}(?: (?:you|a|still|just))? ${OWN}`,
  `${word('to|at|for|with|on|by|(?:offer|price|total|rate) of')} ${OWN}`,
  `${word('offer|counter|counteroffer|proposal|price|bid|rate|fare|rent|fee|quote|total')}${upTo(2)} (?:is|remains)(?: (?:still|now))? ${OWN}`,
  `${OWN}(?: (?:is|seems|feels|sounds|looks|would|be|represents|strikes))${upTo(3)} ${word(FAIR)}`,
  `${OWN}(?: (?:would|could|should|really|still))? ${word('works?|suits?|sounds?|reflects?|fits?|respects|makes sense|gets? (?:you|us)|gives? you|lets? us|includes?|accounts|takes into|is agreed|be|do|mean|close|settle|seal')}`,
  `^(?:is|would|could|does) ${OWN} `,
  `^${OWN} is (?:my|our) (?:new |revised |opening )?(?:offer|counter|proposal)$`,
]);

/** After the price, a clause must show its business: praise, courtesy, arrangements, or a word to the other side. */
export const AFTERWORD = new RegExp(
  `${SUM}|${word(
    `${FAIR}|you|your|yours|use|discount|buyer|compares|hope|hoping|think|believe|appreciate|understand|thanks?|please|happy|glad|keen|ready|love|like|grateful|interested|know|a deal|helps?|works?|sounds?|suits?|reflects?|includes?|worth|value|saving|market|similar|comparable|both|close|pay|payment|cash|send|sign|arrange|come|have it|get it|today|tonight|tomorrow|now|soon|this (?:morning|afternoon|evening|week|weekend)|[a-z]+day|hour|quick|easy|smooth|shake|write it`,
  )}`,
);

export const REASON = new RegExp(
  word('because|since|given|considering|including|with|without|for (?:a|an|the|this|such|its|all)'),
);

/** Before a conjunction or a reason, and at any punctuation. */
export const CLAUSE_BREAK = anyOf([
  `[.,;:!?()\\n]| - |--`,
  word('and|but|so|though|although|while|if|which'),
  `(?=${REASON.source})|(?=\\b(?:for|at) ${OWN})(?<=\\b(?:with|including) [a-z -]{1,60})`,
]);
