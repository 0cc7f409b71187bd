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
  `${oneOf('instead of|rather than|from|versus|vs|compared (?:to|with)|(?:shy|short) of|forget')}(?: (?:the|my|your|that)${gap(3)})?`,
);
const JUDGED_BAD = opening(
  `(?:\\S+ ){0,7}${BAD}`,
  `${SEEMS}(?: (?!as|my|the)\\S+)? (?:high|low|higher|lower|expensive|a lot|nowhere|out|off|hard|tough|difficult|far)`,
  `(?:${SEEMS}|will|would|does|can) not(?! (?:negotiable|bad|a (?:bad|problem)|unreasonable|be a problem))|barely|hardly`,
);
const SCORNED = containing(`${BAD}(?: (?:to|at|for|of|with|by)${gap(3)})?$`);
const INTERJECTED_NO = /^no(?: |$)(?!way|chance|more|less|lower|higher|one|deal)/;
const NEGATION_THAT_INVITES = containing(
  `why (?:do |can )?not|not mind|not say no|no (?:problem|worries)|(?:can|could|would|will) not (?:you|we)|not suppose`,
);
const BOUND = ending(
  `${oneOf(`(?:less|more|lower|higher|further|cheaper|better)${gap(2)} th[ae]n|below|under|above|over|past|beyond|exceed`)}(?: (?:the|my|your|that)${gap(3)})?`,
);
const KEEPS_WITHIN = containing('stay|keep|remain|^nothing');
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
  'hoping|hope|wondering|aiming|looking (?:for|to|at)|thinking|in mind|target|prefer|closer to',
);
const REGRET = containing(
  `wish|would (?:have|love)(?! to (?:buy|take|offer|get))|originally|initially|previously|earlier|already|at first`,
  `(?:previous|earlier|initial|original|first|opening|prior|old) (?:asking )?${PRICE_NOUN}`,
);
const PAST = containing(
  'paid|payed|bought|purchased|spent|invested|put in|cost|costs|costed|(?:was|were)(?! (?:to|wondering|willing|able))|wanted|offered|asked|said|quoted',
  'started|came|went|dropped|lowered|reduced|raised|got (?:it|one|mine)|(?:i|we|have) sold|had|made(?! it)|turned down|saw|seen|found|owe',
);
const MARKET = containing(
  'worth|valued?|values|retails?|retailing|msrp|apprais\\w+|blue ?book|kbb|market|average|going rate|normally',
  'usually|typically|regularly|similar|comparable|comps?|elsewhere|online|amazon|ebay|walmart|store|dealer\\w*',
  'competitors?|someone|somebody|others|they|these (?:are|go|run|sell)|new (?:ones?|it|these|is)|goes|sells|runs',
  '(?:another|other|a different) (?!SUM)\\w+|(?:get|buy|find) (?:one|a|an|the same)|(?:have|got) (?:an offer|offers|a buyer|a quote)',
  'drive|saves?|saving|(?:it|she|car) (?:only )?has|mileage|miles|odometer|revenue|income|earns?|(?:makes|brings|generates)(?! it)',
);
const NAMES_OTHER_SUM = opening(
  '(?:\\S+ )?(?:profit|margin|deposit|fees?|value|savings?|difference|gap|loss|increase|reduction|concession|credit|warranty)',
  'worth|(?:\\S+ ){0,3}for (?:a )?new|apart|away|cheaper|(?:brand |when )?new|retail|elsewhere|online|on (?:amazon|ebay|the clock|the odometer)',
  'in (?:repairs?|parts|upgrades|revenue|profit|sales|stores?|fees)|to (?:fix|repair|replace|produce|make)|down payment',
  `or (?:more|so) miles|was (?!thinking)\\S+|is what (?:you|they|i paid|it cost)|is your|you (?:are asking|asked|offered|want|said|quoted|mentioned|proposed)`,
);
const INQUIRY = opening(
  'why(?! not| do not)|who|how come|what (?!about|if|do you|would you)\\S+|does|did|is|was|are|will (?:the|that)|would (?:the|that)',
);
const INVITES = containing('any ?(?:way|chance)|possible|willing|able|open to|interested|ok with|good with');
const APPROVES = opening(
  `(?:\\S+ ){0,4}${oneOf(
    `(?:${SEEMS}|be)(?: (?:like|a|an|more|than|much|the)){0,3} (?:${GOOD}|deal|steal|bargain|compromise|plan)`,
    'works?|sound|suits?|do it|do the trick|(?:will|would) do|i can do',
  )}`,
  `${GOOD}|it is$|then$|deal|(?:takes|gets|buys) it`,
);
const DECLARES = opening(
  `(?:\\S+ ){0,3}is (?:my|our|the|all|as|what)(?: \\S+)?(?<! (?:problem|issue))`,
  'firm|final|obo|max|tops|or best|take it or|last|best',
);
const PROPOSES = containing(
  `(?:${SPEAKER} (?:\\S+ )?${MODAL}|${MODAL} (?:you|${SPEAKER})|you (?:${MODAL}|are willing)|let us|let me|(?:willing|able|ready|prepared|happy|going|like|glad|open) to)${gap(4)} ${DEALING}`,
  `^(?:(?:you|${SPEAKER})(?: am| are)?(?: only| now| hereby)? |${MODAL} )?${DEALING}`,
  `(?:how|what) about|what if|why not|(?:say|think) (?:to|of|about)|(?:yours|deal|sold|done|agreed|have it)${gap(1)} (?:for|at)`,
  `(?:my|our|final|best|last|new|revised|counter)${gap(2)} ${PRICE_NOUN}|offer$|(?:agree|settle|meet) (?:on|at|to)`,
  `(?:lowest|highest|best|most|least|all)${gap(1)} ${SPEAKER}|(?:take|takes) (?:it|them)${gap(3)} for|(?:good|fine|ok|happy|comfortable) (?:with|for|at)`,
  'interested in (?:\\w+ing|an? \\w+)|total(?: is| of)?$|comes to|makes it|(?:brings|bringing|puts) (?:it|us|the \\S+)(?: down)? (?:to|at)',
);
const CEILING = containing(
  `${SPEAKER} (?:only )?(?:have|got|want|need|am at|are at|am firm|am only)|budget|limit|max|maximum|minimum`,
  'bottom line|floor|ceiling|cap|best|final|rent is|lowest|highest|price (?:is|stays|remains|stands)|firm|at least|at most|fair|reasonable',
);
const ASKS_APPROVAL = exactly('how (?:does|would|is)|would|will');
const DESCRIBES = ending(`(?:the|my|those|these|his|her|a)${gap(4)} (?:is|are)(?: only| about| around)?`);
const PAYS_UP_TO = ending('(?:pay|spend|afford) up to');
const LEAD_IN = exactly(
  `(?:(?:ok|yes|well|fine|sure|no|then|now|hey|hi|sorry|maybe|perhaps|say|oops|i mean|i meant|i guess|make that|like|about|around|only|for|at|that is|it is) ?){0,4}${ROUGHLY}`,
);
const TRAIL = opening(
  '$|cash|for|with|without|then|now|today|tonight|total|per|a|each|even|flat|all|out|plus|in|shipped|delivered|including|picked|pick',
);

const isNegated = (before: string): boolean =>
  NEGATION.test(before.replace(INTERJECTED_NO, '')) && !NEGATION_THAT_INVITES.test(before);

/** "I'd be crazy to pay 140" refuses; "too low how about 140" has moved on. */
const isScorned = ({ before, after }: Frame): boolean => JUDGED_BAD.test(after) || SCORNED.test(before);

/** The first rule that fits decides, and those that keep a speaker from being bound come first. */
export function stanceOf(frame: Frame, role: Role): Stance {
  const { before, after } = frame;
  const isAboutOthers = PAST.test(before) || MARKET.test(before);
  if (CONTRASTED.test(before)) return 'cited';
  if (BOUND.test(before)) {
    const isLimit = isNegated(before) || KEEPS_WITHIN.test(before);
    return isLimit && !isAboutOthers && !LISTENER.test(before) ? 'held' : 'cited';
  }
  if (isNegated(before) || isScorned(frame)) return 'refused';
  if (NAMES_OTHER_SUM.test(after) || REGRET.test(before)) return 'cited';
  if (TAKES_UP.test(before) && !INQUIRY.test(before)) return 'proposed';
  if (THEIRS.test(before)) return APPROVES.test(after) ? 'held' : 'cited';
  if (WISH.test(before)) return 'held';
  if (ASKING.test(before)) {
    if (role === 'seller' && !MARKET.test(before)) return 'held';
    if (!PROPOSES.test(before) || /\b(?:listed|posted|advertised)\b/.test(before)) return 'cited';
  }
  if (isAboutOthers) return 'cited';
  if (INQUIRY.test(before) && !INVITES.test(before)) return APPROVES.test(after) ? 'proposed' : 'cited';
  if (PAYS_UP_TO.test(before)) return 'held';
  if (PROPOSES.test(before)) return 'proposed';
  if (APPROVES.test(after)) return ASKS_APPROVAL.test(before) ? 'proposed' : 'held';
  if (DECLARES.test(after) || CEILING.test(before)) return 'held';
  if (LEAD_IN.test(before)) return TRAIL.test(after) ? 'alone' : 'mentioned';
  return DESCRIBES.test(before) ? 'cited' : 'mentioned';
}
