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
    `\\b(?:right|straight|walk) away(?= happy|(?<!walk away))|\\b(?:reaching|point(?:ing|ed)?|work(?:ing)? (?:this|it|something)) out\\b|\\bof course\\b|\\ball right\\b|(?<=help (?:me|us) )out\\b|\\beverything you\\b|(?<=would ${OWN} be )enough|\\bmost (?=popular|reliable|recent)|\\b(?:good|great) deal of\\b|\\b(?:peak|off)[- ](?=season)|\\bfinal (?=clean|inspection|images|photos|delivery|walk|coat)|\\b(?:less|more)(?= than (?:an?|${NEW}) (?:day|week|month|year|hour))|\\bmore (?=comfortable|confident|reliable|efficient|recent|personal|realistic|reasonable)|\\bfurther (?=from the)|\\ballow (?=for)|\\b(?:cuts?|cutting) (?:down on|back on)\\b|\\bmoves (?=quickly|fast|on)|\\b(?:tracking|serial|model|part) number|(?<=help you )out\\b|\\beverything (?=yourself|before|thoroughly|from|is )|(?<=\\bwait )until\\b|(?<=\\bfrom )my (?:first|opening|original|previous|earlier) (?:offer|price|bid)|\\bright direction|\\bafter (?=work|lunch|launch|delivery|the )|\\bon (?:the )?top(?! of (?:that|this))|\\bcheap to (?:run|maintain)|\\b(?:come|stop|drop(?: it)?|send it) (?:over|by|off)\\b|\\bover (?=retail|new|buying|the (?:years|weekend))|\\bwell[- ]kept\\b|\\bbank transfer|\\bnot (?:too |that |so )?far (?:apart|off|from a deal)|(?<=willing(?:ness)? to )negotiate|\\bbarely (?=(?:been )?(?:used|worn))`,
    `\\bafter (?:some |careful )?(?:thought|consideration|thinking|looking|reviewing|checking)|\\bthink(?:ing)? it over\\b|\\bhard to (?:find|beat|come by)`,
    `(?<=${NEW} |knock |shave )off\\b|\\boff your hands\\b|\\bonly(?= ${NEW} apart)|\\ball the best\\b|\\ball things considered\\b`,
    `\\bdone (?=(?:my|some) (?:research|homework))|(?<!\\b(?:the|at|very|absolute) )\\bmost (?=[a-z])|(?<=\\bone of the )most\\b|\\bthanks for all\\b|\\bon a (?:tight )?budget\\b|\\b(?:keep an eye on|careful with) my budget\\b`,
    `\\b(?:cut|cutting) corners\\b|\\bno (?:haggling|waiting|further (?:hassle|delay))\\b|\\b(?:will|would|can) not (?=(?:be )?(?:need|use|using|wear|waste|bring|tell|be sure|know|count|promise|guarantee|try|see|test|ask))|\\bno (?=extra (?:charge|cost))|\\b(?<=(?:life|years|tread|warranty) )left\\b|\\beverything (?=works|is (?:included|original|working))|\\bexactly (?=as (?:it|described))|\\ball in one\\b|\\bif not(?=,)`,
    `\\bbudgets are tight\\b|\\bfrom where i started\\b|\\bget back to me\\b|\\bthought it over\\b|(?<=\\ba (?:little|bit) )off\\b|\\bon the table(?<=${OWN}.{0,15})|\\bany good\\b|\\bevery (?=day|week|month|quarter|season|year|time|night)`,
    `\\b(?:that|this) (?=takes time|adds up)|\\botherwise (?=sit|stand|be (?:empty|idle))|\\bwe are(?= not far| both)|\\bi am in(?= no (?:rush|hurry))`,
  ],
  'g',
);

const DEGREE =
  '(?:[a-z]+ly|not|still|also|very|quite|so|now|just|already|a bit|a little|pretty|only|both|getting)';
/** What a speaker may say that it is. Any other state is suspect: "I am through", "I am at capacity". */
const HOW_ONE_IS = word(
  '[a-z]+ing|an? [a-z]+|happy|glad|flattered|encouraged|reassured|intrigued|nervous|wary|unsure|familiar|certain|optimistic|thankful|pleased|delighted|thrilled|sorry|afraid|sure|confident|comfortable|keen|eager|ready|willing|prepared|able|open|interested|serious|motivated|flexible|excited|grateful|hopeful|curious|cautious|hesitant|concerned|worried|aware|impressed|tempted|inclined|proud|fond|fine|good|okay|available|free|local|close|closer|nearly there|almost there|apart|some (?:way|distance)|far apart|firm|convinced|in no|here to',
);

/** An amount that is more or less than the price. */
const OTHER_AMOUNT = `${word('more|less|higher|lower|smaller|larger|bigger|deeper|steeper|further|extra|cheaper')}(?=${STOP}| (?:than|amount|rate|price|number|figure|offer|bid|discount|money|to|on|out)|(?<=pay(?:ing)? extra))`;
/** Someone else pays it or asks it. */
const OF_OTHERS = word(
  'you|your|similar|comparable|elsewhere|new|competitors?|others|ones|worth more|other [a-z]+s|would like|listings|market|usually|expected|planning',
);

/** Once the price is named, there is little to add about it except that it is the last. */
export const OWN_POSITION = new RegExp(
  `\\b(?:my|our)(?: [a-z]+)? ${word('bid|offer|price|quote|number|figure|flexibility|position|room')}(?! (?:is fair|reflects|includes))`,
);

export const OF_THE_MARKET = new RegExp(
  word('you would|your|similar|comparable|competitors?|listings|market|prices|rates|dealers?|dealership'),
);

/** Claims that talk of the goods does not excuse. They are matched against a sentence. */
export const ANY_CLAIM = anyOf([
  // Pointing back at the price.
  `\\b(?:that|this) (?:much|far|sum|amount|figure|number)\\b|${word('than|all of|nearly|almost|exactly|precisely|at|approved|covers?|me|us')} (?:that|this)(?:${STOP}| (?:or|to|on)\\b)`,
  `\\bif (?:that|this|it) (?:does not|is not|will not|is too)|\\b(?:at|to|above|below|under|over|beyond|past|beneath) (?:this|that) (?:price|level|point|rate)|\\b(?:this|that) on\\b|\\bthe (?:full |whole )?(?:amount|sum)\\b|^(?:that|this) is the\\b(?: [a-z]+)?${STOP}`,
  `^(?!.*${OF_OTHERS}).*${OTHER_AMOUNT}|\\bany ${MORE}`,
  // The end of what can be done.
  `\\b(?:nothing|little|anything|much) (?:left|more|else)\\b|\\bto nothing\\b|\\b(?:everything|all) (?:that )?(?:i|we) (?:can|could|have|had|own|set|got)\\b|\\bnot(?: [a-z]+)? (?:possible|feasible|viable|an option)|\\bas (?:it|i|we) (?:can|could)\\b|\\bpossibly\\b`,
  `\\b(?:the|my|our) (?:very )?(?:best|lowest|highest|cheapest|smallest|largest|biggest|deepest|least|most|last|final|peak|top)(?:${STOP}| (?:i|we|available|possible|price|rate|fee|sum|amount|discount|offer|bid|deal|word|time|quote|figure|number|you will (?:hear|get|see))\\b)|\\b(?:is|as|and) final\\b`,
  `\\b(?:stops?|ends?|stays?|runs? out) (?:there|here|put)\\b|\\b(?:rules?|ruled|cleaned|maxed|run|ran|running|fresh) (?:out|dry|its course)\\b|\\b(?:is|are|now) (?:empty|bare|dry|finished|over|spent|gone)${STOP}|\\b(?:all|everything) (?:in|on the table)${STOP}|\\b(?:go|going|come|coming|went) (?:any )?${MORE}|\\b(?:right|all the way) (?:down|up) to\\b|\\bgo without\\b|\\bhang on to\\b|\\bown pocket|\\bshort (?:on|of)\\b`,
  `\\b(?:i|we)(?: [a-z]+)? (?:must|(?:can|could|will|would|shall) (?:not|never)|(?:am|are) not (?:able|prepared|willing|going|allowed|in a position))\\b|\\b(?:not|never|no)\\b[^,]{0,40}\\b(?:again|another)\\b`,
  `\\b(?:my|our) (?:[a-z]+ )?(?:whole|entire|full|last|funds?|savings|finances|account|wages|pay|profit|margins?|money|means)\\b|\\bthe [a-z]+ (?:fund|pot|account|budget)\\b|\\bgave (?:me|us)\\b`,
  `\\b(?:i|we|you|it) (?:have|has)(?: [a-z]+ly| already| now)? (?:reached|hit|given|pushed|stretched|run|taken (?:me|us)|used up|spent|cut|trimmed|stripped|shaved|sharpened|slashed|dug|bent|exhausted)\\b|\\bthe point (?:where|at which|of)|\\b(?:stops?|no longer|not) (?:mak|be worth|worth)`,
  `\\b(?:another|one more|next) (?:step|move|cut|drop|round|reduction|discount|raise|increase|concession)|\\bfrom (?:here|now)\\b|\\bafter (?:this|that)${STOP}|\\b(?:be|been) (?:sold|bought|had) for\\b`,
  // What would happen without a deal.
  `\\b(?:if|unless)\\b[^,]{0,40}\\b(?:not|no|decline|refuse)\\b|\\b(?:someone|somebody|somewhere) else${STOP}|\\b(?:i|we) (?:will|would) have to (?:sell|go|walk|pass|cancel|keep|look|take|leave|decline)|\\b(?:buy|take|choose|go with|sell to) (?:the other|another)\\b|\\bgoes back\\b`,
  `\\botherwise\\b|^either\\b(?! way)|\\bor (?:else|never|nothing|leave|we (?:part|call|walk)|i (?:walk|will|go|keep|move))\\b|\\b(?:rather|sooner|can) keep\\b|\\bshould you (?:decline|refuse)|\\bnot(?: [a-z]+)? come (?:down|up)\\b|\\bno point\\b|\\bwish (?:i|we)\\b`,
]);

/** Claims that are made of harmless words, which a description of the goods may use too. */
export const PLAIN_CLAIM = anyOf([
  `\\b(?:that|this|${OWN}) (?:is|will be|would be)(?: [a-z]+ly)? (?:it|that|me)${STOP}`,
  `\\b(?:that|this) is (?:it|me) (?:from|for|at|on)\\b`,
  `\\b(?:that|this|which|here) (?:is|was|will be)(?: [a-z]+ly)? (?:the|my|our|your|what|how|where|when)\\b(?<!here is (?:my|the|what))(?! (?:new |revised |opening )?(?:start|offer|counter|proposal|original|new|same model))`,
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
  `\\b(?:will|to) (?:stay|remain|stand)\\b(?! (?:within|in touch|by|near|at ${OWN}))|\\bfor good${STOP}|\\bmean[st]? (?:it|that)${STOP}|\\bi (?:am|will be) (?:off|going)${STOP}`,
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
  `${word('do|offer|offering|quote|match|^is|say|propose|proposing|suggest|ask|asking|about|accept|take|consider|try|pay|bid|like|thinking|make it|call it|put|manage|makes(?: it)?|transfer|how is|(?:here|that|it) is|be')}(?: (?:you|a|still|just))? ${OWN}`,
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
    `${FAIR}|advance|decent|you|your|yours|use|discount|buyer|compares|hope|hoping|think|believe|appreciate|understand|thanks?|please|happy|glad|keen|ready|love|like|grateful|interested|know|a deal|helps?|works?|sounds?|suits?|reflects?|includes?|worth|value|saving|market|similar|comparable|both|close|pay|payment|cash|send|sign|arrange|come|have it|get it|today|tonight|tomorrow|now|soon|this (?:morning|afternoon|evening|week|weekend)|[a-z]+day|hour|quick|easy|smooth|shake|write it`,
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
