import { SUM, type Clause } from './clauses.ts';
import type { Figure } from './figures.ts';
import { isPrice, smallestStep } from './money.ts';
import { containing, ending, opening } from './phrases.ts';
import type { PriceContext } from './reading.ts';
import { adjusted, implied, MIDPOINT, type Derived } from './relative.ts';
import { stanceOf, type Frame, type Stance } from './stance.ts';
import { countsOf, SIDE_CHARGE, valueOf, type Setting, type Value } from './values.ts';

/** One price in a message, and what the speaker does with it. */
export interface Mention extends Value {
  stance: Stance;
  clause: number;
  /** Terms are attached to it: "120 with the case". */
  hasTerms: boolean;
}

interface Group {
  figures: Figure[];
  frame: Frame;
}

type Judged = Value & { stance: Stance };

/** How many words on each side of a sum bear on it. */
const REACH = 12;
const TERMS = opening('(?:\\S+ )?(?:with|without|delivered|shipped|picked|as is)');
const RANGES_FROM = ending('(?:anywhere|somewhere|anything|something|range|ranging) from');
const CARRIES_OVER = containing('not|paid|was|(?:get|buy|find) an?$');
const PLURAL = opening('\\w{3,}[^su]s(?<!sounds|works|seems|thanks|takes)');
const WANTS = containing('want|need|like|hoping|looking for|thinking|can|could');
const OWN_UTMOST = opening('is (?:my|all|as|the (?:most|best|max\\w*))');

export function findMentions(clauses: readonly Clause[], context: PriceContext): Mention[] {
  const counts = countsOf(clauses);
  return clauses.flatMap((clause, at) => {
    const mentions = groupsOf(clause).flatMap((group) => {
      const judged = judge(group, context, counts);
      return judged ? [{ ...judged, clause: at, hasTerms: TERMS.test(group.frame.after) }] : [];
    });
    const phrase = mentions.every(({ stance }) => stance === 'cited') ? implied(clause.text, context) : null;
    const derived = phrase && judgeDerived(phrase, context);
    if (derived) mentions.push({ ...derived, clause: at, hasTerms: false });
    return mentions.map((mention) => inWholeSteps(mention, smallestStep(context.currency)));
  });
}

/** There is no half a yen: a price that was worked out is rounded, and one that was named is asked about. */
function inWholeSteps(mention: Mention, step: number): Mention {
  const roundings = mention.derived ? [Math.round] : [Math.floor, Math.ceil];
  const cents = mention.cents.flatMap((each) =>
    each % step === 0 ? [each] : roundings.map((round) => round(each / step) * step),
  );
  const unclear = mention.unclear || cents.length > mention.cents.length;
  return { ...mention, unclear, cents: cents.filter(isPrice) };
}

function judge({ figures, frame }: Group, context: PriceContext, counts: Setting['counts']): Judged | null {
  const step = figures.length === 1 ? adjusted(figures[0]!, frame, context) : null;
  // "$5 off for gas" gives a reason, and "$5 off the delivery" is off something else.
  if (step)
    return SIDE_CHARGE.test(step.frame.after.replace(/^for gas/, '')) ? null : judgeDerived(step, context);

  const stance = stanceOf(frame, context.role);
  const values = figures.flatMap((figure) => valueOf(figure, { frame, stance, context, counts }) ?? []);
  if (values.length === 0) return null;
  if (figures.length === 1) return { ...values[0]!, stance };
  const cents = values.flatMap((value) => value.cents);
  if (cents.length === 2 && MIDPOINT.test(frame.before)) {
    return {
      cents: [Math.round((cents[0]! + cents[1]!) / 2)],
      unclear: false,
      derived: true,
      stance: 'proposed',
    };
  }
  return { cents, unclear: true, derived: false, stance };
}

/** "That is $20 off" only describes a price; "I can take $20 off" and "$20 off?" make one. */
function judgeDerived({ cents, frame }: Derived, context: PriceContext): Judged | null {
  if (cents === null) return null;
  const stance = stanceOf(frame, context.role);
  const describes =
    (stance === 'held' && !OWN_UTMOST.test(frame.after) && !WANTS.test(frame.before)) ||
    stance === 'mentioned' ||
    (stance === 'alone' && /\bis\b/.test(frame.before));
  return { cents: [cents], unclear: !isPrice(cents), derived: true, stance: describes ? 'cited' : stance };
}

/** The sums of a clause with the words around them. "100 to 120" and "100 or 120" are one group. */
function groupsOf({ words, figures, link, asked }: Clause): Group[] {
  const groups: Group[] = [];
  const span = (from: number, to: number) => words.slice(Math.max(0, from), to).join(' ');
  let used = 0;
  let end = 0;
  for (let at = words.indexOf(SUM); at >= 0; at = words.indexOf(SUM, Math.max(end, at + 1))) {
    // A plain count does not part a sum from its verb: "I can't do 2 chairs for 90".
    if (figures[used]!.kind === 'count' && PLURAL.test(words[at + 1] ?? '')) {
      used += 1;
      continue;
    }
    const before = carryOver(groups.at(-1)?.frame.before ?? '', span(Math.max(end, at - REACH), at));
    const joiner = before.endsWith('between')
      ? /^(?:and|to)$/
      : before.endsWith('from') && !RANGES_FROM.test(before)
        ? /^or$/
        : /^(?:to|or)$/;
    end = at + 1;
    while (joiner.test(words[end] ?? '') && words[end + 1] === SUM) end += 2;
    const after = span(end, end + REACH)
      .split(SUM)[0]!
      .trim();
    groups.push({
      figures: figures.slice(used, (used += (end - at + 1) / 2)),
      frame: { before, after, supposes: link === 'if', asks: asked },
    });
  }
  return groups;
}

/** A second sum close behind the first shares its verb: "raise my offer from 100 to 110", "I paid 90 plus 20". */
function carryOver(previous: string, before: string): string {
  if (previous.endsWith('from') && /^(?:down |up )?to$/.test(before)) return previous.replace(/from$/, 'to');
  const isClose = /^(?:and|plus|nor|let alone|for|with)$/.test(before);
  return isClose && CARRIES_OVER.test(previous) ? previous : before;
}
