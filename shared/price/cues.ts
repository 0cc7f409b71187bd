import { BAD, DEALING, GOOD, MODAL, PRICE_NOUN, SEEMS, SPEAKER } from './lexicon.ts';
import { containing, ending, exactly, gap, oneOf, opening } from './phrases.ts';

const NAMED = `(?: (?:the|my|your|that)${gap(3)})?`;
const COMPARED = `(?:less|more|lower|higher|further|cheaper|better)${gap(2)} th[ae][nt]`;
const INTENDS = oneOf(
  `(?:${SPEAKER}|s?he) (?:\\S+ )?${MODAL}|${MODAL} (?:you|${SPEAKER})|you (?:${MODAL}|are willing)|let us|let me`,
  '(?:willing|able|ready|prepared|happy|going|like|glad|open) to',
);
const REPORTED = oneOf(
  'said|say you|offered|asked|wanted|mentioned|quoted|wrote|proposed|suggested|listed|told|came|started|agreed',
);

const CORE_VERB = oneOf(
  'take|accept|offer|propose|do|go|come|meet|give',
  '(?:lowered|dropped|reduced|raised|increased) (?:the|my) \\S+ to',
);
const PARTICLES = '(?: (?:you|me|up|down|to|at|about|around|only)){0,3}';

/** Cues in the words before a sum. */
export const BEFORE = {
  contrast: ending(
    `(?:instead of|rather than|(?<!where |thing )from|versus|vs|compared (?:to|with)|(?:shy|short) of|forget)${NAMED}`,
  ),
  /** "I'd rather walk than pay 140." */
  lesserEvil: containing(`than ${DEALING}`),
  gerund: opening('\\w+ing'),
  bound: ending(
    `(?:${COMPARED}|below|under|above|over|past|beyond|exceed|surpass|beneath|(?:south|north) of|(?:go|do)(?: any)? (?:lower|higher|less|more))${NAMED}`,
  ),
  keepsWithin: containing('stay|keep|remain|^nothing|^any'),
  listener: opening(`(?:${MODAL} |are |do )?you`),
  scorn: ending(`${BAD}(?: (?:to|at|for|of|with|by)${gap(3)})?`),
  /** "Why not 120?" holds a negation, and proposes. */
  invitingNegation: containing(
    'why (?:do |can )?not|not (?:mind|say no|suppose)|no (?:problem|worries)|is there no|sure you can not',
    `${MODAL} (?:not (?:you|we)|(?:you|we) not)|^you can not (?:do|take|go to|come up to)$`,
  ),
  /** Asked, these are proposals too. */
  pleads: exactly(`not even(?: for)?|(?:you (?:can|could) not|no way you (?:can|could)) ${DEALING}${gap(3)}`),
  takesUp: containing(
    `(?:accept|accepting|take|pay|meet|match|do|agree|go with|give you|come (?:up|down) to)${gap(2)} your`,
    '(?:happy|fine|ok) with your|(?:has|have) approved your',
  ),
  standsBy: containing(
    `(?:stick|sticking|stand|standing|stay|staying|hold|holding|back|firm)${gap(1)} (?:with|to|by|at|on) my`,
    `(?:lowest|highest)${gap(3)} ${MODAL} ${CORE_VERB}$`,
    '(?:maintain|reiterate|repeat) my|^(?:like |as )?i (?:said|told you)$',
  ),
  theirs: containing(
    `your${gap(3)} (?:${PRICE_NOUN}|asking|listing|ad|budget|limit)(?: (?:of|is|at|was|for|says))?${gap(1)}$`,
    '(?:ask|asking|questions?|talk|curious) about|ask (?:if|whether)$|know why|explain|tell me|^you can only',
    '(?:move|budge|work|flexible|room|do) on(?: the)?$|(?<!able |willing )to afford$',
    'your$|(?:ad|listing|post|it) (?:says|said|states)',
    `you(?: have| had| were| did| already| only| first){0,2} ${REPORTED}`,
    '(?<!(?:do|would|if) )you (?:are (?:asking|offering|at|saying|charging|selling|telling|looking(?! at)))',
    '(?<!(?:do|would|if) )you (?:want|expect|think i|need)',
    'appreciate|thanks (?:you )?for|understand|(?:see|know|hear) (?:that|you|it)|asking me|expect me',
  ),
  asking: containing('asking|listing|list price|priced|(?:starting|sticker) price|^they are$'),
  listed: containing('listed|posted|advertised'),
  wish: containing(
    'hoping|hope|wondering|aiming|planning|wanting|looking (?:for|to|at)|thinking|in mind|target|prefer|closer to',
  ),
  notNow: containing(
    'wish|would (?:have|love)(?! to (?:buy|take|offer|get))|^(?:before|until|suppose)|hypothetically',
    'originally|initially|previously|earlier|already|at first',
    `(?:previous|earlier|original|prior|old) (?:asking )?${PRICE_NOUN}`,
    `(?<!\\ban? )(?:initial|first|opening) (?:asking )?${PRICE_NOUN}(?! (?:is|${MODAL} be|to))`,
  ),
  past: containing(
    'paid|payed|bought|purchased|spent|invested|put in(?! (?:an?|the|my) offer)|costs?|owe|borrow$|(?:i|we|have|it|one) sold|got (?:it|one|mine)',
    '(?:was|were)(?! (?:to|wondering|willing|able))|had|made(?! it)|saw|seen|found|turned down',
    'wanted|offered|asked|said|quoted|started|came|went|dropped|lowered|reduced|raised',
  ),
  market: containing(
    'worth|valued?|values|retails?|retailing|msrp|apprais\\w+|blue ?book|kbb|market|average|going rate',
    'normally|usually|typically|regular(?:ly)?|similar|comparable|comps?|elsewhere|online|amazon|ebay|walmart|best buy',
    'store|dealer\\w*|competitors?|someone|somebody|friend|neighbou?r|guy|others|they(?! are$)|goes|sells|runs|(?:new|used) (?:ones?|it|these|is)',
    '(?:another|other|a different) \\w+|(?:get|buy|find)(?: yourself)? (?:one|a|an|the same)',
    '(?:have|got) (?:an offer|offers|a buyer|a quote)',
    '(?<!to |d |n |l )drive|saves?|saving|(?:it|she|car) (?:only )?has|mileage|(?:miles|odometer) (?:is|are|at|says|reads)|revenue|income|earns?|^i make$',
    '(?<!which |that )(?:makes|brings|generates)(?! it)',
  ),
  inquiry: opening(
    'why(?! not| do not)|who|how come|what (?!about|if|say|do you|would you)\\S+',
    'does|did|is|was|are|(?:will|would) (?:the|that)',
  ),
  invitation: containing(
    '(?:any|a|some) ?(?:way|chance)|possible|you sure|willing|able|open to|interested|(?:ok|good) with',
  ),
  asksApproval: exactly('how (?:does|would|is)|would|will'),
  paysUpTo: ending('(?:pay|spend|afford) up to'),
  proposal: containing(
    `${INTENDS}${gap(4)} ${DEALING}`,
    `^(?:(?:you|${SPEAKER})(?: am| are)?(?: only| now| hereby)? |${MODAL} )?${DEALING}`,
    '(?:how|what) about|what if|any chance|^(?:want|care) to|why (?:do |can )?not|(?:say|think|feel) (?:to|of|about)|(?:agree|settle|meet) (?:on|at|to)',
    `(?:yours|deal|sold|done|agreed|have it)${gap(2)} (?:for|at)|take (?:it|them)${gap(3)} for`,
    `(?:my|our|final|best|last|new|revised|counter)${gap(2)} ${PRICE_NOUN}|offer$|(?:put in|make) an? offer of$`,
    `(?:lowest|highest|best|most|least|all)${gap(1)} ${SPEAKER}`,
    '(?:good|fine|ok|happy|comfortable|am down) (?:with|for|at)|interested in (?:\\w+ing|an? \\w+)',
    'total(?: is| of| w\\w+ be)?$|comes to|makes|(?:brings|bringing|puts) (?:it|us|the \\S+)(?: down)? (?:to|at)',
  ),
  position: containing(
    `(?:${SPEAKER} (?:only )?|^only )(?:have|got|want|need|am at|are at|am firm|am only)${gap(3)}$`,
    'budget|range|limit|max|maximum|minimum|bottom line|(?:top|bottom) dollar|floor|ceiling|cap|lowest|highest|firm|at least|at most',
    `(?:price|(?<!my )rent)(?: for${gap(3)})? (?:is|stays|remains|stands|${MODAL} be)`,
    'price$|for an even$|to you for$|best$|best is|final|fair|reasonable|authori[sz]ed|approved',
  ),
  /** Whatever the verb, "I can" before a sum is mostly a way to offer it: "I can scrape together 120". */
  intention: containing(`${INTENDS}${gap(10)}(?<! the| your)$`, `${MODAL} ${DEALING}$`),
  /** The verb next to a sum outweighs stray words before it: "I wanted to see if you would take 120". */
  direct: ending(
    `(?:(?:${SPEAKER}|you) (?:${MODAL}|(?:\\S+ ){1,2}to)|${SPEAKER} have) ${CORE_VERB}${PARTICLES}`,
    `${SPEAKER} ${MODAL} offer(?: you)? an? \\S+ price of|(?:it|that) ${MODAL} (?:be|cost you|run you)`,
    'you (?:need|would need|would have|have) to be at|my (?:budget|limit|max) was',
  ),
  reported: containing(`${REPORTED}(?! to)|thought|expect|want me|asking me`),
  /** After "if", a past tense supposes: "what if I paid 120". */
  supposed: ending(
    `(?:i|we|you) (?:paid|offered|went|came|said|lowered|dropped|made)${gap(3)}|it (?:was|were)`,
  ),
  fetches: containing('(?:can|could) (?:easily )?get$|parts|alone'),
  valuation: ending('worth (?:at least|at most|(?:any |much )?(?:more|less) than)'),
  nothingMuch: exactly(
    `(?:${oneOf(
      'ok|yes|well|fine|sure|no|then|now|hey|hi|sorry|maybe|perhaps|say|oops|i mean|i meant|i guess',
      'make that|like|about|around|roughly|only|for|at|the|an?|another|even|that is|it is',
    )}(?: |$)){0,5}`,
  ),
  /** Some other thing is, has or goes for the sum: "the tires are", "studios nearby rent for". */
  otherSubject: ending(
    `(?:the|my|those|these|his|her|a)${gap(4)} (?:is|are|${MODAL} be)(?: only| about| around)?`,
    `^(?:my|his|her|their|an?|the)${gap(2)} (?:got|gets|\\w+ed)${gap(3)} (?:for|at)`,
    `^(?!${SPEAKER} |you )\\S+${gap(3)} (?:has|have|go|sell|run|rents?|charges?|wants?|offers?)${gap(3)}`,
  ),
};

/** Cues in the words after a sum. */
export const AFTER = {
  consequence: opening(`(?:\\S+ ){0,3}(?:${MODAL}|means|leaves|puts)`),
  scorn: opening(
    `(?:(?!not too )\\S+ ){0,7}${BAD}|barely|hardly`,
    `${SEEMS}(?: (?!as|my|the)\\S+)? (?:high|low|higher|lower|expensive|a lot|nowhere|out|off|hard|tough|difficult|far)`,
    `(?:${SEEMS}|will|would|does|can) not(?! (?:negotiable|too|bad|unreasonable|(?:be )?a (?:bad|problem)))`,
  ),
  otherSum: opening(
    '(?:\\S+ )?(?:profit|margin|deposit|fees?|value|savings?|difference|gap|loss|increase|reduction|credit)',
    '(?:on|for|as) (?:the|an?) (?:\\S+ )?deposit',
    'worth|apart|away|cheaper|short|(?:brand |when )?new|(?:\\S+ ){0,3}for (?:a )?new|retail|elsewhere|online',
    `would be ${GOOD} for an?`,
    'for (?:one (?:in|with|that)|an? \\w+ one)|\\w+ (?:st|street|ave|avenue|road)',
    'at (?:\\S+ ){0,2}(?:stores?|shops?|dealer)|on (?:amazon|ebay|the clock|the odometer)|or (?:more|so) miles|down(?! from| to)|warranty',
    'in (?:repairs?|parts|upgrades|revenue|profit|sales|stores?|fees)|to (?:fix|repair|replace|produce|make(?! (?:this|it|a deal|the deal)))|into',
    `was (?!thinking)\\S+|is what (?:you|they|i paid|it cost)|is your|you (?:are asking|want|${REPORTED})`,
  ),
  approval: opening(
    `(?:\\S+ ){0,4}(?:${SEEMS}|be)(?: (?:like|an?|more|than|much|the)){0,3} (?:${GOOD}|deal|steal|bargain|compromise|plan)`,
    '(?:\\S+ ){0,4}(?:works?|sound|suits?|do it|do the trick|(?:will|would) do|i can do)',
    `${GOOD}|it is(?: then)?$|then$|deal|(?:takes|gets|buys) it`,
  ),
  position: opening(
    '(?:\\S+ ){0,3}(?:is|would be) (?:about )?(?:my|our|the|all|as|what|where)(?! (?:problem|issue))',
    'firm|final|obo|max|tops|or best|take it or|last|best',
  ),
  nothingMuch: opening(
    '$|cash|for|with|without|then|now|today|tonight|total|per|a|each|even|flat|all|out|plus|in',
    'shipped|delivered|including|picked|pick|as is',
  ),
};
