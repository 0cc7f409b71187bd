import { containing, gap, oneOf } from './phrases.ts';

/** The kinds of word that several parts of the grammar share. */

export const SPEAKER = oneOf('i|we');

export const MODAL = oneOf('can|could|will|would|shall|might|may');

/** What one does with a price in order to deal at it. */
export const DEALING = oneOf(
  'do|go|going|take|taking|pay|paying|give|giving|offer|offering|accept|accepting|agree|settle|settling',
  'meet|meeting|sell|selling|buy|buying|purchase|purchasing|rent|spend|afford|swing|manage|stretch|come',
  'coming|drop|lower|lowering|reduce|raise|increase|bump|up|knock|cut|move|make|let|part|live with|work',
  'add|throw|land|consider|propose|proposing|suggest|counter|countering|bid|match|commit|close|finalize',
  'proceed|complete|trade|stick|stay|hold|stand|insist|need|say|try|call|split|round|bring|budge',
  'entertain|adjust|revise|shave|trim|deduct|subtract|honor|sign|book|start|open|begin|get(?= (?:it|them|to|you|the price)|$)',
);

export const PRICE_NOUN = oneOf(
  'offer|price|proposal|counter|bid|number|figure|ask|quote|rate|terms|amount|deal|trade',
);

export const GOOD = oneOf(
  'good|great|fine|fair|ok|perfect|reasonable|acceptable|agreeable|doable|possible|workable|manageable',
  'excellent|awesome|wonderful|fantastic|terrific|amazing|cool|lovely|decent|sweet|right|enough|better|not bad',
  'satisfactory|suitable',
);

export const SEEMS = oneOf(
  'is|are|was|sounds?|seems?|feels?|looks?|(?:would|will|might|should|could) be|is going to be',
);

export const NEGATION = containing(
  'not|never|no|unable|unwilling|refuse|decline|reject|doubt|hardly|barely(?= (?:get|find|buy|rent))|nobody|nor|neither',
);

const OWN_BOUNDS = oneOf('budget|range|limit|means|reach|minimum|maximum|floor|costs?|what');
const SUFFICES = oneOf(
  'work|cut it|fly|happen|happening|do it|enough|acceptable|possible|doable|feasible|viable|fair',
  'reasonable|realistic|an option|worth|cover|budget|range',
);

/** What is said of a price to turn it down. */
export const BAD = oneOf(
  'too? (?:high|low|expensive|steep|pricey|rich|cheap)|too (?:much|little|far|big|tight|close)|to much',
  'steep|pricey|pricy|overpriced|ridiculous|crazy|insane|absurd|outrageous|insulting|insult|a joke',
  'a stretch|nice try|a fool|low ?ball\\w*|unacceptable|unreasonable|unrealistic|unfair|impossible|robbery',
  'rip ?off|a no|no good|non ?starter|deal ?breaker|out of the question|off the table|kidding|joking|dreaming|dream on',
  '(?:lose|losing) money|a loss|giving it away',
  '(?:bit|little|tad|kinda|kind of|rather|somewhat|slightly) (?:high|low|much|expensive|lean|light|tight)',
  `(?:out of|outside|beyond|above|over|below|under|exceeds?|past)(?! your)${gap(2)} ${OWN_BOUNDS}`,
  `(?:more|less|higher|lower) than${gap(1)} ${SPEAKER}`,
  `not${gap(3)} ${SUFFICES}`,
  `not think${gap(6)} (?:work|fit|deal)`,
);
