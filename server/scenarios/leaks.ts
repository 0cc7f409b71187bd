import type { Task } from '../../shared/catalog/task.ts';
import type { Scenario } from '../../shared/protocol/scenario-file.ts';
import type { Finding } from '../../shared/protocol/scenarios.ts';
import { publicPart, textsIn } from './check-words.ts';
import { Figures } from './figures.ts';
import { Mistake, type Path } from './mistake.ts';

const NUMERAL =
  /(\p{Sc} ?|\b[A-Z]{3} ?)?(\p{Nd}+(?:[.,'’٬٫]\p{Nd}+|\s\p{Nd}{3}(?!\p{Nd}))*)(k\b)?(\s?(?:\p{Sc}|[A-Z]{3}\b|dollar|euro|pound))?/gu;
/** Below this, a number with no sign of money beside it is more likely a count. */
const BARE_CENTS = 10_000;

interface Secret {
  owner: string;
  what: string;
  cents: number;
}

/** Private figures that are written where someone else reads or hears them. */
export function* leaksIn(scenario: Scenario, task: Task): Generator<Finding> {
  const figures = new Figures(task.locale, task.currency);
  const asked = task.sellers.map(({ askingCents }) => askingCents);
  const secrets = secretsOf(task).filter(({ cents }) => !asked.includes(cents));
  for (const [text, path, place] of openTexts(scenario, task)) {
    for (const [written, before, digits = '', thousands, after] of text.matchAll(NUMERAL)) {
      const cents = centsIn(digits, figures) * (thousands ? 1000 : 1);
      const isMoney = Boolean(before ?? after);
      const secret = secrets.find(
        (each) => each.cents === cents && (isMoney || (cents >= BARE_CENTS && each.what.endsWith('limit'))),
      );
      if (!secret) continue;
      const message = `${place} says “${written}”, which is ${secret.what} of ${secret.owner}.`;
      yield { kind: 'leak', path: path as Finding['path'], message };
    }
  }
}

function centsIn(digits: string, figures: Figures): number {
  try {
    return figures.price(digits, []);
  } catch (error) {
    if (error instanceof Mistake) return NaN;
    throw error;
  }
}

function* openTexts(scenario: Scenario, task: Task): Generator<[text: string, path: Path, place: string]> {
  for (const [text, path] of textsIn(publicPart({ ...scenario, products: task.products })))
    yield [text, path, 'The public brief'];
  for (const side of ['buyers', 'sellers'] as const) {
    for (const [index, { brief }] of task[side].entries()) {
      const said = { arguments: brief.arguments, answers: brief.answers };
      for (const [text, path] of textsIn(said, [side, index, 'brief'])) yield [text, path, 'A bot’s line'];
    }
  }
}

const secretsOf = (task: Task): Secret[] =>
  (['buyer', 'seller'] as const).flatMap((role) =>
    task[`${role}s`].flatMap(({ limitCents, limitRangeCents, valuation = {} }, index, side) => {
      const owner = side.length > 1 ? `${role} ${index + 1}` : `the ${role}`;
      const limits = limitRangeCents
        ? limitRangeCents.map((cents) => ({ owner, what: 'a bound on the limit', cents }))
        : [{ owner, what: 'the limit', cents: limitCents }];
      const worths = Object.values(valuation)
        .flatMap((worth) =>
          typeof worth === 'object' && !Array.isArray(worth) ? Object.values(worth) : [worth],
        )
        .filter((worth) => typeof worth === 'number')
        .map((worth) => ({ owner, what: 'a private valuation', cents: Math.abs(worth) }));
      return [...limits, ...worths];
    }),
  );
