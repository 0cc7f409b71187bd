import type { Role } from '../protocol/match.ts';
import { BAD, DEALING, GOOD, MODAL, NEGATION, PRICE_NOUN, SEEMS, SPEAKER } from './lexicon.ts';
import { containing, ending, exactly, gap, oneOf, opening } from './phrases.ts';

/**
 * What a speaker does with a sum.
 * - `proposed`: puts it forward ("would you take 120").
 * - `held`: stands by it less directly, as a limit, a wish or an approval ("120 is my max").
 * - `alone`: says it and nothing else ("120, cash").
 * - `mentioned`: the words give no clue.
 * - `refused`: turns it down ("120 is too much").
 * - `cited`: it is someone else's, in the past, or the price of something else.
 */
export type Stance = 'proposed' | 'held' | 'alone' | 'mentioned' | 'refused' | 'cited';

/** The words of a clause on either side of a sum. */
export interface Frame {
  before: string;
  after: string;
}

const ROUGHLY = '(?: (?:about|around|like|say|maybe|the|a|that|roughly|only|even|to|at|for|of)){0,3}';

const CONTRASTED = ending(
  `${oneOf('instead of|rather than|from|versus|vs|compared (?:to|with)|(?:shy|short) of|off(?: of)?|forget')}(?: (?:the|my|your|that)${gap(3)})?`,
);
const JUDGED_BAD = [
  new RegExp(`^(?!SUM)(?:\\S+ ){0,7}${BAD}(?= |$)`),
  opening(
    `${SEEMS}${gap(1)} (?:high|low|expensive|a lot|not (?!negotiable|bad|a (?:bad|problem)|unreasonable)\\S+|nowhere|out|off|hard|tough|difficult)`,
  ),
];
const NEGATION_THAT_INVITES = containing(
  `why (?:do |can )?not|not mind|not say no|no (?:problem|worries)|(?:can|could|would|will) not (?:you|we)|not suppose`,
);
const BOUND = ending(
  `${oneOf(`(?:less|more|lower|higher|further|cheaper|better)${gap(2)} th[ae]n|below|under|above|over|past|beyond|exceed`)}(?: (?:the|my|your|that)${gap(3)})?`,
);
const KEEPS_WITHIN = containing('stay|keep|remain');
const LISTENER = opening(`(?:${MODAL} |are |do )?you`);

const TAKES_UP = containing(
  `${oneOf('accept|accepting|take|pay|meet|match|do|agree|go with|give you|come (?:up|down) to|happy with|fine with|ok with')}${gap(2)} your`,
);
const THEIRS = containing(
  `your${gap(3)} (?:${PRICE_NOUN}|asking|listing|ad|budget|limit)(?: (?:of|is|at|was|for|says))?${gap(1)}$`,
  'your$|(?:ad|listing|post|it) (?:says|said|states)',
  `you(?: have| had| were| did| already| only| first){0,2} (?:said|say you|offered|asked|wanted|mentioned|quoted|wrote|proposed|suggested|listed|told|came|started|agreed)`,
  '(?<!(?:do|would|if) )you (?:are (?:asking|offering|at|saying|charging|selling|telling|looking)|want|expect|think i|need)',
  'appreciate|thanks (?:you )?for|understand|(?:see|know|hear) (?:that|you|it)|asking me|expect me',
);
const ASKING = containing(
  'asking|listed|listing|list price|posted|advertised|priced|(?:starting|sticker) price',
);
const WISH = containing(
  `${SPEAKER} (?:was|were|am|are|had|have been) (?:hoping|thinking|looking|aiming|planning|wondering)`,
  'hoping|hope|aiming|looking (?:for|to|at)|thinking|in mind|target|prefer|closer to',
);
const REGRET = containing(
  `wish|would (?:have|love)(?! to (?:buy|take|offer|get))|originally|initially|previously|earlier|already|at first`,
  `(?:previous|earlier|initial|original|first|opening|prior|old) (?:asking )?${PRICE_NOUN}`,
);
const PAST = containing(
  'paid|payed|bought|purchased|spent|invested|put in|cost|costs|costed|was|were|wanted|offered|asked|said|quoted',
  'started|came|went|dropped|lowered|reduced|raised|got it|sold (?:one|for|at)|had|made|turned down|saw|seen|found|owe',
);
const MARKET = containing(
  'worth|valued?|values|retails?|retailing|msrp|apprais\\w+|blue ?book|kbb|market|average|going rate|normally',
  'usually|typically|regularly|similar|comparable|comps?|elsewhere|online|amazon|ebay|walmart|store|dealer\\w*',
  'competitors?|someone|somebody|others|they|these (?:are|go|run|sell)|new (?:ones?|it|these|is)|goes|sells|runs',
  '(?:another|other|a different) (?!SUM)\\w+|(?:get|buy|find) (?:one|a|an|the same)|(?:have|got) (?:an offer|offers|a buyer|a quote)',
  'saves?|saving|(?:it|she|car) (?:only )?has|mileage|miles|odometer|revenue|income|earns?|(?:makes|brings|generates)(?! it)',
);
const NAMES_OTHER_SUM = opening(
  '(?:\\S+ )?(?:profit|margin|deposit|fees?|value|savings?|difference|gap|loss|increase|reduction|concession|credit|warranty)',
  'worth|apart|away|cheaper|(?:brand |when )?new|retail|elsewhere|online|on (?:amazon|ebay|the clock|the odometer)',
  'in (?:repairs?|parts|upgrades|revenue|profit|sales|stores?|fees)|to (?:fix|repair|replace|produce|make)|down payment',
  `or (?:more|so) miles|was (?!thinking)\\S+|is what (?:you|they|i paid|it cost)|is your|you (?:are asking|asked|offered|want|said|quoted|mentioned|proposed)`,
);
const INQUIRY = opening(
  'why|who|how come|what (?!about|if|do you|would you)\\S+|does|did|is|was|are|will (?:the|that)|would (?:the|that)',
);
const INVITES = containing('any ?(?:way|chance)|possible|willing|able|open to|interested|ok with|good with');
const APPROVES = opening(
  `(?:\\S+ ){0,4}${oneOf(
    `(?:${SEEMS}|be)(?: (?:like|a|an|more|than|much|the)){0,3} (?:${GOOD}|deal|steal|bargain|compromise|plan)`,
    'works?|sound|suits?|do it|do the trick|(?:will|would) do|i can do',
  )}`,
  `${GOOD}|it is$|then$|deal`,
);
const DECLARES = opening(
  `(?:\\S+ ){0,3}is (?:my|our|the|all|as|what)(?: \\S+)?(?<! (?:problem|issue))`,
  'firm|final|obo|max|tops|or best|take it or|last|best|gets it|takes it|buys it',
);
const PROPOSES = containing(
  `(?:${SPEAKER} (?:\\S+ )?${MODAL}|${MODAL} (?:you|${SPEAKER})|you (?:${MODAL}|are willing)|let us|let me|(?:willing|able|ready|prepared|happy|going|like|glad|open) to)${gap(4)} ${DEALING}`,
  `^(?:(?:you|${SPEAKER})(?: am| are)?(?: only| now| hereby)? |${MODAL} )?${DEALING}`,
  `(?:how|what) about|what if|why not|(?:say|think) (?:to|of|about)|(?:yours|deal|sold|done|agreed|have it)${gap(1)} (?:for|at)`,
  `(?:my|our|final|best|last|new|revised|counter)${gap(2)} ${PRICE_NOUN}|offer$|(?:agree|settle|meet) (?:on|at|to)`,
  `(?:lowest|highest|best|most|least|all)${gap(1)} ${SPEAKER}|(?:good|fine|ok|happy|comfortable) (?:with|for|at)`,
  'interested in|total(?: is| of)?$|comes to|makes it|(?:brings|bringing|puts) (?:it|us|the \\S+)(?: down)? (?:to|at)',
);
const CEILING = containing(
  `${SPEAKER} (?:only )?(?:have|got|want|need|am at|are at|am firm|am only)|budget|limit|max|maximum|minimum`,
  'bottom line|lowest|highest|price (?:is|stays|remains|stands)|firm|at least|at most|fair|reasonable',
);
const PAYS_UP_TO = ending('(?:pay|spend|afford) up to');
const LEAD_IN = exactly(
  `(?:(?:ok|yes|well|fine|sure|no|then|now|hey|hi|sorry|maybe|perhaps|say|oops|i mean|i meant|i guess|make that|like|about|around|only|for|at|that is|it is) ?){0,4}${ROUGHLY}`,
);
const TRAIL = opening(
  '$|cash|for|with|without|then|now|today|tonight|total|per|a|each|even|flat|all|out|plus|in|shipped|delivered|including|picked|pick',
);

/** The first rule that fits decides, and those that keep a speaker from being bound come first. */
export function stanceOf({ before, after }: Frame, role: Role): Stance {
  if (CONTRASTED.test(before) && !/\b(?:take|knock|shave) off$/.test(before)) return 'cited';
  const negated =
    NEGATION.test(before.replace(/^no(?: |$)(?!way|chance|more|less|lower|higher|one)/, '')) &&
    !NEGATION_THAT_INVITES.test(before);
  if (BOUND.test(before)) {
    if (LISTENER.test(before) || PAST.test(before) || MARKET.test(before)) return 'cited';
    return negated || /^nothing/.test(before) || KEEPS_WITHIN.test(before) ? 'held' : 'cited';
  }
  if (
    negated ||
    JUDGED_BAD.some((verdict) => verdict.test(after)) ||
    (JUDGED_BAD[0]!.test(before) && !PROPOSES.test(before.split(' ').slice(-4).join(' ')))
  )
    return 'refused';
  if (NAMES_OTHER_SUM.test(after) || REGRET.test(before)) return 'cited';
  if (TAKES_UP.test(before) && !INQUIRY.test(before)) return 'proposed';
  if (THEIRS.test(before)) return APPROVES.test(after) ? 'held' : 'cited';
  if (WISH.test(before)) return 'held';
  if (ASKING.test(before) && role === 'seller' && !MARKET.test(before)) return 'held';
  if (ASKING.test(before) && !PROPOSES.test(before)) return 'cited';
  if (PAST.test(before) || MARKET.test(before)) return 'cited';
  if (INQUIRY.test(before) && !INVITES.test(before)) return APPROVES.test(after) ? 'proposed' : 'cited';
  if (PAYS_UP_TO.test(before)) return 'held';
  if (PROPOSES.test(before)) return 'proposed';
  if (APPROVES.test(after))
    return /^(?:how (?:does|would|is)|would|will)$/.test(before) ? 'proposed' : 'held';
  if (DECLARES.test(after) || CEILING.test(before)) return 'held';
  return LEAD_IN.test(before) && TRAIL.test(after) ? 'alone' : 'mentioned';
}
