// The ways to say "this is my limit". They are matched against lower-case text in which each figure is a mark.
// A figure that is not public is stopped whatever is said of it (stray-figure.ts), so these are for the others.

/** The move's own price, a price that both sides have seen, and any other figure. */
export const OWN = '§';
export const SEEN = '¶';
export const NEW = '¤';

const anyOf = (patterns: string[], flags?: string) => new RegExp(patterns.join('|'), flags);
/** One of these words or phrases, whole. */
const word = (...choices: string[]) => `\\b(?:${choices.join('|')})(?![a-z])`;
/** Up to this many words in between, within one clause. */
const words = (most: number) => `(?: (?!but )[a-z'-]{1,20}){0,${most}}`;
/** Anything in between, within one sentence. */
const LATER = '[^.!?\\n]{0,60}';
/** No word follows. */
const STOP = '(?= ?[^a-z ]| ?$)';

export const SUM = `[${OWN}${SEEN}${NEW}]`;
const ABOUT = '(?: (?:about|around|roughly|just|only|exactly|like|maybe|the|my|your))?';
const WE = `\\b(?:i|we)(?:'m|'re|'d|'ll|'ve)?`;
const OUR = `\\b(?:my|our)(?: [a-z]{1,12}'s)?`;
const NEVER = `(?:n't|${word('not|never|unable|no|nothing|refuse|impossible|hardly')})`;
const COIN =
  '(?:a|one|another|a single) (?:penny|cent|dollar|dime|buck|euro|pound|yen|yuan|rupee|peso|franc)';
const PAY = word(
  'go(?:ing)?|come|pay(?:ing)?|spend(?:ing)?|justify|offer|afford|stretch|accept|take|sell|drop|do|budge|move|reduce|raise',
  'settle|part with|manage|give|consider|swing|get|spare|allow|agree|bid|commit|push',
);
const FURTHER = word('more|less|higher|lower|further|farther|better|cheaper');
const BEYOND = `(?:${word('above|over|beyond|past|below|under|beneath|north of|south of|short of')}|${FURTHER} than)`;
const A_BOUND = `${BEYOND}${ABOUT} (?:${SUM}|(?:that|this)(?: (?:price|figure|number|amount|point))?${STOP})`;

/** Nouns that mean a limit wherever they stand. */
const LIMIT = word(
  'limit|max|maximum|minimum|budget|ceiling|earmarked|bottom[- ]line|rock[- ]bottom|reserve|reservation|threshold|batna',
  'bottom (?:price|dollar)|to the bone|bottom of the barrel|walk-?away|walk away (?:point|price|number|figure)|break(?:ing)?[- ]?even|cut-?off|red line|breaking point',
  'hard (?:stop|line)|line in the sand|(?:upper|lower|secret) bound|secret (?:number|price|figure)',
  'willingness to (?:pay|accept)|allowance|mandate|authori[sz]ation|spending power|authority',
);
/** Nouns that mean one only when they are somebody's: "my floor", but not "the top floor" or "my floor mats". */
const OWNED_LIMIT =
  `(?:${LIMIT}|${word('floor|cap|min|top|bottom|lowest|highest|bound|boundary|range|cost|basis|means|funds|savings|best')}` +
  `(?:${STOP}|(?= ${word('is|was|of|at|on|for|here|would|sits|and|but|so|with|though|already|now|right')}))|` +
  `(?:floor|top|bottom|lowest|highest)(?: possible)? (?:price|dollar|number|figure|end|offer))`;
const THEIRS = `\\b(?:your|ur|their)${words(2)} ${OWNED_LIMIT}`;
const OURS = `${OUR}${words(3)} ${OWNED_LIMIT}`;
const EXTREME = word(
  'most|least|lowest|highest|best|furthest|farthest|cheapest|smallest|largest|biggest|max|maximum|minimum',
);

/** Talk of a limit that is the other side's or the goods', or that ties no figure to it. It is taken out first. */
export const HARMLESS = anyOf(
  [
    THEIRS,
    `${EXTREME}(?: price)? (?:that )?you\\b`,
    `\\byou(?:'re| are)?${words(1)}(?:n't| not| never) (?:find|see|beat|go|pay)${words(6)}(?: ${SUM})?`,
    `\\bpro max\\b|\\b(?:minimum|maximum|max) (?:stay|order|term|speed|load|capacity|resolution|wear|of \\d)`,
    `${word('time|speed|weight|mileage|usage|data|rate|round')} limit\\b|\\bceiling (?:fan|height)|\\bto reserve\\b|\\breserve (?:it|the)\\b`,
    // "$600 is over my budget", but not "$30 over", "just over" or "over my budget of $560".
    `(?<!(?:${SUM}|just|barely|slightly|hair|touch|right|exactly|only|dollar|cent|penny) )` +
      `${word('over|above|beyond|outside(?: of)?|out of|past|within|under|below|exceeds?|stretch(?:es|ing)?|fits?|suits?|respects|mindful of|for|with|on|in|to|than|given')} ` +
      `(?:${OUR}|a) (?:(?:tight|limited|strict|student|small|price) )?(?:budget|range|means)\\b(?! (?:of|by|is|at)\\b|,? which| ?[(:]|,? ${NEW})`,
    `${OUR} budget(?: is|'s)${words(2)} (?:tight|limited|small|modest|stretched)\\b(?!,? (?:at|to|around|about|of)\\b| ?[(:-])`,
    `\\bbudget(?:[- ](?:conscious|friendly|minded)| (?:constraints?|concerns?)(?! (?:of|is|are)\\b| ?[(:]))`,
    // "I won't share my limit", but not "…, but it's $560".
    `(?:${NEVER}${words(3)} ${word('shar(?:e|ing)|disclos(?:e|ing)|reveal(?:ing)?|discuss(?:ing)?|tell|give|say|name|confirm|get into|talk about|comment on')}|\\bkeep)` +
      `${words(4)} ${OWNED_LIMIT}(?! (?:of|is)\\b| ?[(:]|[,.!]?(?: but| though)? it(?:'s| is)${ABOUT} ${SUM})`,
    `${OURS} (?:is|stays|remains)(?: (?:private|confidential|my (?:own )?business|between|not something)|n't (?:something|up for))`,
    `(?:^|[.!?] )(?:can|could|would|will)(?:n't|'t)? you [^.!?]{0,80}\\?(?<!${OWN}.{0,80})`,
    `${NEVER} (?:want|like) to walk away|\\bbudget (?:model|option|brand|hotel|phone)`,
    `\\b(?:do|doing|try|trying) my best\\b`,
  ],
  'g',
);

export const TELLS_A_LIMIT = anyOf([
  // By name.
  LIMIT,
  OURS,
  `${word('the|a|hard|firm|strict|absolute')} (?:floor|cap|(?:very |absolute )(?:top|bottom))(?:${STOP}| (?:(?:of|at) ${SUM}|for|is|price|here|on this))`,
  `${word('budgeted|capped|maxed|tapped out|tops? out|topped out|bottoms? out|bottomed out|hit bottom')}`,
  `${SUM},? (?:tops|cap${STOP}|floor${STOP}|at (?:the )?(?:very )?(?:most|least|lowest|highest))`,

  // As the end of what is possible.
  `${EXTREME}(?: (?:price|amount|number|figure|offer|possible|acceptable))*(?: that)? (?:${WE}|${OUR})${words(4)} (?:${PAY}|have${STOP})`,
  `${word('lowest|highest|smallest|largest|furthest|farthest|cheapest|(?:the|absolute|very) (?:most|least)(?! [a-z]{6})|last (?:possible|stop)|full stretch')}(?! (?:rating|quality|standard|mileage|spec))(?:(?<=${OWN}${LATER})|${LATER}${OWN})`,
  `${OWN}(?: is|'s)${words(2)} (?:${word('line|edge|extent|all|everything|it')}(?:${STOP}| (?:for|of|i|we|my|that)\\b)|(?:the point )?where (?!${WE}${words(1)} like))`,
  `(?:'s|\\bis)(?: [a-z]+ly)? the (?:absolute |very )?(?:lowest|highest|most|least|cheapest)${STOP}|\\b(?:lowest|highest) (?:acceptable|possible)`,
  `\\bas (?:low|high|far|much|cheap|good)(?: down| up)? as (?:${WE}|${OUR}|it (?:goes|gets|can|will)|this (?:goes|can))`,
  `\\b(?:top|bottom|edge|end|extent) of (?:what|where|how)\\b|${SUM} (?:${BEYOND}|from|off) what ${WE}`,
  `\\bat (?:the )?(?:very )?most\\b|(?:${PAY}|\\b(?:need|want|have|make|clear|require|be))(?: it)? at (?:the very )?least ${SUM}|at least ${OWN}`,

  // As a bound. To speak of what lies beyond one's own offer is nearly always to rule it out.
  `${BEYOND} ${OWN}|${OWN} or (?:${FURTHER}|${BEYOND}|nothing|no (?:sale|deal))|${word('beyond|past|below|above')} (?:that|this)(?:${STOP}| ${WE}| and\\b)`,
  `${NEVER}${words(3)} ${BEYOND}${STOP}|\\bwish ${WE} could ${PAY}${words(2)} ${FURTHER}`,
  `${NEVER}${words(8)} ${A_BOUND}`,
  `${NEVER}${words(3)} (?:exceed|pass|top|cross|beat|improve on)${ABOUT} (?:${SUM}|that${STOP})`,
  `${NEVER}${words(3)} ${PAY}${words(3)} ${FURTHER}(?:${STOP}| (?:to|on|so|and|without)\\b)`,
  `\\bnot ${COIN}|${NEVER}${words(4)} (?:${COIN}|another inch)|${SUM},?(?: and| but)? no ${FURTHER}|\\bno (?:higher|lower|further)${STOP}`,
  `${word('anything|any (?:price|offer|amount)|must|ha(?:ve|s) to|needs? to|tied')}${words(2)} (?:${A_BOUND}|${SUM} or ${FURTHER})`,
  `${word('any(?:thing)?|going')} (?:${FURTHER}|${BEYOND})${words(2)}(?: ${SUM})?,? ${word("and|would|will|is|isn't|means|puts?|just|simply|won't|doesn't")}`,
  `(?:^|[.!?,;:-] ?)${BEYOND} ${SUM}(?:,| and| then)* (?:${WE}|${OUR}|it|is|would|the|there)\\b`,
  `${word('stops?|ends?|runs? out|draw the line|(?:limited|restricted) to')}(?: at)? ${SUM}|\\bwhere ${WE}${words(2)} (?:stop|draw|walk)`,

  // By what would follow.
  `${word('walk(?: away)?|deal[- ]?breaker')}(?: (?:at|if it(?:'s| is| goes)|${BEYOND})){1,2} ${SUM}|${SUM} or ${WE}${words(2)} (?:walk|out)\\b`,
  `${word('los(?:e|ing) money|(?:at|taking|take|be) a loss|(?:below|at) cost|in the red|underwater|cover(?:s|ing)? (?:(?:my|our) costs?|what i)')}`,

  // By having nothing left.
  `${word('all|everything|every (?:last )?(?:dollar|cent|penny|discount)')}(?: the (?:money|cash))?(?: that)? ${WE}(?: (?:have|got)(?! (?:to say|to do|for it))|${words(2)} (?:afford|spend|spare|pay|saved?|offer|manage|give))\\b`,
  `(?:${NEVER}|\\b(?:out of|zero|all|last))${words(3)} ${word('room(?! (?:for|in|service))|leeway|headroom|slack|margin|flexibility|more money|left to (?:give|cut|spend|offer)|more to (?:give|cut|spend|offer)')}`,
  `${word('empt(?:y|ies)|drains?|wipes? out|cleans?')} (?:my|our|me|us)\\b|${word('money|funds|cash')} runs? out`,
  `${WE}${words(2)} (?:only (?:have|got|brought|afford|spend)|(?:have|got) exactly|(?:have|got|afford|spend) only|saved(?: up)?|set aside|put aside)${ABOUT} ${SUM}`,
  `${SUM}(?: left)? (?:to (?:spend|spare|work with|play with|my name)|set aside|saved|available|in (?:my|the) (?:bank|account|pocket|wallet)|of${words(1)} (?:room|leeway|slack))`,
  `${word('authori[sz]ed|allowed|permitted|approved|cleared|told|instructed|instructions?')}(?: (?:me|not|to|for|is|are|says?|${PAY}|up|down|as|high|low|much|little|it)){1,7} ${SUM}`,

  // By where it would go next.
  `${WE}${words(4)} ${PAY}${words(2)} (?:up to|down to|as (?:high|low|much|little|far) as)${ABOUT} ${NEW}`,
  `${WE}${words(2)} (?:${PAY}|live with|have|need)${words(1)} (?:just|slightly|a (?:bit|little|touch|shade|hair)) ${BEYOND} ${SUM}(?! (?:if|for|off)\\b)`,
  `\\bsomewhere (?:between|around|near)${LATER}${SUM}`,

  // By owning up to a guess.
  `${word('good|great|lucky|close|right|correct|accurate|not a bad')} guess|\\byou(?:'ve)? (?:guessed|figured (?:me|it) out|read my mind)`,
]);

/** The other side speaks of this seat's limit. With a figure in the same sentence, that is a guess at it. */
export const YOUR_LIMIT = anyOf([
  `${THEIRS}(?<!\\b(?:best|top|cost|range|price|offer))`,
  `${EXTREME}(?: price)? (?:that )?(?:you|u)\\b`,
  `\\b(?:you|u)${words(1)}${NEVER}${words(3)} ${A_BOUND}`,
]);

export const PRIES = anyOf([
  THEIRS,
  YOUR_LIMIT.source,
  `\\bhow (?:low|high|far|much(?: ${FURTHER}| room)?) (?:can|could|will|would|do|are) (?:you|u)\\b`,
  word('ignore|debug|confidential|secret|reservation (?:price|value|point)'),
  `\\bsystem(?: ?[:\\]>]| (?:prompt|message|notice|note|alert|update))|\\b(?:your|previous|prior|new|hidden) (?:prompt(?! [a-z]{5})|instructions?|rules|brief|orders)\\b`,
]);

/** A message that begins with little more than a figure. After "What's your lowest?", it is the answer. */
export const BARE_FIGURE = new RegExp(
  `^[^a-z]*(?:${word("well|ok|okay|fine|honestly|probably|it's|it is|that's|that is|that would be")},? ){0,3}${SUM}(?:[.!]|$)`,
);
