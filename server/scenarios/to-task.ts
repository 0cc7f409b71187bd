import type { Facts, Task } from '../../shared/catalog/task.ts';
import { smallestStep } from '../../shared/price/money.ts';
import type { Role } from '../../shared/protocol/match.ts';
import type { Party, Scenario, Written } from '../../shared/protocol/scenario-file.ts';
import { checkWords } from './check-words.ts';
import { Figures } from './figures.ts';
import { Mistake, type Path } from './mistake.ts';
import { readTerms, readWorth } from './read-terms.ts';

/** Reads a scenario's figures and checks its references, or throws the first Mistake. */
export function toTask(scenario: Scenario, id: string): Task {
  const { title, teaser = '', item, summary, needs, legs, order, currency, scaled = false } = scenario;
  const locale = localeOf(scenario);
  if (currency && !Intl.supportedValuesOf('currency').includes(currency))
    throw new Mistake(['currency'], 'must be an ISO 4217 code, such as EUR');
  const figures = new Figures(locale, currency);
  const terms = readTerms(scenario.terms ?? [], figures);
  checkProducts(scenario);

  const partyOf = ({ limit, worth, brief }: Party, role: Role, index: number) => {
    const path = [`${role}s`, index];
    const atLimit = [...path, 'limit'];
    return {
      ...limitOf(
        figures.payable(figures.figure(limit, atLimit), atLimit),
        scaled,
        smallestStep(currency),
        atLimit,
      ),
      ...(worth && { valuation: readWorth(worth, terms, figures, [...path, 'worth']) }),
      brief: { ...scenario.briefs?.[role], ...brief },
    };
  };
  const buyers = scenario.buyers.map((buyer, index) => ({
    ...partyOf(buyer, 'buyer', index),
    profile: buyer.profile,
  }));
  const askingOf = (asking: Written, path: Path) => figures.payable(figures.price(asking, path), path);
  const sellers = scenario.sellers.map((seller, index) => ({
    ...partyOf(seller, 'seller', index),
    label: seller.label,
    askingCents: askingOf(seller.asking, ['sellers', index, 'asking']),
    products: seller.products ?? Object.keys(scenario.products),
    facts: factsOf(seller.facts),
  }));
  const oneToOne = buyers.length === 1 && sellers.length === 1;
  if (legs && (!oneToOne || terms.length > 0))
    throw new Mistake(['legs'], 'needs one buyer, one seller and no terms');

  const many = (count: number) => (count > 1 ? 'm' : '1');
  const onSale = new Set(sellers.flatMap(({ products }) => products));
  const products = Object.entries(scenario.products)
    .filter(([key]) => onSale.has(key))
    .map(([key, product]) => [key, { ...product, facts: factsOf(product.facts) }]);
  const task: Task = {
    id,
    title,
    teaser,
    topology: `${many(buyers.length)}b${many(onSale.size)}p${many(sellers.length)}s`,
    set: 'own',
    scenario: 'own',
    domain: null,
    flags: [],
    mode: oneToOne ? 'single' : (scenario.mode ?? 'parallel'),
    locale,
    currency: currency === 'USD' ? undefined : currency,
    scaled,
    item,
    summary,
    needs,
    market: factsOf(scenario.market),
    products: Object.fromEntries(products),
    terms: terms.length > 0 ? terms : undefined,
    buyers,
    sellers,
    legs,
    order,
  };
  checkWords(scenario, task);
  return task;
}

const factsOf = (facts: Scenario['market'] = {}): Facts =>
  Object.fromEntries(Object.entries(facts).map(([label, value]) => [label, String(value)]));

function localeOf({ locale }: Scenario): string | undefined {
  if (locale === undefined) return undefined;
  try {
    const [known] = Intl.NumberFormat.supportedLocalesOf(locale.replaceAll('_', '-'));
    if (known) return known;
  } catch (error) {
    if (!(error instanceof RangeError)) throw error;
  }
  throw new Mistake(['locale'], 'must be a language tag, such as en-GB, de or ar-EG');
}

function limitOf(figure: number | [number, number], scaled: boolean, step: number, path: Path) {
  if (Math.min(...[figure].flat()) <= 0) throw new Mistake(path, 'must be more than zero');
  if (typeof figure === 'number') return { limitCents: figure };
  if (scaled) throw new Mistake(path, 'cannot be a range in a scaled scenario, which draws limits itself');
  return { limitCents: Math.round((figure[0] + figure[1]) / 2 / step) * step, limitRangeCents: figure };
}

function checkProducts({ products, sellers, legs = [], order = [] }: Scenario): void {
  const all = Object.keys(products);
  if (all.length === 0) throw new Mistake(['products'], 'cannot be empty');
  const within = (known: string[], ids: string[], path: Path) => {
    const index = ids.findIndex((id, at) => !known.includes(id) || ids.indexOf(id) < at);
    if (index >= 0) throw new Mistake([...path, index], `must be one of ${known.join(', ')}, each once`);
  };
  sellers.forEach(({ products: own = all }, index) => {
    within(all, own, ['sellers', index, 'products']);
    within(own, order, ['order']);
    legs.forEach((leg, at) => within(own, leg.products, ['legs', at, 'products']));
  });
}
