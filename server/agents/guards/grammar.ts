/** A sentence as a grammar reads it: for each word, all that it may count as. */
export type Words = readonly (readonly string[])[];

/** Bit n stands for the place before word n. All readings advance together, so nothing is ever tried twice over. */
type Places = bigint;

interface Phrase {
  step(from: Places, input: Input): Places;
  /** The words that it can begin with. */
  first: readonly string[];
  canBeEmpty: boolean;
}

interface Input {
  places: ReadonlyMap<string, Places>;
  conditions: ReadonlySet<string>;
  /** All that the next word may count as. */
  next(from: Places): readonly string[];
}

const NONE: readonly Phrase[] = [];
const CLOSERS: Record<string, string> = { '(': ')', '[': ']', '{': '}' };

/**
 * Makes a recogniser of the first of these rules, each of which is `NAME = …` at the start of a line. No rule may
 * lead back to itself.
 *
 *     a/b  either word       x | y  either phrase     [x]  optional     {x}  any number of times
 *     NAME another rule      ?name  only if that condition holds        #    a comment
 *
 * A comma may stand before any word, and must stand where a rule has one.
 */
export function recogniser(source: string): (words: Words, conditions: ReadonlySet<string>) => boolean {
  const bodies = new Map(
    source
      .replace(/#.*/g, '')
      .split(/^(?=[A-Z_]+ =)/m)
      .map((rule) => rule.match(/[()[\]{}|]|[^\s()[\]{}|]+/g) ?? [])
      .flatMap(([name, , ...body]) => (name ? [[name, body] as const] : [])),
  );
  const rules = new Map<string, Phrase>();

  function rule(name: string): Phrase {
    const body = bodies.get(name);
    if (!body) throw new Error(`The grammar has no rule ${name}.`);
    if (!rules.has(name)) rules.set(name, choice([...body]));
    return rules.get(name) as Phrase;
  }

  function choice(symbols: string[], closer?: string): Phrase {
    const options: Phrase[][] = [[]];
    for (let symbol = symbols.shift(); symbol !== closer; symbol = symbols.shift()) {
      if (symbol === undefined || ')]}'.includes(symbol)) throw new Error('The grammar has an odd bracket.');
      if (symbol === '|') options.push([]);
      else options.at(-1)?.push(item(symbol, symbols));
    }
    return anyOf(options.map(inTurn));
  }

  function item(symbol: string, rest: string[]): Phrase {
    if (/^[A-Z]/.test(symbol)) return rule(symbol);
    if (symbol.startsWith('?')) return onlyIf(symbol.slice(1));
    if (!(symbol in CLOSERS)) return oneOf(symbol.split('/'));
    const inner = choice(rest, CLOSERS[symbol]);
    if (symbol === '[') return optional(inner);
    return symbol === '{' ? repeated(inner) : inner;
  }

  const start = rule([...bodies.keys()][0] as string);
  return (words, conditions) => start.step(1n, inputOf(words, conditions)) >> BigInt(words.length) === 1n;
}

function inputOf(words: Words, conditions: ReadonlySet<string>): Input {
  const places = new Map<string, Places>();
  for (const [at, names] of words.entries())
    for (const name of names) places.set(name, (places.get(name) ?? 0n) | (1n << BigInt(at)));
  const known = new Map<Places, string[]>();
  function next(from: Places): string[] {
    let names = known.get(from);
    if (!names) {
      const starts = pastCommas(from, places);
      known.set(from, (names = [...places.keys()].filter((name) => (places.get(name) ?? 0n) & starts)));
    }
    return names;
  }
  return { places, conditions, next };
}

const pastCommas = (from: Places, places: Input['places']): Places =>
  from | ((from & (places.get(',') ?? 0n)) << 1n);

/** Only the options that can begin with the next word are tried. */
function anyOf(options: Phrase[]): Phrase {
  if (options.length === 1) return options[0] as Phrase;
  const always = options.filter(({ canBeEmpty }) => canBeEmpty);
  const byFirst = new Map<string, Phrase[]>();
  for (const option of options)
    for (const name of option.first) if (!byFirst.get(name)?.push(option)) byFirst.set(name, [option]);
  // Many phrases begin with the same rule, so it is often asked the same thing twice running.
  const last = { input: undefined as Input | undefined, from: 0n, to: 0n };
  function step(from: Places, input: Input): Places {
    if (input === last.input && from === last.from) return last.to;
    const tried = [...always];
    for (const name of input.next(from))
      for (const option of byFirst.get(name) ?? NONE) if (!tried.includes(option)) tried.push(option);
    let to = 0n;
    for (const option of tried) to |= option.step(from, input);
    [last.input, last.from, last.to] = [input, from, to];
    return to;
  }
  return { step, first: [...byFirst.keys()], canBeEmpty: always.length > 0 };
}

function inTurn(parts: Phrase[]): Phrase {
  if (parts.length === 1) return parts[0] as Phrase;
  const needed = parts.findIndex(({ canBeEmpty }) => !canBeEmpty);
  function step(from: Places, input: Input): Places {
    let at = from;
    for (const part of parts) {
      if (at === 0n) break;
      at = part.step(at, input);
    }
    return at;
  }
  const leading = needed < 0 ? parts : parts.slice(0, needed + 1);
  return { step, first: leading.flatMap(({ first }) => first), canBeEmpty: needed < 0 };
}

const oneOf = (names: string[]): Phrase => ({
  step(from, { places }) {
    let found = 0n;
    for (const name of names) found |= places.get(name) ?? 0n;
    return found && (pastCommas(from, places) & found) << 1n;
  },
  first: names,
  canBeEmpty: false,
});

const onlyIf = (condition: string): Phrase => ({
  step: (from, { conditions }) => (conditions.has(condition) ? from : 0n),
  first: [],
  canBeEmpty: true,
});

const optional = ({ step, first }: Phrase): Phrase => ({
  step: (from, input) => from | step(from, input),
  first,
  canBeEmpty: true,
});

const repeated = ({ step, first }: Phrase): Phrase => ({
  step(from, input) {
    let reached = from;
    for (let fresh = from; fresh !== 0n; reached |= fresh) fresh = step(fresh, input) & ~reached;
    return reached;
  },
  first,
  canBeEmpty: true,
});
