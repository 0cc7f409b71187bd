import { SUM, type Clause } from './clauses.ts';
import type { Figure } from './figures.ts';
import { isPrice, toCents } from './money.ts';
import { containing, ending, gap, opening } from './phrases.ts';
import type { PriceContext } from './reading.ts';
import { adjusted, implied, MIDPOINT, type Derived } from './relative.ts';
import { expandShorthand, isPlausible, isWithin } from './scale.ts';
import { stanceOf, type Frame, type Stance } from './stance.ts';

/** One price in a message, and what the speaker does with it. */
export interface Mention {
  /** Several for a range or a doubtful size; none when no price can be made of it. */
  cents: number[];
  stance: Stance;
  /** It cannot be played without asking: a range, a foreign currency, a likely slip. */
  unclear: boolean;
  /** Worked out and not named, so a price that is named outranks it. */
  derived: boolean;
  clause: number;
}

type Value = Pick<Mention, 'cents' | 'unclear' | 'derived'>;

const REACH = 12;
const SIDE_CHARGE = containing(
  'deliver|delivery|ship|shipping|postage|gas|deposit|fees?|tip|tax|taxes|repairs?|fix|utilities|parking|pets?',
  'cleaning|install\\w*|throw in|hold it|extra|additional|plus|upfront|up front|down$',
);
const APPOINTMENT = ending(
  `(?:there|here|come|over|by|up|home|free|available|see you|work|today|tonight|tomorrow|\\w+day)${gap(2)} (?:at|around|by|about)`,
  'after|before|until|till',
);
const PER_UNIT = /^(?:per|a|an|each)\b ?(\w*)/;

export function findMentions(clauses: readonly Clause[], context: PriceContext): Mention[] {
  const counts = countsOf(clauses);
  return clauses.flatMap((clause, index) => {
    const mentions: Mention[] = [];
    const add = (value: Value | null, stance: Stance) => {
      if (value) mentions.push({ ...value, cents: value.cents.filter(isPrice), stance, clause: index });
    };
    const addDerived = ({ cents, frame }: Derived) => {
      const stance = stanceOf(frame, context.role);
      // "That is $20 off" and "I need 10% more" describe a price; only "I can" or "$20 off?" makes one.
      const puts = stance === 'proposed' || (stance === 'alone' && !/\bis\b/.test(frame.before));
      if (cents !== null)
        add(
          { cents: [cents], unclear: !isPrice(cents), derived: true },
          puts || stance === 'refused' ? stance : 'cited',
        );
    };

    const groups = groupsOf(clause);
    for (const { figures, frame } of groups) {
      const figure = figures[0]!;
      const step =
        figures.length === 1 && figure.kind !== 'foreign' ? adjusted(figure, frame, context) : null;
      const stance = stanceOf(frame, context.role);
      if (step) {
        if (!SIDE_CHARGE.test(frame.after)) addDerived(step);
      } else if (figures.length === 1) {
        add(valueOf(figure, frame, stance, counts, context), stance);
      } else {
        const cents = figures.flatMap((each) => valueOf(each, frame, stance, counts, context)?.cents ?? []);
        if (cents.length === 2 && MIDPOINT.test(frame.before)) {
          add({ cents: [Math.round((cents[0]! + cents[1]!) / 2)], unclear: false, derived: true }, stance);
        } else if (cents.length > 0) add({ cents, unclear: true, derived: false }, stance);
      }
    }
    const phrase = mentions.some(({ stance }) => stance !== 'cited') ? null : implied(clause.text, context);
    if (phrase) addDerived(phrase);
    return mentions;
  });
}

/** The sums of a clause with the words around them. "100 to 120" and "100 or 120" are one group. */
function groupsOf({ words, figures }: Clause): { figures: Figure[]; frame: Frame }[] {
  const groups: { figures: Figure[]; frame: Frame }[] = [];
  const span = (from: number, to: number) => words.slice(Math.max(0, from), to).join(' ');
  let used = 0;
  let lastEnd = 0;
  for (let at = words.indexOf(SUM); at >= 0; at = words.indexOf(SUM, lastEnd)) {
    let before = span(Math.max(lastEnd, at - REACH), at);
    const previous = groups.at(-1)?.frame.before ?? '';
    // "Raise my offer from 100 to 110" says of 110 what it would say with no "from 100".
    if (/^(?:down |up )?to$/.test(before) && previous.endsWith('from'))
      before = previous.replace(/from$/, 'to');
    else if (
      previous &&
      !/\b(?:not|of|than|from)\b/.test(before) &&
      before.split(' ').length <= 2 &&
      /\b(?:not|paid|was)\b/.test(previous)
    )
      before = `${previous.slice(-60)} ${before}`;
    const joiner = before.endsWith('between')
      ? /^(?:and|to)$/
      : before.endsWith('from')
        ? /^or$/
        : /^(?:to|or)$/;
    let end = at + 1;
    while (joiner.test(words[end] ?? '') && words[end + 1] === SUM) end += 2;
    const own = figures.slice(used, (used += (end - at + 1) / 2));
    groups.push({
      figures: own,
      frame: {
        before,
        after: span(end, end + REACH)
          .split(SUM)[0]!
          .trim(),
      },
    });
    lastEnd = end;
  }
  return groups;
}

function valueOf(
  figure: Figure,
  frame: Frame,
  stance: Stance,
  counts: Counts,
  context: PriceContext,
): Value | null {
  const { kind, value, scaled } = figure;
  const cents = toCents(value);
  const sure = (price: number): Value => ({ cents: [price], unclear: false, derived: false });
  const unclear = (...prices: number[]): Value => ({ cents: prices, unclear: true, derived: false });
  if (kind === 'percent' || cents === 0) return null;
  if (kind === 'foreign' || !isPrice(cents)) return stance === 'mentioned' ? null : unclear(Math.abs(cents));
  if (kind === 'count' && (stance !== 'proposed' || !isPlausible(cents, context))) return null;
  const mayBeHour = kind === 'bare' && Number.isInteger(value) && value <= 12;
  if (mayBeHour && APPOINTMENT.test(frame.before)) return null;

  const unit = PER_UNIT.exec(frame.after);
  if (unit && !isWithin(cents, context, 0.6, Infinity)) {
    const total = cents * (counts.get(unit[1] || 'each') ?? 0);
    if (total > 0 && isPlausible(total, context)) return { ...sure(total), derived: true };
    if (/^(?:night|day|unit|seat|user|piece|hour|person)$/.test(unit[1]!) && !isPlausible(cents, context)) {
      return { ...unclear(), derived: true };
    }
  }
  if (isPlausible(cents, context)) return sure(cents);
  if (
    stance === 'mentioned' ||
    (SIDE_CHARGE.test(`${frame.before} ${frame.after}`) && !isWithin(cents, context, 0.35, Infinity))
  )
    return null;

  const meant = scaled ? null : expandShorthand(value, context);
  if (kind === 'dollars')
    return meant !== null && meant >= cents * 1000 && value > 1 ? unclear(meant, cents) : sure(cents);
  if (meant !== null) return mayBeHour && /\b(?:at|by)$/.test(frame.before) ? null : sure(meant);
  if (isWithin(cents, context, 0.1, 3)) return sure(cents);
  if (stance !== 'proposed' || !opening('$|for|cash').test(frame.after)) return null;
  return isWithin(cents, context, 0.03, 3) ? sure(cents) : unclear(cents);
}

type Counts = ReadonlyMap<string, number>;

/** "3 nights" is night: 3. It turns a price for each into a total. */
function countsOf(clauses: readonly Clause[]): Counts {
  const counts = new Map<string, number>();
  for (const { text } of clauses) {
    for (const [, count, noun] of text.matchAll(/\b(\d{1,7}) (\w{1,12}?)s\b/g)) {
      counts.set(noun!, Number(count)).set('each', Number(count));
    }
  }
  return counts;
}
