/** A sentence as a grammar reads it: for each word, all that it may count as. */
export type Words = readonly (readonly string[])[];

/** Bit n stands for the place before word n. All readings advance together, so nothing is ever tried twice over. */
type Places = bigint;
type Step = (from: Places, input: Input) => Places;

interface Input {
  places: ReadonlyMap<string, Places>;
  conditions: ReadonlySet<string>;
}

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
  const rules = new Map<string, Step>();

  function rule(name: string): Step {
    const body = bodies.get(name);
    if (!body) throw new Error(`The grammar has no rule ${name}.`);
    if (!rules.has(name)) rules.set(name, choice([...body]));
    return rules.get(name) as Step;
  }

  function choice(symbols: string[], closer?: string): Step {
    const options: Step[][] = [[]];
    for (let symbol = symbols.shift(); symbol !== closer; symbol = symbols.shift()) {
      if (symbol === undefined || ')]}'.includes(symbol)) throw new Error('The grammar has an odd bracket.');
      if (symbol === '|') options.push([]);
      else options.at(-1)?.push(item(symbol, symbols));
    }
    return (from, input) => options.reduce((to, steps) => to | inTurn(steps, from, input), 0n);
  }

  function item(symbol: string, rest: string[]): Step {
    if (/^[A-Z]/.test(symbol)) return rule(symbol);
    if (symbol.startsWith('?'))
      return (from, { conditions }) => (conditions.has(symbol.slice(1)) ? from : 0n);
    if (!(symbol in CLOSERS)) return oneOf(symbol.split('/'));
    const inner = choice(rest, CLOSERS[symbol]);
    if (symbol === '[') return (from, input) => from | inner(from, input);
    return symbol === '{' ? repeated(inner) : inner;
  }

  const start = rule([...bodies.keys()][0] as string);
  return (words, conditions) => {
    const places = new Map<string, Places>();
    for (const [at, names] of words.entries())
      for (const name of names) places.set(name, (places.get(name) ?? 0n) | (1n << BigInt(at)));
    return start(1n, { places, conditions }) >> BigInt(words.length) === 1n;
  };
}

function inTurn(steps: Step[], from: Places, input: Input): Places {
  let at = from;
  for (const step of steps) {
    if (at === 0n) break;
    at = step(at, input);
  }
  return at;
}

const oneOf =
  (names: string[]): Step =>
  (from, { places }) => {
    let found = 0n;
    for (const name of names) found |= places.get(name) ?? 0n;
    return found && ((from | ((from & (places.get(',') ?? 0n)) << 1n)) & found) << 1n;
  };

const repeated =
  (step: Step): Step =>
  (from, input) => {
    let reached = from;
    for (let fresh = from; fresh !== 0n; reached |= fresh) fresh = step(fresh, input) & ~reached;
    return reached;
  };
